// How a Table hears its clients, and judges what they say.

#include "lockscope/sim/trial/table.h"

#include "lockscope/analysis/talk/transcript.h"
#include "lockscope/base/text.h"
#include "lockscope/locks/scheme.h"
#include "lockscope/zk/error.h"

#include <poll.h>

namespace lockscope::sim::trial {

using namespace std::chrono_literals;
using analysis::talk::Breach;
using analysis::talk::clientName;
using analysis::talk::Message;
using SeatState = Seat::State;

bool Table::await(Duration longest, const std::function<bool()>& isDone)
{
    m_clock.tick();
    const auto began = m_clock.spent();
    while (true) {
        listen();
        if (isDone())
            return true;
        // The time that a client needed to connect again is not held against it.
        auto from = began;
        for (const auto& seat : m_seats)
            from = std::clamp(seat.traffic.connectedAt, from, began + longest);
        if (m_clock.spent() - from >= longest) {
            m_ground.checkServer();
            return false;
        }
    }
}

void Table::listen()
{
    if (m_stop.stop_requested())
        throw Error(Cause::Closed, Text::tr("The trial was stopped.").toStdString());
    std::vector<pollfd> outlets;
    for (const auto& seat : m_seats)
        if (seat.state != SeatState::Gone)
            for (const int descriptor : seat.program->descriptors())
                outlets.push_back({descriptor, POLLIN, 0});
    poll(outlets.data(), outlets.size(), 10);
    m_clock.tick();
    for (std::size_t client = 0; client < m_seats.size(); ++client) {
        const auto& seat = m_seats[client];
        const auto words = seat.state == SeatState::Gone ? std::vector<Program::Word>() : seat.program->listen();
        // A fault that made it say so must be known first.
        hearMessages();
        for (const auto word : words)
            hearWord(client, word);
        if (seat.state != SeatState::Gone && seat.program->exitCode())
            hearEnd(client);
        if (seat.state != SeatState::Gone)
            mindConnection(client);
    }
}

void Table::hearMessages()
{
    for (const auto& message : m_ground.wiretap().messagesAfter(m_heardUpTo)) {
        m_heardUpTo = message->number;
        const auto client = static_cast<std::size_t>(message->party);
        auto& seat = m_seats[client];
        seat.traffic.hear(*message, m_clock.spent());
        const auto text = [&] { return describe(*message, {Ground::lockPath}); };
        if (message->what == Message::What::LostReply) {
            m_hasHadFault = m_hasStruck = true;
            seat.cutSince = m_clock.spent();
            narrate(Text::tr("%1's connection breaks, and %2. The server has carried it out.")
                        .arg(clientName(client), text()));
        } else if (message->what == Message::What::Request && !message->isHousekeeping) {
            seat.traffic.lastRequest = message;
        } else if (message->what == Message::What::Event && seat.state == SeatState::Waiting &&
                   seat.mode == Mode::Exclusive && seat.hasPlace) {
            auto& woken = m_wokenBy[text().toStdString()];
            woken.insert(client);
            m_largestHerd = std::max(m_largestHerd, static_cast<int>(woken.size()));
        }
    }
}

void Table::hearWord(std::size_t client, Program::Word word)
{
    using Word = Program::Word;
    auto& seat = m_seats[client];
    const auto said = [&](const char* text, Presence presence) {
        record(client, Text::tr("says: %1").arg(text), presence);
    };
    const auto needFault = [&](const char* text) {
        said(text, Presence::Idle);
        seat.isSpent = true;
        if (!m_hasHadFault)
            throw Failure{
                Property::NoError,
                {Text::tr("%1 says \"%2\", although no fault has struck.").arg(clientName(client), text)}};
    };
    if (seat.state == SeatState::Starting) {
        if (word == Word::Ready)
            seat.state = SeatState::Idle;
    } else if (word == Word::Acquired) {
        said("acquired", seat.mode == Mode::Shared ? Presence::Reading : Presence::Writing);
        hearEntry(client);
    } else if (word == Word::Released && seat.state == SeatState::Releasing) {
        said("released", Presence::Idle);
        seat.state = SeatState::Idle;
    } else if (word == Word::Failed && (seat.state == SeatState::Waiting || seat.state == SeatState::Releasing)) {
        needFault("failed");
        seat.state = SeatState::Idle;
    } else if (word == Word::Lost && !seat.hasSaidLost && (seat.state == SeatState::Inside || seat.isSpent)) {
        needFault("lost");
        seat.hasSaidLost = true;
        if (seat.state == SeatState::Inside)
            seat.state = SeatState::Stale;
    }
}

void Table::hearEntry(std::size_t client)
{
    auto& seat = m_seats[client];
    if (seat.state != SeatState::Waiting)
        throw Failure{Property::NoError,
                      {Text::tr("%1 says \"acquired\", although it was not asked.").arg(clientName(client))}};
    for (const auto holder : clientsThatAre(SeatState::Inside))
        if (locks::conflict(seat.mode, m_seats[holder].mode))
            throw Failure{Property::Exclusion,
                          {Text::tr("%1 enters, although %2 still has the lock.")
                               .arg(clientName(client), clientName(holder)),
                           Breach{Property::Exclusion, {holder, client}}.text()}};
    for (const auto earlier : seat.mustFollow)
        if (m_options.isFair && !m_hasHadFault && isWaiting(earlier))
            throw Failure{Property::Order, {Breach{Property::Order, {client, earlier}}.text()}};
    for (auto& other : m_seats)
        other.mustFollow.erase(client);
    m_hasSeenPolling |= seat.hasPlace && !seat.traffic.hasHadEvent && !m_hasHadFault && !m_hasHeldBack;
    seat.state = SeatState::Inside;
    seat.entryNumber = ++m_entries;
}

void Table::hearEnd(std::size_t client)
{
    auto& seat = m_seats[client];
    const int code = seat.program->exitCode().value_or(0);
    if (seat.state == SeatState::Starting)
        throw NeverReady(Text::tr("The program ended with the code %1 before it said \"ready\".").arg(code),
                         seat.program->output());
    record(client, Text::tr("ends with the code %1").arg(code), Presence::Crashed, true);
    if (!m_hasHadFault)
        throw Failure{Property::NoError,
                      {Text::tr("%1 ends with the code %2, although no fault has struck.")
                           .arg(clientName(client))
                           .arg(code)}};
    seat.route->refuse();
    seat.state = SeatState::Gone;
    seat.isSpent = true;
    hearMessages();
    endSessions(seat, seat.traffic.sessions());
}

void Table::mindConnection(std::size_t client)
{
    // Libraries connect again within about two seconds.
    constexpr auto timeToReturn = 4s;
    constexpr auto longestHold = 2s;
    auto& seat = m_seats[client];
    if (!seat.heldSince && seat.route->conditions().holding) {
        seat.heldSince = m_clock.spent();
        m_hasStruck = m_hasHeldBack = true;
        record(client, Text::tr("its next request is held back"), Presence::Waiting, true);
    } else if (seat.heldSince && m_clock.spent() - *seat.heldSince > longestHold) {
        // Another client may need this one to go on.
        seat.route->heal();
        seat.heldSince.reset();
    }
    // After a lost reply the others go first, because that is when a repeated request does harm.
    const auto hasGoneFirst = [&](const Seat& other) {
        return &other == &seat || other.isCalm(m_clock.spent(), 50ms);
    };
    if (seat.cutSince &&
        m_clock.spent() - *seat.cutSince > (std::ranges::all_of(m_seats, hasGoneFirst) ? 100ms : 1000ms)) {
        seat.route->heal();
        seat.cutSince.reset();
    }
    // A session that its client has given up would expire. The trial does not wait for that.
    if (seat.state == SeatState::Idle || seat.traffic.isConnected())
        endSessions(seat, seat.traffic.sessionsAwayFor(timeToReturn, m_clock.spent()));
}

void Table::endSessions(Seat& seat, const std::vector<zk::SessionId>& sessions)
{
    for (const auto session : sessions) {
        seat.route->endSession(session);
        seat.traffic.forget(session);
    }
}

void Table::record(std::size_t client, const QString& text, Presence presence, bool isFault)
{
    m_ground.wiretap().hear({.what = isFault ? Message::What::Fault : Message::What::Action,
                             .party = static_cast<analysis::talk::Party>(client),
                             .text = text,
                             .presence = presence});
}

std::vector<std::size_t> Table::clientsThatAre(SeatState state) const
{
    std::vector<std::size_t> clients;
    for (std::size_t client = 0; client < m_seats.size(); ++client)
        if (m_seats[client].state == state)
            clients.push_back(client);
    return clients;
}

} // namespace lockscope::sim::trial
