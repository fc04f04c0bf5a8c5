// The steps that a trial is made of.

#include "lockscope/sim/trial/table.h"

#include "lockscope/base/text.h"
#include "lockscope/locks/scheme.h"

namespace lockscope::sim::trial {

using namespace std::chrono_literals;
using analysis::talk::clientName;
using SeatState = Seat::State;

std::vector<std::size_t> Table::seat(std::size_t clients)
{
    constexpr auto timeToStart = 20s;
    std::vector<std::size_t> started;
    m_seats.resize(std::max(m_seats.size(), clients));
    for (std::size_t client = 0; client < m_seats.size(); ++client) {
        auto& seat = m_seats[client];
        if (seat.program && !seat.isSpent)
            continue;
        if (seat.program)
            crash(client);
        seat = {.route = m_ground.routeFor(client), .program = nullptr, .state = SeatState::Gone};
        hearMessages();
        seat.traffic = {};
        if (client >= clients)
            continue;
        seat.program = std::make_unique<Program>(m_options.command, m_options.folder, seat.route->connectString(),
                                                 Ground::lockPath);
        seat.state = SeatState::Starting;
        started.push_back(client);
    }
    if (!await(timeToStart, [this] { return clientsThatAre(SeatState::Starting).empty(); }))
        throw NeverReady(
            Text::tr("The program did not say \"ready\" within %1 s. It must print that word as a line of "
                     "its own on standard output, and flush it.")
                .arg(timeToStart.count()),
            m_seats[clientsThatAre(SeatState::Starting).front()].program->output());
    if (!started.empty())
        for (const auto& node : m_ground.lockNodes())
            m_standingNodes.insert(node.path);
    return started;
}

void Table::clear()
{
    for (auto& seat : m_seats) {
        seat.program.reset();
        seat.state = SeatState::Gone;
    }
    hearMessages();
    for (auto& seat : m_seats)
        endSessions(seat, seat.traffic.sessions());
    m_seats.clear();
    m_heardUpTo = m_ground.wiretap().latestNumber();
    m_standingNodes.clear();
    m_ground.clear();
}

void Table::beginRound(const QString& setting)
{
    hearMessages();
    m_roundBegan = m_heardUpTo;
    m_story = {setting};
    m_asks.clear();
    m_hasHadFault = m_hasHeldBack = false;
    m_wokenBy.clear();
}

void Table::ask(std::size_t client, Mode mode)
{
    auto& seat = m_seats[client];
    if (seat.state != SeatState::Idle || seat.isSpent)
        return;
    seat.state = SeatState::Waiting;
    seat.mode = mode;
    m_asks.emplace_back(client, mode);
    seat.hasPlace = false;
    seat.mustFollow.clear();
    for (const auto other : clientsThatAre(SeatState::Waiting))
        if (m_seats[other].hasPlace && locks::conflict(mode, m_seats[other].mode))
            seat.mustFollow.insert(other);
    const auto* line = mode == Mode::Shared ? "acquire read" : "acquire write";
    record(client, Text::tr("is told: %1").arg(line), Presence::Waiting);
    seat.traffic.expectRequests(m_clock.spent());
    seat.program->tell(line);
}

void Table::enter(std::size_t client, Mode mode)
{
    ask(client, mode);
    awaitEntry();
}

void Table::settle()
{
    // The order of a queue is held against the lock only if there is no doubt who came first.
    const Duration margin = m_options.isFair ? 150ms : 50ms;
    const auto began = m_clock.spent();
    for (auto& seat : m_seats)
        seat.traffic.forgetRepeats();
    const auto isCalm = [&](const Seat& seat) { return seat.isCalm(m_clock.spent(), margin); };
    if (!await(limit / 2,
               [&] { return m_clock.spent() - began >= margin && std::ranges::all_of(m_seats, isCalm); }))
        return;
    for (auto& seat : m_seats)
        seat.hasPlace |=
            seat.state == SeatState::Waiting && seat.traffic.hasJoined && !seat.heldSince && !m_hasHadFault;
}

void Table::awaitEntry()
{
    const auto isOver = [this] {
        return !clientsThatAre(SeatState::Inside).empty() || !clientsThatAre(SeatState::Stale).empty() ||
               clientsThatAre(SeatState::Waiting).empty();
    };
    if (!await(limit, isOver))
        failAsStuck(clientsThatAre(SeatState::Waiting).front());
}

void Table::release(std::size_t client)
{
    auto& seat = m_seats[client];
    if (seat.state != SeatState::Inside && seat.state != SeatState::Stale)
        return;
    const bool wasStale = seat.state == SeatState::Stale;
    seat.state = SeatState::Releasing;
    m_wokenBy.clear();
    record(client, Text::tr("is told: %1").arg("release"), Presence::Idle);
    seat.program->tell("release");
    if (await(wasStale ? limit / 3 : limit, [&] { return seat.state != SeatState::Releasing; }))
        return;
    // A client that has lost the lock may think that it has nothing to release.
    if (!wasStale)
        throw Failure{Property::Progress,
                      {Text::tr("%1 is told to release, and has not answered after %2 s.")
                           .arg(clientName(client))
                           .arg(limit.count())}};
    seat.state = SeatState::Idle;
}

void Table::drain(bool isLastOutFirst)
{
    while (true) {
        awaitEntry();
        if (const auto stale = clientsThatAre(SeatState::Stale); !stale.empty()) {
            release(stale.front());
            continue;
        }
        if (clientsThatAre(SeatState::Inside).empty())
            return;
        // The holder stays until the others have had the time to come in wrongly.
        if (!clientsThatAre(SeatState::Waiting).empty())
            settle();
        auto inside = clientsThatAre(SeatState::Inside);
        std::ranges::sort(inside, {}, [this](std::size_t client) { return m_seats[client].entryNumber; });
        if (!inside.empty())
            release(isLastOutFirst ? inside.back() : inside.front());
    }
}

void Table::endRound()
{
    for (std::size_t client = 0; client < m_seats.size(); ++client)
        heal(client);
    drain();
    for (std::size_t client = 0; m_hasHadFault && client < m_seats.size(); ++client) {
        ask(client);
        drain();
    }
    // A library may delete its node in the background, once it has connected again.
    auto orphans = orphanSentences();
    for (auto waited = 0ms; !orphans.isEmpty() && waited < limit; waited += 100ms) {
        await(100ms, [] { return false; });
        orphans = orphanSentences();
    }
    if (!orphans.isEmpty())
        throw Failure{Property::NoOrphan, orphans};
}

void Table::linger(Duration length)
{
    m_hasHadFault = true;
    // The program's own timeouts keep real time.
    const auto end = zk::Clock::now() + length;
    await(length, [&] { return zk::Clock::now() >= end; });
}

void Table::crash(std::size_t client)
{
    auto& seat = m_seats[client];
    if (seat.state == SeatState::Gone)
        return;
    m_hasHadFault = true;
    record(client, Text::tr("crashes"), Presence::Crashed, true);
    seat.route->refuse();
    seat.program.reset();
    seat.state = SeatState::Gone;
    hearMessages();
    record(client, Text::tr("its session expires"), Presence::Crashed, true);
    endSessions(seat, seat.traffic.sessions());
}

void Table::expire(std::size_t client)
{
    auto& seat = m_seats[client];
    const bool holds = isInside(client);
    m_hasHadFault = seat.isSpent = true;
    record(client, Text::tr("its session expires"), holds ? Presence::FrozenInside : Presence::Waiting, true);
    endSessions(seat, seat.traffic.sessions());
    if (!holds) {
        await(limit / 2, [&] { return seat.traffic.knowsOfExpiry || seat.state != SeatState::Waiting; });
        return;
    }
    // It cannot know yet, so no lock is to blame if the next client enters beside it.
    seat.state = SeatState::Idle;
    awaitEntry();
    if (seat.state == SeatState::Idle)
        seat.state = SeatState::Stale;
}

bool Table::awaitLost(std::size_t client)
{
    const auto& seat = m_seats[client];
    const auto hasAnswered = [&] { return seat.hasSaidLost || seat.state == SeatState::Gone; };
    await(limit / 2, [&] { return hasAnswered() || seat.traffic.knowsOfExpiry; });
    return await(1s, hasAnswered);
}

void Table::holdRequest(std::size_t client, int skip)
{
    m_hasStruck = false;
    m_seats[client].route->holdRequest({.ops = {}, .skip = skip});
}

void Table::loseReply(std::size_t client, int skip)
{
    m_hasStruck = false;
    m_seats[client].route->loseReply({.ops = {}, .skip = skip, .cutsAfterLoss = true});
}

bool Table::heal(std::size_t client)
{
    auto& seat = m_seats[client];
    if (seat.state == SeatState::Gone)
        return m_hasStruck;
    mindConnection(client);
    if (seat.heldSince)
        seat.traffic.expectRequests(m_clock.spent());
    seat.heldSince.reset();
    seat.route->heal();
    return m_hasStruck;
}

} // namespace lockscope::sim::trial
