#include "lockscope/model/world.h"

#include "lockscope/base/text.h"
#include "lockscope/model/actors/machine_actor.h"
#include "lockscope/model/actors/script_actor.h"
#include "lockscope/zk/error.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <utility>

namespace lockscope::model {
namespace {

using Kind = Move::Kind;
using Life = Actor::Life;
using Task = Actor::Task;

Setup completed(Setup setup)
{
    if (setup.clients < 1 || setup.clients > Setup::maxClients)
        refuse(Text::tr("The model has from 1 to %1 clients.").arg(Setup::maxClients));
    if (setup.flaw != Flaw::None && !canHaveFlaw(setup.recipe))
        refuse(Text::tr("Flaws are for the recipes with one queue: shared, queue, mutex, read-write and kazoo."));
    const bool hasUsualPath = setup.recipe == Recipe::Exclusive || setup.recipe == Recipe::Shared;
    setup.path =
        setup.script ? setup.script->defaultPath : checked({setup.recipe, hasUsualPath ? "" : "/lock"}).path;
    return setup;
}

void startNewSession(Actor& self)
{
    self.learnOfExpiry();
    self.outbox.clear();
    self.expired = self.wasRobbed = false;
    self.session += Setup::maxClients;
}

} // namespace

World::World(Setup setup)
    : m_setup(std::make_shared<const Setup>(completed(std::move(setup)))), m_server(m_setup->firstSequence)
{
    createPaths();
    for (std::size_t client = 0; std::cmp_less(client, m_setup->clients); ++client) {
        if (m_setup->script)
            m_actors.push_back(std::make_shared<ScriptActor>(*m_setup, client));
        else
            m_actors.push_back(std::make_shared<MachineActor>(*m_setup, client));
        m_actors.back()->session = client + 1;
    }
}

void World::createPaths()
{
    const auto recipe = setup().recipe;
    const bool isSemaphore = !setup().script && (recipe == Recipe::Semaphore || recipe == Recipe::SemaphoreMutex);
    const bool usesContainers = isSemaphore || (!setup().script && isReentrant(recipe));
    const auto create = [&](const std::string& node) {
        Notifications none;
        m_server.apply(
            0,
            zk::Request::create(node, {}, usesContainers ? zk::CreateMode::Container : zk::CreateMode::Persistent),
            none);
    };
    for (auto end = path().find('/', 1); end != std::string::npos; end = path().find('/', end + 1))
        create(path().substr(0, end));
    create(path());
    if (isSemaphore) {
        create(zk::childPath(path(), locks::gateDirectory));
        create(zk::childPath(path(), locks::leaseDirectory));
    }
}

bool World::allows(const Move& move) const
{
    if (move.client >= size() || (move.mode == Mode::Shared && !setup().script && !setup().allowsReaders()))
        return false;
    const auto& self = actor(move.client);
    const bool isRunning = self.life == Life::Running;
    const bool isAlive = isRunning && !self.expired;
    const bool isFree = self.task == Task::None;
    // Upgrades and downgrades belong to the library's blocking layer, which is not part of the model.
    const bool mayAcquire = isAlive && isFree && (!self.isInside() || self.mode == move.mode);
    switch (move.kind) {
    case Kind::Acquire: return mayAcquire;
    case Kind::Try: return mayAcquire && self.reactsTo(move.kind);
    case Kind::Release: return isAlive && isFree && self.isInside();
    case Kind::Cancel: return isAlive && self.task == Task::Acquire && self.reactsTo(move.kind);
    case Kind::Write:
        // Several holders of a semaphore have no common value to protect.
        return isRunning && isFree && self.isInside() && self.mode == Mode::Exclusive && !self.hasWritten &&
               setup().capacity() == 1;
    case Kind::Apply: return !self.outbox.empty();
    case Kind::Deliver: return isRunning && (self.expired || !self.inbox.empty());
    case Kind::Drop: return isAlive && self.isBusy() && self.reactsTo(move.kind);
    case Kind::Crash: return self.life != Life::Crashed && self.isBusy();
    case Kind::Freeze: return isAlive && self.isBusy();
    case Kind::Resume: return self.life == Life::Frozen;
    case Kind::Tick: return !isRunning && !self.expired;
    case Kind::Expire: return !self.expired && (self.isBusy() || !isRunning);
    case Kind::Remove: return self.nodeIn(m_server) != nullptr;
    case Kind::Reap: break;
    }
    return move.client == 0 && m_server.reapable();
}

void World::play(const Move& move)
{
    auto& self = edit(move.client);
    switch (move.kind) {
    case Kind::Write: return write(self);
    case Kind::Apply: return apply(self);
    case Kind::Crash:
        self.holds = self.arrival = 0;
        self.inbox.clear();
        [[fallthrough]];
    case Kind::Freeze:
        if (self.life == Life::Running)
            self.secondsLeft = sessionSeconds;
        self.life = move.kind == Kind::Crash ? Life::Crashed : Life::Frozen;
        return;
    case Kind::Resume: self.life = Life::Running; return;
    case Kind::Tick:
        if (--self.secondsLeft == 0)
            expire(self);
        return;
    case Kind::Expire: return expire(self);
    case Kind::Remove:
        self.wasRobbed = true;
        self.arrival = 0;
        return removeNode(self.nodeIn(m_server)->path);
    case Kind::Reap: return removeNode(m_server.reapable()->path);
    default: return runRecipe(self, move);
    }
}

void World::runRecipe(Actor& self, const Move& move)
{
    const bool wasInside = self.isInside();
    if (move.kind == Kind::Acquire || move.kind == Kind::Try) {
        self.wasRobbed &= wasInside;
        self.hasSlept = false;
        self.mode = move.mode;
        ++self.acquires;
        self.acquire(move.kind == Kind::Try);
    } else if (move.kind == Kind::Release) {
        self.release();
    } else if (move.kind == Kind::Cancel) {
        self.arrival = 0;
        self.giveUp();
    } else if (move.kind == Kind::Drop) {
        self.reconnect(m_server);
    } else if (self.expired) {
        startNewSession(self);
    } else {
        const auto message = std::move(self.inbox.front());
        self.inbox.erase(self.inbox.begin());
        m_tally.wakeUps += message->event && self.isAsleep;
        self.receive(*message);
    }

    if (self.isAsleep) {
        self.hasSlept = true;
        joinQueue(self);
    }
    if (self.isInside() && !wasInside)
        enter(self, move.client);
    if (self.task == Task::None)
        self.arrival = 0;
}

void World::enter(Actor& self, std::size_t client)
{
    ++m_tally.grants;
    m_tally.handOvers += self.hasSlept;
    self.stockRead = m_database.stock;
    self.hasWritten = false;
    m_database.highestToken = std::max(m_database.highestToken, self.token);
    for (std::size_t other = 0; other < size() && !m_tally.overtaking && !self.wasRobbed; ++other) {
        const auto& rival = actor(other);
        const bool isAhead = rival.arrival != 0 && (self.arrival == 0 || rival.arrival < self.arrival);
        if (isAhead && !rival.isPastTheGate && locks::conflict(self.mode, rival.mode))
            m_tally.overtaking = {client, other};
    }
}

void World::joinQueue(Actor& self)
{
    if (self.arrival == 0 && self.task == Task::Acquire && self.life != Life::Crashed && !self.wasRobbed &&
        !self.isInside())
        self.arrival = ++m_arrivals;
}

void World::apply(Actor& self)
{
    auto message = std::make_shared<Message>(*self.outbox.front());
    self.outbox.erase(self.outbox.begin());
    const auto& request = message->request;
    const auto watchesBefore = m_server.watches().size();
    const bool hadNode = m_server.newestNodeOf(self.session) != nullptr;
    Notifications fired;
    message->reply = m_server.apply(self.session, request, fired);
    message->hasAddedWatch = m_server.watches().size() > watchesBefore;
    self.adjustReply(*message, m_server);

    const bool isFolder = request.mode == zk::CreateMode::Persistent || request.mode == zk::CreateMode::Container;
    if (message->reply->ok() && request.op == zk::Op::Create && !isFolder)
        joinQueue(self);
    if (hadNode && !m_server.newestNodeOf(self.session))
        self.arrival = 0;
    notify(fired);
    if (self.life != Life::Crashed)
        self.inbox.push_back(std::move(message));
}

void World::write(Actor& self)
{
    self.hasWritten = true;
    if (self.token >= m_database.highestToken) {
        ++m_database.sales;
        m_database.lostUpdates += m_database.stock != self.stockRead;
        m_database.stock = self.stockRead - 1;
    } else if (self.isStale()) {
        ++m_database.staleWritesRefused;
    } else {
        ++m_database.goodWritesRefused;
    }
}

void World::expire(Actor& self)
{
    ++m_tally.expiries;
    self.expired = true;
    self.secondsLeft = self.arrival = 0;
    self.outbox.clear();
    self.inbox.clear();
    Notifications fired;
    m_server.close(self.session, fired);
    notify(fired);
    // A process that runs has given up by its own deadline before the server acts.
    if (self.life == Life::Running)
        startNewSession(self);
}

void World::removeNode(std::string path)
{
    Notifications fired;
    m_server.apply(0, zk::Request::remove(std::move(path)), fired);
    notify(fired);
}

void World::notify(const Notifications& fired)
{
    int woken = 0;
    for (const auto& notification : fired) {
        const auto client = clientOf(notification.session);
        if (actor(client).life == Life::Crashed || !actor(client).wantsEvents())
            continue;
        auto& listener = edit(client);
        woken += listener.isAsleep && listener.inbox.empty() && listener.mode == Mode::Exclusive;
        listener.inbox.push_back(std::make_shared<const Message>(Message{.event = notification.event}));
    }
    m_tally.herd = std::max(m_tally.herd, woken);
}

Actor& World::edit(std::size_t client)
{
    auto& shared = m_actors[client];
    if (shared.use_count() > 1)
        shared = shared->clone();
    return *shared;
}

std::optional<Move> World::nextMessage(std::size_t favoured) const
{
    for (std::uint8_t client = 0; client < size(); ++client)
        if (const Move move{Kind::Deliver, client}; actor(client).isAsleep && allows(move))
            return move;
    for (std::size_t i = 0; i < size(); ++i)
        for (const auto kind : {Kind::Deliver, Kind::Apply})
            if (const Move move{kind, static_cast<std::uint8_t>((favoured + i) % size())}; allows(move))
                return move;
    return {};
}

std::optional<Move> World::nextTraffic(std::size_t favoured) const
{
    auto next = nextMessage(favoured);
    for (std::uint8_t client = 0; !next && client < size(); ++client)
        if (allows({Kind::Tick, client}))
            next = Move{Kind::Tick, client};
    return next;
}

void World::appendState(std::string& key, const Demands& demands) const
{
    const auto appendWhole = [&](auto number) {
        key.append(reinterpret_cast<const char*>(&number), sizeof number);
    };
    m_server.appendState(key);
    // The data of the library's nodes follows from their owners.
    if (setup().script)
        for (const auto& node : m_server.nodes())
            key.append(node->data).append(1, '\0');
    if (demands.safeWrites) {
        appendWhole(m_database.stock);
        appendWhole(m_database.highestToken);
        key += {m_database.lostUpdates > 0, m_database.goodWritesRefused > 0};
    }
    key += {demands.fair && m_tally.overtaking, demands.noHerd && m_tally.herd > 1};
    for (const auto& self : m_actors) {
        // Nothing about a crashed client matters any more.
        if (self->life == Life::Crashed && self->expired) {
            key += 'x';
            continue;
        }
        key += {static_cast<char>(self->life), static_cast<char>(self->session), self->expired,
                static_cast<char>(self->acquires), self->wasRobbed && self->isBusy()};
        if (demands.safeWrites)
            key += {static_cast<char>(self->stockRead), self->hasWritten};
        const auto isNotBehind = [&](const auto& other) {
            return other->arrival != 0 && other->arrival <= self->arrival;
        };
        if (demands.fair)
            key += static_cast<char>(std::ranges::count_if(m_actors, isNotBehind));
        self->appendState(key);
    }
}

} // namespace lockscope::model
