#include "lockscope/model/world.h"

#include "lockscope/base/text.h"
#include "lockscope/locks/owner_record.h"
#include "lockscope/zk/error.h"
#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::model {
namespace {

using locks::Event;
using locks::Phase;
using Kind = Move::Kind;
using Life = Actor::Life;

Setup completed(Setup setup)
{
    const auto refuse = [](const QString& why) { throw Error(Cause::BadArgument, why.toStdString()); };
    if (setup.clients < 1 || setup.clients > Setup::maxClients)
        refuse(Text::tr("The model has from 1 to %1 clients.").arg(Setup::maxClients));
    if (setup.flaw != Flaw::None && !canHaveFlaw(setup.recipe))
        refuse(Text::tr("Flaws are for the recipes with one queue: shared, queue, mutex, read-write and kazoo."));
    if (setup.paths.empty())
        setup.paths = {
            checked(
                {setup.recipe, setup.recipe == Recipe::Exclusive || setup.recipe == Recipe::Shared ? "" : "/lock"})
                .path};
    return setup;
}

std::shared_ptr<const locks::Attempt> makeAttempt(const Setup& setup, const Move& move, std::size_t number)
{
    // Like random ids, these do not sort in the order of the clients.
    constexpr std::array starts{"7f3a", "2c91", "e5d0", "09b4", "a86e", "41cf"};
    const auto name = clientName(move.client).toStdString();
    const auto id = QString("%1%2-0000-4000-8000-000000000000")
                        .arg(starts.at(move.client))
                        .arg(number, 4, 16, QChar('0'))
                        .toStdString();
    return std::make_shared<const locks::Attempt>(
        locks::Attempt{{setup.recipe, setup.paths[move.lock], "stock", setup.capacity()},
                       move.mode,
                       id,
                       name,
                       OwnerRecord{.id = id, .host = name}.encode(),
                       move.kind == Kind::Try,
                       {},
                       setup.longQueue});
}

int holdsOf(const Actor& actor)
{
    return static_cast<int>(
        std::ranges::count_if(actor.runs, [](const Run& run) { return run.status().phase == Phase::Holding; }));
}

std::size_t indexOf(const Actor& actor, const Run* run)
{
    return static_cast<std::size_t>(run - actor.runs.data());
}

} // namespace

World::World(Setup setup) : m_setup(std::make_shared<const Setup>(completed(std::move(setup))))
{
    const auto recipe = m_setup->recipe;
    const bool isSemaphore = recipe == Recipe::Semaphore || recipe == Recipe::SemaphoreMutex;
    const auto mode = isSemaphore || isReentrant(recipe) ? zk::CreateMode::Container : zk::CreateMode::Persistent;
    Notifications none;
    for (const auto& path : m_setup->paths) {
        m_server.apply(0, zk::Request::create(path, {}, mode), none);
        for (const auto directory : {locks::gateDirectory, locks::leaseDirectory})
            if (isSemaphore)
                m_server.apply(0, zk::Request::create(zk::childPath(path, directory), {}, mode), none);
    }
    for (int client = 0; client < m_setup->clients; ++client)
        m_actors.push_back(std::make_shared<Actor>(Actor{static_cast<zk::SessionId>(client + 1)}));
}

bool World::allows(const Move& move) const
{
    if (move.client >= size() || move.lock >= setup().paths.size() ||
        (move.mode == Mode::Shared && !hasReaders(setup().recipe)))
        return false;
    const auto& client = actor(move.client);
    const bool running = client.life == Life::Running;
    const bool free = running && !client.waiting();
    const auto* busy = client.waiting() ? client.waiting() : client.holding();
    switch (move.kind) {
    case Kind::Acquire:
    case Kind::Try:
        // Upgrades are refused and downgrades arranged by the blocking layer, which is not part of the model.
        return free && !client.expired && std::ranges::none_of(client.runs, [&](const Run& run) {
                   return run.status().phase == Phase::Holding && run.lock == move.lock && run.mode() != move.mode;
               });
    case Kind::Release: return free && client.holding();
    case Kind::Write: return free && client.holding() && client.holding()->mode() == Mode::Exclusive;
    case Kind::Cancel: return running && client.waiting();
    case Kind::Apply: return !client.expired && !client.outbox.empty();
    case Kind::Deliver: return running && (client.expired || !client.inbox.empty());
    case Kind::Drop: return running && !client.expired && (busy || !client.isQuiet());
    case Kind::Crash: return client.life != Life::Crashed && (busy || !client.isQuiet());
    case Kind::Freeze: return running && busy;
    case Kind::Resume: return client.life == Life::Frozen;
    case Kind::Expire: return !client.expired && (busy || !running);
    case Kind::Remove: {
        const auto* node = busy ? m_server.find(busy->status().node) : nullptr;
        return node && node->stat.ephemeralOwner == client.session;
    }
    case Kind::Tick: return false;
    case Kind::Reap: break;
    }
    return move.client == 0 && m_server.reapable();
}

void World::play(const Move& move)
{
    m_server.advance(std::chrono::milliseconds(1));
    auto& client = edit(move.client);
    const int heldBefore = holdsOf(client);
    switch (move.kind) {
    case Kind::Acquire:
    case Kind::Try: acquire(client, move); break;
    case Kind::Release: release(client); break;
    case Kind::Cancel:
        client.step(indexOf(client, client.waiting()), Event::stop(locks::Outcome::Cancelled));
        break;
    case Kind::Write: write(client); break;
    case Kind::Apply: apply(client); break;
    case Kind::Deliver:
        if (client.expired)
            learnOfExpiry(client);
        else
            m_tally.wakeUps += client.receive();
        break;
    case Kind::Drop: drop(client); break;
    case Kind::Crash:
        client.life = Life::Crashed;
        client.inbox.clear();
        break;
    case Kind::Freeze: client.life = Life::Frozen; break;
    case Kind::Resume: client.life = Life::Running; break;
    case Kind::Expire: {
        m_server.advance(sessionTimeout);
        ++m_tally.expiries;
        client.expired = true;
        client.outbox.clear();
        client.inbox.clear();
        Notifications fired;
        m_server.close(client.session, fired);
        notify(fired);
        // A process that runs has given up by its own deadline before the server acts.
        if (client.life == Life::Running)
            learnOfExpiry(client);
        break;
    }
    case Kind::Remove: {
        auto& run = client.runs[indexOf(client, client.waiting() ? client.waiting() : client.holding())];
        run.removed = true;
        removeNode(run.status().node);
        break;
    }
    case Kind::Reap: removeNode(m_server.reapable()->path); break;
    case Kind::Tick: break;
    }
    m_tally.grants += holdsOf(client) > heldBefore;
}

void World::acquire(Actor& actor, const Move& move)
{
    for (auto& run : actor.runs) {
        if (isReentrant(setup().recipe) && run.lock == move.lock && run.status().phase == Phase::Holding) {
            ++run.depth;
            return;
        }
    }
    actor.runs.push_back({Specimen(makeAttempt(setup(), move, actor.runs.size()), setup().flaw), move.lock});
    actor.step(actor.runs.size() - 1, {Event::Kind::Start});
}

void World::release(Actor& actor)
{
    const auto run = indexOf(actor, actor.holding());
    if (--actor.runs[run].depth == 0)
        actor.step(run, Event::stop(locks::Outcome::Released));
}

void World::write(const Actor& actor)
{
    const auto token = actor.holding()->status().token;
    if (token >= m_highestToken || setup().capacity() > 1)
        ++m_tally.writes;
    else
        ++(setup().fencing ? m_tally.staleWritesRefused : m_tally.staleWritesTaken);
    m_highestToken = std::max(m_highestToken, token);
}

void World::apply(Actor& actor)
{
    auto message = *actor.outbox.front();
    actor.outbox.erase(actor.outbox.begin());
    Notifications fired;
    message.reply = m_server.apply(actor.session, message.action.request, fired);
    notify(fired);
    if (actor.life != Life::Crashed)
        actor.inbox.push_back(std::make_shared<const Message>(std::move(message)));
}

// On reconnecting, a client names the watches it knows of, and is told how things stand now for those that it
// missed.
void World::drop(Actor& actor)
{
    const auto lost = std::exchange(actor.inbox, {});
    actor.outbox.clear();
    m_server.dropWatches(actor.session);
    for (const auto& entry : actor.watches) {
        const auto& watch = entry.second;
        if (std::ranges::none_of(
                lost, [&](const auto& message) { return message->event && watch.isFiredBy(*message->event); })) {
            m_server.addWatch(watch);
            continue;
        }
        const auto change = !m_server.find(watch.path) ? zk::Change::Deleted
                            : watch.children           ? zk::Change::ChildrenChanged
                                                       : zk::Change::DataChanged;
        actor.inbox.push_back(
            std::make_shared<const Message>(Message{.event = zk::WatchEvent{change, watch.path}}));
    }
    actor.stepAll({Event::Kind::Disconnected});
}

void World::learnOfExpiry(Actor& actor)
{
    actor.stepAll({Event::Kind::Expired});
    actor.outbox.clear();
    actor.expired = false;
    actor.session += Setup::maxClients;
}

void World::removeNode(std::string path)
{
    Notifications fired;
    m_server.apply(0, zk::Request::remove(std::move(path)), fired);
    notify(fired);
}

void World::notify(const Notifications& fired)
{
    for (const auto& notification : fired) {
        const auto& listener = actor(clientOf(notification.session));
        // The library removes the watches of an attempt that has ended.
        const bool listens =
            std::ranges::any_of(listener.runs, [](const Run& run) { return run.status().phase != Phase::Done; });
        if (listens && listener.life != Life::Crashed)
            edit(clientOf(notification.session))
                .inbox.push_back(std::make_shared<const Message>(Message{.event = notification.event}));
    }
}

Actor& World::edit(std::size_t client)
{
    auto& shared = m_actors[client];
    if (shared.use_count() > 1)
        shared = std::make_shared<Actor>(*shared);
    return *shared;
}

std::vector<Move> World::moves() const
{
    std::vector<Move> allowed;
    for (std::uint8_t client = 0; client < size(); ++client) {
        for (int number = 0; number <= static_cast<int>(Kind::Reap); ++number) {
            const auto kind = static_cast<Kind>(number);
            const bool choosesLock = kind == Kind::Acquire || kind == Kind::Try;
            for (std::uint8_t lock = 0; lock < (choosesLock ? setup().paths.size() : 1); ++lock)
                for (const auto mode : {Mode::Exclusive, Mode::Shared})
                    if (const Move move{kind, client, lock, mode};
                        (choosesLock || mode == Mode::Exclusive) && allows(move))
                        allowed.push_back(move);
        }
    }
    return allowed;
}

std::optional<Move> World::nextTraffic(std::size_t favoured) const
{
    for (std::size_t i = 0; i < size(); ++i)
        for (const auto kind : {Kind::Apply, Kind::Deliver})
            if (const Move move{kind, static_cast<std::uint8_t>((favoured + i) % size())}; allows(move))
                return move;
    return {};
}

void World::settle()
{
    while (const auto move = nextTraffic())
        play(*move);
}

void World::appendState(std::string& key) const
{
    m_server.appendState(key);
    for (const auto& client : m_actors)
        client->appendState(key);
}

} // namespace lockscope::model
