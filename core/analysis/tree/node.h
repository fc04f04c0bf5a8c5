#pragma once

#include "lockscope/zk/path.h"
#include "lockscope/zk/protocol.h"

#include <functional>
#include <memory>

namespace lockscope::analysis {

/// A node as it was when it was read.
struct Node {
    static constexpr std::size_t maxKeptBytes = 2048;
    static constexpr std::size_t maxTailBytes = 128;

    Node(std::string path, std::string data, const zk::Stat& stat, bool readable = true);

    [[nodiscard]] std::string_view name() const { return std::string_view(path).substr(nameStart); }
    /// From 3.8.4 on, a server hides even the stat of a node that we may not read. Only its name is known then.
    [[nodiscard]] bool hasStat() const { return readable || stat.czxid != 0; }
    [[nodiscard]] bool isEphemeral() const { return stat.ephemeralOwner != 0; }
    [[nodiscard]] bool isPersistent() const { return hasStat() && !isEphemeral(); }
    [[nodiscard]] bool isSameNodeAs(const Node& other) const
    {
        return stat.czxid == other.stat.czxid && stat.ctime == other.stat.ctime && path == other.path;
    }

    std::string path;
    std::string data; ///< The start of the data. `stat.dataLength` has the whole length.
    std::string tail; ///< The end of the data, if `data` is not all of it. Hive puts the host there.
    zk::Stat stat;
    std::uint32_t nameStart; ///< In `path`.
    bool readable;
    /// It went before it could be read, so only its name is known.
    bool isSkipped = false;

    // These come from the owner record, if the Lockscope library created the node.
    bool hasRecord = false;
    bool revocable = false;
    std::string recordedOwner;
    std::size_t threadKey = 0; ///< Equal for one thread of one process; 0 if not known.
};
using NodePointer = std::shared_ptr<const Node>;

/// A node with its children, as they were when they were read.
struct Directory {
    enum class Problem : std::uint8_t { None, Unreadable, Oversized };

    std::string path;
    zk::Stat stat{};
    std::vector<NodePointer> children{}; ///< Sorted by name.
    Problem problem = Problem::None;
    /// Who may read the path, or else the first child that we may not read. Empty unless the server has told us.
    std::string readers{};

    [[nodiscard]] NodePointer child(std::string_view name) const;
    void sortChildren();
};
using DirectoryPointer = std::shared_ptr<const Directory>;

/// Returns null for a directory that does not exist, or has not been read yet.
using DirectoryLookup = std::function<DirectoryPointer(std::string_view path)>;

} // namespace lockscope::analysis
