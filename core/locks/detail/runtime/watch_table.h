#pragma once

#include "lockscope/zk/protocol.h"

#include <map>
#include <set>

namespace lockscope::locks {

/// Shares a session's one watch per path among the attempts that want it, and knows when nobody does.
class WatchTable {
public:
    using Owner = std::uint64_t;
    struct Key {
        std::string path;
        bool children = false;
        auto operator<=>(const Key&) const = default;
    };

    void noteRequest(const Key& key) { ++m_entries[key].unanswered; }
    /// `owner` is 0 if the attempt has ended meanwhile.
    void noteReply(const Key& key, Owner owner, bool watchWasSet);
    /// The attempts to tell. The event uses up their watches.
    std::vector<Owner> fire(const zk::WatchEvent& event);
    void dropOwner(Owner owner);

    /// Requests that remove the watches which nobody wants any more.
    std::vector<zk::Request> takeRemovals();
    void retryRemoval(const Key& key);

private:
    struct Entry {
        std::set<Owner> owners;
        int unanswered = 0;
        bool onServer = false;
    };

    void fire(const Key& key, std::vector<Owner>& owners);
    void tidy(std::map<Key, Entry>::iterator entry);

    std::map<Key, Entry> m_entries;
    std::map<Owner, std::set<Key>> m_keysByOwner;
    std::vector<zk::Request> m_removals;
};

} // namespace lockscope::locks
