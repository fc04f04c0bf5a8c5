#pragma once

#include "lockscope/zk/path.h"
#include "lockscope/zk/protocol.h"

#include <memory>

namespace lockscope::monitor {

/// A node as it was when it was read.
struct Node {
    static constexpr std::size_t maxKeptBytes = 2048;

    Node(std::string path, std::string data, const zk::Stat& stat, bool readable = true);

    [[nodiscard]] std::string_view name() const { return zk::nodeName(path); }
    [[nodiscard]] bool isEphemeral() const { return stat.ephemeralOwner != 0; }
    [[nodiscard]] bool isSameNodeAs(const Node& other) const
    {
        return stat.czxid == other.stat.czxid && stat.ctime == other.stat.ctime && path == other.path;
    }

    std::string path;
    std::string data; ///< Its start; `stat.dataLength` has the whole length.
    zk::Stat stat;
    bool readable;

    // From a Lockscope owner record.
    bool hasRecord = false;
    bool revocable = false;
    std::string recordedOwner;
    std::size_t threadKey = 0; ///< Equal for one thread of one process; 0 if not known.
};
using NodePointer = std::shared_ptr<const Node>;

struct Directory {
    enum class Problem : std::uint8_t { None, Unreadable, Oversized };

    std::string path;
    zk::Stat stat{};
    std::vector<NodePointer> children{}; ///< By name.
    Problem problem = Problem::None;

    [[nodiscard]] NodePointer child(std::string_view name) const;
    void sortChildren();
};
using DirectoryPointer = std::shared_ptr<const Directory>;

} // namespace lockscope::monitor
