#include "lockscope/model/written/script_world.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"
#include "lockscope/zk/path.h"

namespace lockscope::model {
namespace {

using script::Pause;
using Kind = Move::Kind;
using Life = ScriptClient::Life;
using Task = ScriptClient::Task;

/// The server promises no order, so the model gives one in which neither end is reliably the oldest.
zk::Names inAwkwardOrder(const Server& server, const zk::Reply& listing)
{
    std::vector names(listing.children.begin(), listing.children.end());
    std::ranges::sort(names, {}, [&](std::string_view name) {
        return server.find(zk::childPath(listing.path, name))->stat.czxid;
    });
    if (!names.empty())
        std::rotate(names.begin(), names.end() - 1, names.end());
    return zk::Names(std::move(names));
}

} // namespace

ScriptWorld::ScriptWorld(ScriptSetup setup) : m_setup(std::make_shared<const ScriptSetup>(std::move(setup)))
{
    if (m_setup->clients < 1 || m_setup->clients > ScriptSetup::maxClients)
        throw Error(Cause::BadArgument,
                    Text::tr("The model has from 1 to %1 clients.").arg(ScriptSetup::maxClients).toStdString());
    const auto count = static_cast<std::size_t>(m_setup->clients);
    m_traces = std::make_shared<Traces>(m_setup->script, count, m_setup->keepsVariables);
    Notifications none;
    for (auto end = path().find('/', 1);; end = path().find('/', end + 1)) {
        m_server.apply(0, zk::Request::create(path().substr(0, end)), none);
        if (end == std::string::npos)
            break;
    }
    for (std::size_t index = 0; index < count; ++index)
        m_clients.push_back(std::make_shared<ScriptClient>(ScriptClient{index + 1, m_traces->start(index)}));
}

const Znode* ScriptWorld::nodeOf(std::size_t index) const
{
    const Znode* newest = nullptr;
    for (const auto& node : m_server.nodes())
        if (node->stat.ephemeralOwner == client(index).session &&
            (!newest || node->stat.czxid > newest->stat.czxid))
            newest = node.get();
    return newest;
}

bool ScriptWorld::allows(const Move& move) const
{
    if (move.client >= size() || move.lock != 0)
        return false;
    const auto& self = client(move.client);
    const bool isRunning = self.life == Life::Running;
    const bool isFree = isRunning && self.task == Task::None;
    const bool isBusy = self.task != Task::None || self.isInside();
    switch (move.kind) {
    case Kind::Acquire: return isFree && !self.expired && (!self.isInside() || self.mode == move.mode);
    case Kind::Release: return isFree && self.isInside() && !self.expired;
    case Kind::Write: return isFree && self.isInside() && self.mode == Mode::Exclusive && !self.hasWritten;
    case Kind::Cancel:
        return isRunning && !self.expired && self.task == Task::Acquire && self.isAsleep() && !self.wasCancelled;
    case Kind::Apply: return self.isSending;
    case Kind::Deliver: return isRunning && (self.expired || !self.inbox.empty());
    case Kind::Drop: return isRunning && !self.expired && self.task != Task::None && !self.isAsleep();
    case Kind::Crash: return self.life != Life::Crashed && isBusy;
    case Kind::Freeze: return isRunning && isBusy && !self.expired;
    case Kind::Resume: return self.life == Life::Frozen;
    case Kind::Tick: return !isRunning && !self.expired;
    case Kind::Expire: return !self.expired && (isBusy || !isRunning);
    case Kind::Remove: return nodeOf(move.client) != nullptr;
    default: return false;
    }
}

void ScriptWorld::play(const Move& move)
{
    const std::size_t index = move.client;
    auto& self = edit(index);
    Notifications fired;
    switch (move.kind) {
    case Kind::Acquire:
        if (!self.isInside()) {
            self.keptEvents.clear();
            self.wasRobbed = false;
        }
        self.task = Task::Acquire;
        self.mode = move.mode;
        self.hasSlept = self.wasCancelled = false;
        ++self.acquires;
        return feed(index, script::CallAcquire{path(), move.mode});
    case Kind::Release:
        self.task = Task::Release;
        --self.holds;
        return feed(index, script::CallRelease());
    case Kind::Cancel:
        self.wasCancelled = true;
        leaveQueue(index);
        return feed(index, script::Cancellation());
    case Kind::Write: return write(self);
    case Kind::Apply: return apply(index);
    case Kind::Deliver: return deliver(index);
    case Kind::Drop: return drop(index);
    case Kind::Crash:
        self.holds = 0;
        self.inbox.clear();
        leaveQueue(index);
        [[fallthrough]];
    case Kind::Freeze:
        self.secondsLeft = self.life == Life::Running ? sessionSeconds : self.secondsLeft;
        self.life = move.kind == Kind::Crash ? Life::Crashed : Life::Frozen;
        return;
    case Kind::Resume: self.life = Life::Running; return;
    case Kind::Tick: return --self.secondsLeft == 0 ? expire(index) : void();
    case Kind::Expire: return expire(index);
    case Kind::Remove:
        self.wasRobbed = true;
        leaveQueue(index);
        m_server.apply(0, zk::Request::remove(nodeOf(index)->path), fired);
        return notify(fired);
    default: return;
    }
}

void ScriptWorld::feed(std::size_t index, script::Input input)
{
    auto& self = edit(index);
    self.trace = m_traces->after(index, self.trace, std::move(input));
    while (self.isAsleep() && !self.keptEvents.empty()) {
        self.trace = m_traces->after(index, self.trace, self.keptEvents.front());
        self.keptEvents.erase(self.keptEvents.begin());
    }
    const auto& pause = self.trace->pause;
    self.isSending = pause.kind == Pause::Kind::Request;
    if (pause.kind == Pause::Kind::Wait) {
        self.hasSlept = true;
        joinQueue(index);
    } else if (pause.kind == Pause::Kind::Returned) {
        if (std::exchange(self.task, Task::None) == Task::Acquire && pause.holds)
            enter(index);
        leaveQueue(index);
    }
}

void ScriptWorld::enter(std::size_t index)
{
    auto& self = edit(index);
    if (++self.holds > 1)
        return;
    ++m_tally.grants;
    m_tally.handOvers += self.hasSlept;
    self.token = self.trace->pause.token;
    self.stockRead = m_database.stock;
    self.hasWritten = false;
    m_database.highestToken = std::max(m_database.highestToken, self.token);
    for (std::size_t other = 0; other < size() && !m_tally.overtaking; ++other) {
        const bool isAhead = self.behind ? (*self.behind >> other & 1U) != 0 : client(other).behind.has_value();
        if (isAhead && !self.wasRobbed && (self.mode == Mode::Exclusive || client(other).mode == Mode::Exclusive))
            m_tally.overtaking = {index, other};
    }
}

void ScriptWorld::joinQueue(std::size_t index)
{
    auto& self = edit(index);
    if (self.behind || self.task != Task::Acquire || self.life == Life::Crashed || self.wasRobbed ||
        self.isInside())
        return;
    unsigned earlier = 0;
    for (std::size_t other = 0; other < size(); ++other)
        earlier |= client(other).behind ? 1U << other : 0;
    self.behind = earlier;
}

void ScriptWorld::leaveQueue(std::size_t index)
{
    edit(index).behind.reset();
    for (std::size_t other = 0; other < size(); ++other)
        if ((client(other).behind.value_or(0) >> index & 1U) != 0)
            *edit(other).behind &= ~(1U << index);
}

void ScriptWorld::apply(std::size_t index)
{
    auto& self = edit(index);
    const auto& request = self.trace->pause.request;
    self.isSending = false;
    const auto watchesBefore = m_server.watches().size();
    const auto* target = m_server.find(request.path);
    const bool deletesOwnNode =
        request.op == zk::Op::Delete && target && target->stat.ephemeralOwner == self.session;
    Notifications fired;
    auto reply = m_server.apply(self.session, request, fired);
    if (m_server.watches().size() > watchesBefore)
        self.unconfirmedWatch = zk::Request{
            request.op == zk::Op::GetChildren ? zk::Op::UnwatchChildren : zk::Op::UnwatchData, request.path};
    // Scripts do not get these two stats, which would only tell equal states apart.
    if (request.op == zk::Op::GetChildren || request.op == zk::Op::Create)
        reply.stat = {};
    if (request.op == zk::Op::GetChildren)
        reply.children = inAwkwardOrder(m_server, reply);
    if (reply.ok() && request.op == zk::Op::Create && request.mode != zk::CreateMode::Persistent)
        joinQueue(index);
    if (reply.ok() && deletesOwnNode && !nodeOf(index))
        leaveQueue(index);
    notify(fired);
    if (self.life != Life::Crashed)
        self.inbox.emplace_back(std::move(reply));
}

void ScriptWorld::deliver(std::size_t index)
{
    auto& self = edit(index);
    if (self.expired)
        return startAfresh(index);
    auto message = std::move(self.inbox.front());
    self.inbox.erase(self.inbox.begin());
    const auto* event = std::get_if<zk::WatchEvent>(&message);
    if (event && !self.isAsleep())
        return self.keptEvents.push_back(*event);
    m_tally.wakeUps += event != nullptr;
    self.unconfirmedWatch.reset();
    feed(index, std::move(message));
}

// On reconnecting, a client sets the watches that it knows of again. It does not know of one whose reply was lost.
void ScriptWorld::drop(std::size_t index)
{
    auto& self = edit(index);
    Notifications none;
    if (const auto unwatch = std::exchange(self.unconfirmedWatch, std::nullopt))
        m_server.apply(self.session, *unwatch, none);
    std::erase_if(self.inbox, [](const auto& message) { return std::holds_alternative<zk::Reply>(message); });
    feed(index, zk::Reply{zk::Code::ConnectionLoss});
}

void ScriptWorld::write(ScriptClient& self)
{
    self.hasWritten = true;
    if (self.token < m_database.highestToken) {
        ++(self.isStale() ? m_database.staleWritesRefused : m_database.goodWritesRefused);
        return;
    }
    ++m_database.sales;
    m_database.lostUpdates += m_database.stock != self.stockRead;
    m_database.stock = self.stockRead - 1;
}

void ScriptWorld::expire(std::size_t index)
{
    auto& self = edit(index);
    ++m_tally.expiries;
    self.expired = true;
    self.secondsLeft = 0;
    self.isSending = false;
    self.inbox.clear();
    leaveQueue(index);
    Notifications fired;
    m_server.close(self.session, fired);
    notify(fired);
    // A process that runs has given up by its own deadline before the server acts.
    if (self.life == Life::Running)
        startAfresh(index);
}

void ScriptWorld::startAfresh(std::size_t index)
{
    auto& self = edit(index);
    self = {.session = self.session + ScriptSetup::maxClients,
            .trace = m_traces->start(index),
            .acquires = self.acquires};
}

void ScriptWorld::notify(const Notifications& fired)
{
    int woken = 0;
    for (const auto& notification : fired) {
        const auto index = clientOf(notification.session);
        if (client(index).life == Life::Crashed)
            continue;
        auto& listener = edit(index);
        woken += listener.isAsleep() && listener.inbox.empty() && listener.mode == Mode::Exclusive;
        listener.inbox.emplace_back(notification.event);
    }
    m_tally.herd = std::max(m_tally.herd, woken);
}

ScriptClient& ScriptWorld::edit(std::size_t index)
{
    auto& shared = m_clients[index];
    if (shared.use_count() > 1)
        shared = std::make_shared<ScriptClient>(*shared);
    return *shared;
}

std::optional<Move> ScriptWorld::nextMessage(std::size_t favoured) const
{
    for (std::uint8_t index = 0; index < size(); ++index)
        if (const Move move{Kind::Deliver, index}; client(index).isAsleep() && allows(move))
            return move;
    for (std::size_t i = 0; i < size(); ++i)
        for (const auto kind : {Kind::Deliver, Kind::Apply})
            if (const Move move{kind, static_cast<std::uint8_t>((favoured + i) % size())}; allows(move))
                return move;
    return {};
}

std::optional<Move> ScriptWorld::nextTraffic(std::size_t favoured) const
{
    auto next = nextMessage(favoured);
    for (std::uint8_t index = 0; !next && index < size(); ++index)
        if (allows({Kind::Tick, index}))
            next = Move{Kind::Tick, index};
    return next;
}

void ScriptWorld::appendState(std::string& key) const
{
    const auto add = [&](auto number) { key.append(reinterpret_cast<const char*>(&number), sizeof number); };
    m_server.appendState(key);
    for (const auto& node : m_server.nodes())
        key.append(node->data).append(1, '\0');
    add(m_database.stock);
    add(m_database.highestToken);
    for (const auto& self : m_clients) {
        // Nothing about a crashed client matters any more.
        if (self->life == Life::Crashed && self->expired) {
            key += 'x';
            continue;
        }
        add(self->trace->number);
        for (const int small : {static_cast<int>(self->life), static_cast<int>(self->session), int{self->expired},
                                self->acquires, int{self->wasRobbed}, int{self->isSending}, self->stockRead,
                                int{self->hasWritten}, self->behind ? static_cast<int>(*self->behind) : -1,
                                static_cast<int>(self->inbox.size()), static_cast<int>(self->keptEvents.size())})
            key += static_cast<char>(small);
        for (const auto& message : self->inbox)
            model::appendState(key, message);
        for (const auto& event : self->keptEvents)
            model::appendState(key, event);
    }
}

} // namespace lockscope::model
