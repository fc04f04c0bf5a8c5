#pragma once

#include "lockscope/analysis/tree/node.h"

#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace lockscope::analysis {

/// Whether the owner is only the address by which a machine knows itself.
bool isLoopback(std::string_view owner);
/// Whether the owner is missing, or only an address, as Curator's locks give it.
bool isPoorName(std::string_view owner);

/// The names that sessions have given themselves. A session that gives one good name has it everywhere. One that
/// gives several carries the work of several owners, and lends none of their names.
class SessionNames {
public:
    /// The owner of one of the session's contenders.
    void note(zk::SessionId session, std::string_view owner);
    /// The nodes of one folder that are no contenders, such as registrations. A node's text may be a state or a
    /// service, so it counts only if it looks like a host's name and no other session gives it there.
    void noteOtherNodes(const std::vector<const Node*>& siblings);
    /// Whether the node is worth passing to `noteOtherNodes`, because it may be the first to name its session.
    [[nodiscard]] bool couldBeNamedBy(const Node& node) const;
    /// Replaces a poor name, if the session has a good one.
    void improve(zk::SessionId session, std::string& owner) const;
    /// The sessions whose name has changed since the last call.
    std::unordered_set<zk::SessionId> takeRenamed() { return std::exchange(m_renamed, {}); }

private:
    struct Name {
        std::string text; ///< Empty if there have been several.
        bool isFromContender;
    };

    void add(zk::SessionId session, std::string_view name, bool isFromContender);

    std::unordered_map<zk::SessionId, Name> m_names;
    std::unordered_set<zk::SessionId> m_renamed;
};

} // namespace lockscope::analysis
