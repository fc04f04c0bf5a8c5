#include "lockscope/monitor/source/mirror.h"

#include <algorithm>
#include <utility>

namespace lockscope::monitor {

using namespace analysis;

namespace {

using namespace std::chrono_literals;
using zk::Code;
using zk::Request;

// No watch reports a changed ACL, and an oversized path has none.
constexpr auto retryProblemsAfter = 30s;

/// A busy path is listed less often the longer its listing is.
zk::Clock::duration restAfterListing(std::size_t children)
{
    return std::max<zk::Clock::duration>(15ms, 20us * children);
}

} // namespace

Mirror::Mirror(zk::Executor& executor, zk::SessionOptions options, Limits limits, bool follow, Listener listener)
    : m_executor(executor), m_limits(limits), m_watch(follow ? zk::Watch::Yes : zk::Watch::No),
      m_listener(std::move(listener)),
      m_channels(executor, options.forMonitoring(), limits.sessions, limits.watchBytesPerSession,
                 {[this](Channel& channel) { onSession(channel); },
                  [this](Channel& channel, const zk::WatchEvent& event) { onWatch(channel, event); }})
{
}

void Mirror::addRoot(const std::string& path)
{
    m_roots.insert(path);
    addDirectory(path);
    const auto entry = m_entries.at(path);
    const bool wasShallow = !entry->descends;
    entry->descends = true;
    if (wasShallow && entry->current)
        refresh(entry, false);
}

void Mirror::addDirectory(const std::string& path)
{
    const bool isNew = !m_entries.contains(path);
    const auto entry = add(path);
    entry->isKept = true;
    if (isNew)
        refresh(entry, false);
}

void Mirror::watchData(const std::string& path)
{
    const auto parent = m_entries.find(zk::parentPath(path));
    if (m_watch == zk::Watch::No || parent == m_entries.end() || !parent->second->channel)
        return;
    // These watches may use most of the room that the limit leaves below the server's 1 MiB.
    auto& bytes = parent->second->channel->watchBytes;
    if (bytes + watchCost(path) > m_limits.watchBytesPerSession * 4 / 3 ||
        !parent->second->watchedChildren.insert(path).second)
        return;
    bytes += watchCost(path);
    ++m_dataWatches;
    readWatchedChild(parent->second, path);
}

void Mirror::reachLeader(std::function<void()> onAnswer)
{
    m_channels.first().ask(Request::sync("/"), [onAnswer = std::move(onAnswer)](zk::Reply&&) { onAnswer(); });
}

void Mirror::readWatchedChild(const EntryPointer& entry, const std::string& path)
{
    ask(entry, Request::getData(path, zk::Watch::Yes), [this](const EntryPointer& self, zk::Reply&& reply) {
        if (reply.code == Code::NoNode)
            forgetWatch(*self, reply.path);
        const auto known = self->current ? self->current->child(zk::nodeName(reply.path)) : nullptr;
        if (!known || reply.code == Code::NoAuth ||
            (known->stat.czxid == reply.stat.czxid && known->stat.version == reply.stat.version))
            return;
        self->outdatedChildren.insert(reply.path);
        refresh(self, self->channel->isCaughtUp());
    });
}

void Mirror::onDataWatch(const zk::WatchEvent& event)
{
    const auto parent = m_entries.find(zk::parentPath(event.path));
    if (parent == m_entries.end() || !parent->second->watchedChildren.contains(event.path))
        return;
    if (event.change == zk::Change::DataChanged)
        return readWatchedChild(parent->second, event.path);
    // The parent's own watch reports the deletion. The name may be back by the time that it is listed.
    forgetWatch(*parent->second, event.path);
    parent->second->outdatedChildren.insert(event.path);
}

void Mirror::forgetWatch(Entry& entry, std::string_view child)
{
    if (const auto found = entry.watchedChildren.find(child); found != entry.watchedChildren.end()) {
        entry.channel->watchBytes -= watchCost(*found);
        --m_dataWatches;
        entry.watchedChildren.erase(found);
    }
}

void Mirror::forgetWatches(Entry& entry)
{
    while (!entry.watchedChildren.empty())
        forgetWatch(entry, *entry.watchedChildren.begin());
}

std::vector<std::string> Mirror::missingRoots() const
{
    std::vector<std::string> missing;
    for (const auto& root : m_roots)
        if (const auto& entry = *m_entries.at(root); !entry.current && !entry.awaited)
            missing.push_back(root);
    return missing;
}

Link Mirror::link() const
{
    if (failure())
        return Link::Failed;
    if (m_wasLive && m_channels.isAnyBehind())
        return Link::Stale;
    if (session().state != zk::SessionState::Connected)
        return Link::Connecting;
    if (m_awaited > 0 || !m_channels.first().isCaughtUp())
        return Link::Loading;
    m_wasLive = true;
    return Link::Live;
}

bool Mirror::keeps(std::string_view path) const
{
    const auto found = m_entries.find(path);
    return found != m_entries.end() && found->second->current;
}

bool Mirror::isRefreshing(std::string_view path) const
{
    const auto found = m_entries.find(path);
    return found != m_entries.end() && found->second->refreshing;
}

void Mirror::onSession(Channel& channel)
{
    const auto state = channel.status().state;
    for (const auto& item : m_entries) {
        const auto& entry = item.second;
        if (entry->channel != &channel || state == zk::SessionState::Connected)
            continue;
        entry->live = false;
        if (entry->againLive.has_value())
            entry->againLive = false;
        if (state != zk::SessionState::Disconnected) {
            // The watches are gone, and the next server may have started from nothing.
            entry->refreshing = entry->trustCache = false;
            forgetWatches(*entry);
            refresh(entry, false);
        }
    }
    m_listener.onProgress();
}

void Mirror::onWatch(Channel& channel, const zk::WatchEvent& event)
{
    if (event.change == zk::Change::DataChanged || event.change == zk::Change::Deleted)
        onDataWatch(event);
    if (const auto found = m_entries.find(event.path); found != m_entries.end())
        refresh(found->second, channel.isCaughtUp());
}

template <class Handler>
void Mirror::ask(const EntryPointer& entry, Request request, Handler handler)
{
    entry->channel->ask(std::move(request), [weak = std::weak_ptr(entry), handler](zk::Reply&& reply) {
        if (const auto alive = weak.lock())
            handler(alive, std::move(reply));
    });
}

Mirror::EntryPointer Mirror::add(const std::string& path)
{
    if (const auto found = m_entries.find(path); found != m_entries.end())
        return found->second;
    auto entry = std::make_shared<Entry>(path, m_executor);
    m_entries.emplace(entry->path, entry);
    return entry;
}

void Mirror::dropChildren(const Directory& directory, const Directory* kept, bool live)
{
    for (const auto& node : directory.children) {
        const auto found = node->isEphemeral() ? m_entries.end() : m_entries.find(node->path);
        if (found == m_entries.end() || found->second->isKept)
            continue;
        if (const auto still = kept ? kept->child(node->name()) : nullptr; still && still->isPersistent())
            continue;
        const auto entry = found->second;
        m_entries.erase(found);
        setAwaited(*entry, false);
        forgetWatches(*entry);
        if (entry->channel)
            entry->channel->watchBytes -= watchCost(entry->path);
        if (entry->current) {
            m_nodes -= entry->current->children.size();
            dropChildren(*entry->current, nullptr, live);
            m_listener.onListing({entry->path, nullptr, live});
        }
        m_nodes -= entry->next ? entry->next->children.capacity() : 0;
    }
}

void Mirror::refresh(const EntryPointer& entry, bool live, std::optional<int> knownChildren)
{
    if (!live)
        setAwaited(*entry, true);
    if (entry->refreshing) {
        entry->againLive = entry->againLive.value_or(true) && live;
        return;
    }
    entry->refreshing = true;
    entry->live = live;
    entry->timer.cancel();
    if (!entry->channel) {
        entry->channel = m_channels.withRoom(watchCost(entry->path));
        if (entry->channel)
            entry->channel->watchBytes += watchCost(entry->path);
    }

    if (!entry->channel || std::cmp_greater(knownChildren.value_or(0), m_limits.childrenPerPath))
        giveUp(entry, Directory::Problem::Oversized);
    else if (!knownChildren && (!entry->current || entry->current->problem != Directory::Problem::None))
        measure(entry);
    else if (zk::Clock::now() < entry->restsUntil)
        entry->timer.startAt(entry->restsUntil, [this, weak = std::weak_ptr(entry)] { list(weak.lock()); });
    else
        list(entry);
}

// A listing can be huge, so its size is asked for first.
void Mirror::measure(const EntryPointer& entry)
{
    ask(entry, Request::exists(entry->path), [this](const EntryPointer& self, zk::Reply&& reply) {
        if (std::cmp_greater(reply.stat.numChildren, m_limits.childrenPerPath))
            giveUp(self, Directory::Problem::Oversized);
        else
            list(self);
    });
}

void Mirror::list(const EntryPointer& entry)
{
    ask(entry, Request::getChildren(entry->path, m_watch),
        [this](const EntryPointer& self, zk::Reply&& reply) { onListed(self, std::move(reply)); });
}

void Mirror::onListed(const EntryPointer& entry, zk::Reply&& reply)
{
    if (reply.code == Code::NoNode)
        return onMissing(entry);
    // Since 3.4.14 the server shows an ACL only to those who may read or administer the node.
    if (!reply.ok())
        return ask(entry, {zk::Op::GetReaders, entry->path}, [this](const EntryPointer& self, zk::Reply&& acl) {
            giveUp(self, Directory::Problem::Unreadable, std::move(acl.data));
        });
    const auto count = reply.children.size();
    const auto known = entry->current ? entry->current->children.size() : 0;
    if (count > m_limits.childrenPerPath || m_nodes - known + count > m_limits.nodes)
        return giveUp(entry, Directory::Problem::Oversized);

    m_nodes -= entry->next ? entry->next->children.capacity() : 0;
    entry->next = std::make_shared<Directory>(Directory{entry->path, reply.stat});
    entry->next->readers = entry->current ? entry->current->readers : "";
    entry->hasAskedForReaders = false;
    entry->next->children.reserve(count);
    m_nodes += entry->next->children.capacity();
    const bool cached = entry->trustCache && entry->current && entry->current->stat.czxid == reply.stat.czxid;
    entry->trustCache = true;
    entry->restsUntil = zk::Clock::now() + restAfterListing(count);
    const auto outdated = std::exchange(entry->outdatedChildren, {});
    std::vector<std::string> unread;
    for (const auto& name : reply.children) {
        auto node = cached ? entry->current->child(name) : nullptr;
        if (node && !outdated.contains(node->path) && isUnchanged(*entry, *node))
            entry->next->children.push_back(std::move(node));
        else
            unread.push_back(zk::childPath(entry->path, name));
    }
    entry->unread = unread.size();
    for (auto& path : unread)
        readChild(entry, Request::getData(std::move(path)));
    if (entry->unread == 0)
        commit(entry, entry->next);
}

bool Mirror::isUnchanged(const Entry& parent, const Node& node) const
{
    if (!node.isPersistent())
        return nameCannotReturn(node.name());
    if (!parent.descends)
        return true;
    // A directory that is replaced is told by its own watch. A node that never had children may be a lock's
    // contender, so it is read again as soon as that watch has fired.
    const auto own = m_entries.find(node.path);
    if (own == m_entries.end() || !own->second->current)
        return false;
    const auto& stat = own->second->current->stat;
    return stat.czxid == node.stat.czxid &&
           (node.stat.cversion > 0 || (stat.cversion == 0 && !own->second->refreshing));
}

void Mirror::onMissing(const EntryPointer& entry)
{
    ask(entry, Request::exists(entry->path, entry->isKept ? m_watch : zk::Watch::No),
        [this](const EntryPointer& self, zk::Reply&& reply) {
            if (reply.code != Code::NoNode)
                list(self);
            else
                commit(self, nullptr);
        });
}

void Mirror::readChild(const EntryPointer& entry, Request request)
{
    const bool withData = request.op == zk::Op::GetData;
    ask(entry, std::move(request), [this, withData](const EntryPointer& self, zk::Reply&& reply) {
        if (reply.code == Code::NoAuth && withData) {
            // Replies keep their order, so this one comes before the directory is complete.
            if (!self->hasAskedForReaders)
                ask(self, {zk::Op::GetReaders, reply.path}, [](const EntryPointer& same, zk::Reply&& acl) {
                    if (same->next)
                        same->next->readers = std::move(acl.data);
                });
            self->hasAskedForReaders = true;
            return readChild(self, Request::exists(reply.path));
        }
        // A newer server refuses even the stat, and the node is then known by its name alone.
        if (reply.code != Code::NoNode)
            self->next->children.push_back(std::make_shared<const Node>(
                std::move(reply.path), std::move(reply.data), reply.stat, withData && reply.ok()));
        if (--self->unread == 0)
            commit(self, self->next);
    });
}

void Mirror::giveUp(const EntryPointer& entry, Directory::Problem problem, std::string readers)
{
    commit(entry, std::make_shared<const Directory>(
                      Directory{.path = entry->path, .problem = problem, .readers = std::move(readers)}));
    if (!entry->refreshing && m_watch == zk::Watch::Yes)
        entry->timer.start(retryProblemsAfter,
                           [this, weak = std::weak_ptr(entry)] { refresh(weak.lock(), false); });
}

void Mirror::commit(const EntryPointer& entry, DirectoryPointer directory)
{
    if (entry->next) {
        m_nodes -= entry->next->children.capacity();
        std::exchange(entry->next, nullptr)->sortChildren();
    }
    const auto before = std::exchange(entry->current, directory);
    if (before) {
        m_nodes -= before->children.size();
        dropChildren(*before, directory.get(), entry->live);
    }
    entry->refreshing = false;
    if (before || directory)
        m_listener.onListing({entry->path, directory, entry->live});

    if (directory) {
        m_nodes += directory->children.size();
        descend(entry);
    } else if (const auto parent = m_entries.find(zk::parentPath(entry->path));
               !entry->isKept && parent != m_entries.end()) {
        // This entry has no watch now. If the name is back already, only its parent can say so.
        refresh(parent->second, entry->live);
    }
    setAwaited(*entry, false);
    const auto again = entry->againLive;
    entry->againLive.reset();
    if (again.has_value())
        refresh(entry, *again);
    m_listener.onProgress();
}

void Mirror::descend(const EntryPointer& entry)
{
    if (!entry->descends)
        return;
    const auto directory = entry->current;
    for (const auto& node : directory->children) {
        if (!node->isPersistent())
            continue;
        const auto child = add(node->path);
        const bool wasShallow = !child->descends;
        child->descends = true;
        if ((!child->current || wasShallow) && !child->refreshing)
            refresh(child, entry->live && !child->current, node->stat.numChildren);
    }
}

void Mirror::setAwaited(Entry& entry, bool awaited)
{
    if (awaited && !entry.awaited)
        ++m_awaited;
    if (!awaited && entry.awaited)
        --m_awaited;
    entry.awaited = awaited;
}

std::size_t Mirror::watchCost(const std::string& path) const
{
    return m_watch == zk::Watch::No ? 0 : m_channels.watchBytes(path);
}

} // namespace lockscope::monitor
