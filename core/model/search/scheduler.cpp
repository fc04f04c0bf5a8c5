#include "lockscope/model/search/scheduler.h"

#include <bit>

namespace lockscope::model {

using Kind = Move::Kind;

Scheduler::Scheduler(const Setup& setup, const Bounds& bounds)
    : m_bounds(bounds), m_clients(setup.clients), m_canDelay(!setup.script),
      m_isSymmetric(bounds.reduce && !setup.script && setup.flaw != Flaw::SortByName)
{
}

std::vector<unsigned> Scheduler::exposures() const
{
    // Delays multiply the states, so each start chooses the few clients that faults may strike.
    const int victims = m_canDelay || m_bounds.faults == 0 ? std::min(m_bounds.faults, m_clients) : m_clients;
    std::vector<unsigned> sets;
    for (unsigned exposed = 0; exposed < 1U << m_clients; ++exposed)
        if (std::popcount(exposed) == victims && (!m_isSymmetric || exposed < 1U << victims))
            sets.push_back(exposed);
    return sets;
}

/// Whether it is a choice when this client gets its messages. A delivery touches only its own client, so its
/// moment matters only if a fault can come between.
bool Scheduler::isDelayed(const State& state, std::size_t client) const
{
    return m_canDelay && (!m_bounds.reduce || state.isExposed(client));
}

/// Of two clients that differ only in their names, the first starts first.
bool Scheduler::mayStart(const State& state, std::size_t client) const
{
    const bool hasTwin = m_isSymmetric && client > 0 && state.isExposed(client - 1) == state.isExposed(client);
    const auto& actor = state.world.actor(client);
    if (actor.acquires == 0)
        return !hasTwin || state.world.actor(client - 1).acquires > 0;
    const int nested = m_bounds.reentrant && client == 0 && actor.acquires > 1 ? 1 : 0;
    return !actor.isBusy() && actor.acquires - nested < m_bounds.turns;
}

std::vector<Choice> Scheduler::choicesIn(const State& state) const
{
    const auto& world = state.world;
    std::vector<Choice> choices;
    const auto offer = [&](bool isWanted, Choice choice) {
        if (isWanted && world.allows(choice.move))
            choices.push_back(choice);
    };
    for (std::uint8_t client = 0; client < world.size(); ++client) {
        const auto& actor = world.actor(client);
        const bool starts = mayStart(state, client);
        const bool nestsNext = m_bounds.reentrant && client == 0 && actor.acquires == 1 && actor.isInside();
        const bool writesNext = m_bounds.demands.safeWrites && world.allows({Kind::Write, client});
        offer(starts || nestsNext, {{Kind::Acquire, client, nestsNext ? actor.mode : Mode::Exclusive}});
        offer(starts && m_bounds.readers, {{Kind::Acquire, client, Mode::Shared}});
        offer(true, {{Kind::Apply, client}});
        offer(isDelayed(state, client), {{Kind::Deliver, client}});
        offer(writesNext, {{Kind::Write, client}});
        offer(!nestsNext && !writesNext, {{Kind::Release, client}});
        offer(true, {{Kind::Resume, client}});
    }
    if (state.faultsLeft == 0)
        return choices;
    for (std::uint8_t client = 0; client < world.size(); ++client) {
        if (!state.isExposed(client))
            continue;
        const auto& actor = world.actor(client);
        const bool tries = m_bounds.includes(FaultKind::Cancel) && mayStart(state, client);
        offer(m_bounds.includes(FaultKind::Crash), {{Kind::Crash, client}, true});
        offer(m_bounds.includes(FaultKind::LoseReply) && !m_canDelay, {{Kind::Drop, client}, true, true});
        offer(m_bounds.includes(FaultKind::LoseReply), {{Kind::Drop, client}, true});
        offer(m_bounds.includes(FaultKind::Cancel), {{Kind::Cancel, client}, true});
        offer(tries, {{Kind::Try, client}, true});
        offer(tries && m_bounds.readers, {{Kind::Try, client, Mode::Shared}, true});
        offer(m_bounds.includes(FaultKind::Delete), {{Kind::Remove, client}, true});
        offer(m_bounds.includes(FaultKind::Freeze) && actor.isInside() && actor.task == Actor::Task::None,
              {{Kind::Freeze, client}, true});
    }
    offer(m_bounds.includes(FaultKind::Delete), {{Kind::Reap}, true});
    return choices;
}

void Scheduler::advance(State& state, const Choice& choice, std::vector<Move>* played) const
{
    auto& world = state.world;
    const auto play = [&](const Move& move) {
        if (!world.allows(move))
            return false;
        world.play(move);
        if (played)
            played->push_back(move);
        return true;
    };
    const auto client = choice.move.client;
    if (choice.isAppliedFirst)
        play({Kind::Apply, client});
    play(choice.move);
    // The session expires at once. A later expiry is covered by the schedules in which the fault comes later.
    if (choice.move.kind == Kind::Crash || choice.move.kind == Kind::Freeze)
        play({Kind::Expire, client});
    // A frozen process carries on before it hears the news.
    if (choice.move.kind == Kind::Resume)
        play({Kind::Write, client});
    state.faultsLeft -= choice.isFault;
    if (state.faultsLeft == 0)
        state.exposed = 0;
    for (std::size_t i = 0; i < world.size(); ++i) {
        const auto receiver = static_cast<std::uint8_t>((client + i) % world.size());
        while (!isDelayed(state, receiver) && play({Kind::Deliver, receiver})) {
        }
    }
}

} // namespace lockscope::model
