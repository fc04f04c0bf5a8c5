#include "lockscope/model/server.h"

#include "lockscope/zk/path.h"

#include <algorithm>
#include <utility>

namespace lockscope::model {

using zk::Change;
using zk::Code;
using zk::CreateMode;
using zk::Op;

bool Watch::isFiredBy(const zk::WatchEvent& event) const
{
    return path == event.path &&
           (event.change == Change::Deleted || children == (event.change == Change::ChildrenChanged));
}

Server::Server(int firstSequence)
    : m_nodes{std::make_shared<const Znode>(Znode{"/"})}, m_firstSequence(firstSequence)
{
}

zk::Reply Server::apply(zk::SessionId session, const zk::Request& request, Notifications& fired)
{
    if (!request.isWrite())
        return read(session, request);
    Events events;
    auto reply = write(session, request, events);
    if (reply.ok())
        fire(events, fired);
    return reply;
}

zk::Reply Server::read(zk::SessionId session, const zk::Request& request)
{
    zk::Reply reply{.path = request.path};
    if (request.op == Op::Sync)
        return reply;
    if (request.op == Op::UnwatchData || request.op == Op::UnwatchChildren) {
        const bool had =
            std::erase(m_watches, Watch{session, request.path, request.op == Op::UnwatchChildren}) > 0;
        return {had ? Code::Ok : Code::NoNode, request.path};
    }
    const auto* node = find(request.path);
    if (request.watch == zk::Watch::Yes && (node || request.op == Op::Exists))
        addWatch({session, request.path, request.op == Op::GetChildren});
    if (!node)
        return {Code::NoNode, request.path};
    reply.stat = node->stat;
    if (request.op == Op::GetData)
        reply.data = node->data;
    if (request.op == Op::GetChildren) {
        std::vector<std::string_view> names;
        for (const auto& other : m_nodes)
            if (other->path != "/" && zk::parentPath(other->path) == request.path)
                names.push_back(zk::nodeName(other->path));
        reply.children = zk::Names(std::move(names));
    }
    return reply;
}

zk::Reply Server::write(zk::SessionId session, const zk::Request& request, Events& events)
{
    if (request.op == Op::Create)
        return create(session, request, events);
    if (request.op == Op::Multi)
        return multi(session, request, events);
    const auto* node = find(request.path);
    if (!node)
        return {Code::NoNode, request.path};
    if (request.version != zk::anyVersion && request.version != node->stat.version)
        return {Code::BadVersion, request.path};

    if (request.op == Op::SetData) {
        auto& changed = edit(request.path);
        changed.data = request.data;
        ++changed.stat.version;
        changed.stat.dataLength = static_cast<int>(request.data.size());
        events.push_back({Change::DataChanged, request.path});
        return {.path = request.path, .stat = changed.stat};
    }
    if (request.op == Op::Delete) {
        if (node->stat.numChildren > 0)
            return {Code::NotEmpty, request.path};
        m_nodes.erase(m_nodes.begin() + static_cast<std::ptrdiff_t>(positionOf(request.path)));
        auto& parent = edit(zk::parentPath(request.path));
        ++parent.stat.cversion;
        --parent.stat.numChildren;
        events.insert(events.end(), {{Change::Deleted, request.path}, {Change::ChildrenChanged, parent.path}});
    }
    return {.path = request.path};
}

zk::Reply Server::create(zk::SessionId session, const zk::Request& request, Events& events)
{
    const auto* parent = find(zk::parentPath(request.path));
    if (!parent)
        return {Code::NoNode, request.path};
    Znode node{request.path, request.data};
    if (request.mode == CreateMode::EphemeralSequential || request.mode == CreateMode::PersistentSequential) {
        const auto number = std::to_string(m_firstSequence + parent->created);
        node.path += std::string(10 - number.size(), '0') + number;
    }
    if (find(node.path))
        return {Code::NodeExists, request.path};
    if (parent->stat.ephemeralOwner != 0)
        return {Code::NoChildrenForEphemerals, request.path};

    const bool ephemeral =
        request.mode == CreateMode::Ephemeral || request.mode == CreateMode::EphemeralSequential;
    node.container = request.mode == CreateMode::Container;
    node.stat = {.czxid = ++m_lastZxid,
                 .ephemeralOwner = ephemeral ? session : 0,
                 .dataLength = static_cast<int>(request.data.size())};
    auto& changed = edit(zk::parentPath(request.path));
    ++changed.created;
    ++changed.stat.cversion;
    ++changed.stat.numChildren;
    events.insert(events.end(), {{Change::Created, node.path}, {Change::ChildrenChanged, changed.path}});
    const auto position = m_nodes.begin() + static_cast<std::ptrdiff_t>(positionOf(node.path));
    const auto& added = *m_nodes.insert(position, std::make_shared<const Znode>(std::move(node)));
    return {.path = added->path, .stat = added->stat};
}

zk::Reply Server::multi(zk::SessionId session, const zk::Request& request, Events& events)
{
    auto nodesBefore = m_nodes;
    const auto zxidBefore = m_lastZxid;
    zk::Reply reply{.path = request.path};
    bool hasSetData = false;
    for (const auto& part : request.parts) {
        // All its creates share one zxid.
        if (part.op == Op::Create)
            m_lastZxid = zxidBefore;
        const auto result = write(session, part, events);
        if (!result.ok()) {
            m_nodes = std::move(nodesBefore);
            m_lastZxid = zxidBefore;
            return {result.code, request.path};
        }
        if (part.op == Op::SetData) {
            reply.stat = result.stat;
            if (!hasSetData)
                reply.firstStat = result.stat;
            hasSetData = true;
        }
    }
    return reply;
}

void Server::fire(const Events& events, Notifications& fired)
{
    for (const auto& event : events) {
        // A session hears of an event once, even if it has both kinds of watch.
        zk::SessionId told = 0;
        for (const auto& watch : m_watches) {
            if (watch.isFiredBy(event) && watch.session != told) {
                fired.push_back({watch.session, event});
                told = watch.session;
            }
        }
        std::erase_if(m_watches, [&](const Watch& watch) { return watch.isFiredBy(event); });
    }
}

void Server::close(zk::SessionId session, Notifications& fired)
{
    dropWatches(session);
    for (const auto& node : std::vector(m_nodes))
        if (node->stat.ephemeralOwner == session)
            apply(session, zk::Request::remove(node->path), fired);
}

void Server::dropWatches(zk::SessionId session)
{
    std::erase_if(m_watches, [&](const Watch& watch) { return watch.session == session; });
}

void Server::addWatch(Watch watch)
{
    const auto position = std::lower_bound(m_watches.begin(), m_watches.end(), watch);
    if (position == m_watches.end() || *position != watch)
        m_watches.insert(position, std::move(watch));
}

const Znode* Server::reapable() const
{
    for (const auto& node : m_nodes)
        if (node->container && node->created > 0 && node->stat.numChildren == 0)
            return node.get();
    return nullptr;
}

const Znode* Server::newestNodeOf(zk::SessionId session) const
{
    const Znode* newest = nullptr;
    for (const auto& node : m_nodes)
        if (node->stat.ephemeralOwner == session && (!newest || node->stat.czxid > newest->stat.czxid))
            newest = node.get();
    return newest;
}

std::size_t Server::positionOf(std::string_view path) const
{
    const auto found =
        std::partition_point(m_nodes.begin(), m_nodes.end(), [&](const auto& node) { return node->path < path; });
    return static_cast<std::size_t>(found - m_nodes.begin());
}

const Znode* Server::find(std::string_view path) const
{
    const auto position = positionOf(path);
    return position < m_nodes.size() && m_nodes[position]->path == path ? m_nodes[position].get() : nullptr;
}

Znode& Server::edit(std::string_view path)
{
    auto& shared = m_nodes[positionOf(path)];
    const auto own = std::make_shared<Znode>(*shared);
    shared = own;
    return *own;
}

void Server::appendState(std::string& key) const
{
    key += static_cast<char>(m_lastZxid);
    for (const auto& node : m_nodes) {
        key.append(node->path).append({'\0', static_cast<char>(node->created)});
        model::appendState(key, node->stat);
    }
    for (const auto& watch : m_watches)
        key.append({static_cast<char>(watch.session), watch.children}).append(watch.path).append(1, '\0');
}

// What the recipes read of a stat. A node's data follows from its owner.
void appendState(std::string& key, const zk::Stat& stat)
{
    key +=
        {static_cast<char>(stat.czxid), static_cast<char>(stat.ephemeralOwner), static_cast<char>(stat.version)};
}

} // namespace lockscope::model
