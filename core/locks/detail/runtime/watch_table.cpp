#include "lockscope/locks/detail/runtime/watch_table.h"

#include <utility>

namespace lockscope::locks {

void WatchTable::noteReply(const Key& key, Owner owner, bool watchWasSet)
{
    const auto entry = m_entries.find(key);
    --entry->second.unanswered;
    entry->second.onServer |= watchWasSet;
    if (watchWasSet && owner != 0) {
        entry->second.owners.insert(owner);
        m_keysByOwner[owner].insert(key);
    }
    tidy(entry);
}

std::vector<WatchTable::Owner> WatchTable::fire(const zk::WatchEvent& event)
{
    std::vector<Owner> owners;
    if (event.change != zk::Change::ChildrenChanged)
        fire({event.path, false}, owners);
    if (event.change == zk::Change::ChildrenChanged || event.change == zk::Change::Deleted)
        fire({event.path, true}, owners);
    return owners;
}

void WatchTable::fire(const Key& key, std::vector<Owner>& owners)
{
    const auto entry = m_entries.find(key);
    if (entry == m_entries.end())
        return;
    for (const auto owner : std::exchange(entry->second.owners, {})) {
        owners.push_back(owner);
        m_keysByOwner[owner].erase(key);
    }
    entry->second.onServer = false;
    tidy(entry);
}

void WatchTable::dropOwner(Owner owner)
{
    const auto keys = m_keysByOwner.extract(owner);
    if (keys.empty())
        return;
    for (const auto& key : keys.mapped()) {
        const auto entry = m_entries.find(key);
        entry->second.owners.erase(owner);
        tidy(entry);
    }
}

void WatchTable::retryRemoval(const Key& key)
{
    const auto entry = m_entries.try_emplace(key).first;
    entry->second.onServer = true;
    tidy(entry);
}

// A removal must not follow an unanswered request, whose watch it would take away too.
void WatchTable::tidy(std::map<Key, Entry>::iterator entry)
{
    if (!entry->second.owners.empty() || entry->second.unanswered > 0)
        return;
    if (entry->second.onServer)
        m_removals.push_back(
            {entry->first.children ? zk::Op::UnwatchChildren : zk::Op::UnwatchData, entry->first.path});
    m_entries.erase(entry);
}

std::vector<zk::Request> WatchTable::takeRemovals()
{
    return std::exchange(m_removals, {});
}

} // namespace lockscope::locks
