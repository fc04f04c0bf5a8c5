#include "lockscope/model/explorer.h"

#include <QHashFunctions>

#include <algorithm>
#include <bit>
#include <deque>
#include <unordered_set>

namespace lockscope::model {
namespace {

using Kind = Move::Kind;

// A client that has made this many calls is run alone for a while, to find an endless loop before the search has
// spent its states on it.
constexpr int callsBeforeSuspicion = 8;

/// One decision of the scheduler.
struct Choice {
    Move move{};
    bool isFault = false;
    bool isAppliedFirst = false; ///< For a lost reply: the server has carried out the request.
};

struct State {
    World world;
    int faultsLeft = 0;
    unsigned exposed = 0; ///< The clients that faults may strike, as bits.
    std::size_t origin = 0;

    [[nodiscard]] bool isExposed(std::size_t client) const { return (exposed >> client & 1U) != 0; }
};

/// How a state was first reached. A starting state is its own `previous`.
struct Origin {
    std::size_t previous = 0;
    Choice choice{};
    unsigned exposed = 0;
};

/// Two independent 64-bit hashes stand for a state.
using Fingerprint = std::pair<std::size_t, std::size_t>;
struct FirstHalf {
    std::size_t operator()(const Fingerprint& fingerprint) const { return fingerprint.first; }
};

class Search {
public:
    Search(const Setup& setup, Bounds bounds)
        : m_start(setup), m_bounds(std::move(bounds)), m_canDelay(!setup.script),
          m_isSymmetric(m_bounds.reduce && !setup.script && setup.flaw != Flaw::SortByName)
    {
        // Delays multiply the states, so each start chooses the few clients that faults may strike.
        const int victims =
            m_canDelay || m_bounds.faults == 0 ? std::min(m_bounds.faults, setup.clients) : setup.clients;
        for (unsigned exposed = 0; exposed < 1U << setup.clients; ++exposed)
            if (std::popcount(exposed) == victims && (!m_isSymmetric || exposed < 1U << victims))
                admit({m_start, m_bounds.faults, exposed}, {.previous = m_origins.size(), .exposed = exposed});
    }

    Exploration run(const std::stop_token& stop, const std::function<void(std::size_t)>& onProgress)
    {
        for (std::size_t expanded = 1; !m_frontier.empty(); ++expanded, m_frontier.pop_front()) {
            if (stop.stop_requested() || m_seen.size() >= m_bounds.maxStates)
                return {m_seen.size()};
            if (onProgress && expanded % 1024 == 0)
                onProgress(m_seen.size());
            const auto& state = m_frontier.front();
            for (const auto& choice : choicesIn(state)) {
                auto next = state;
                advance(next, choice, nullptr);
                admit(std::move(next), {state.origin, choice});
                if (m_breach)
                    return {.states = m_seen.size(), .breach = m_breach, .counterexample = movesToLast()};
            }
        }
        return {m_seen.size(), true, m_bounds.proofText(m_start.setup(), m_seen.size())};
    }

private:
    /// Whether it is a choice when this client gets its messages. A delivery touches only its own client, so its
    /// moment matters only if a fault can come between.
    [[nodiscard]] bool isDelayed(const State& state, std::size_t client) const
    {
        return m_canDelay && (!m_bounds.reduce || state.isExposed(client));
    }

    /// Of two clients that differ only in their names, the first starts first.
    [[nodiscard]] bool mayStart(const State& state, std::size_t client) const
    {
        const bool hasTwin = m_isSymmetric && client > 0 && state.isExposed(client - 1) == state.isExposed(client);
        return state.world.actor(client).acquires == 0 &&
               !(hasTwin && state.world.actor(client - 1).acquires == 0);
    }

    [[nodiscard]] std::vector<Choice> choicesIn(const State& state) const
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

    /// Plays the choice and all that follows from it without another. The moves are appended to `played`.
    void advance(State& state, const Choice& choice, std::vector<Move>* played) const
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

    void admit(State state, const Origin& origin)
    {
        m_key.assign({static_cast<char>(state.faultsLeft), static_cast<char>(state.exposed)});
        state.world.appendState(m_key, m_bounds.demands);
        if (!m_seen.emplace(std::hash<std::string>()(m_key), qHashBits(m_key.data(), m_key.size(), 1)).second)
            return;
        for (auto& breach : findBreaches(state.world, m_bounds.demands))
            if (!m_breach && m_bounds.only.value_or(breach.property) == breach.property)
                m_breach = std::move(breach);
        state.origin = m_origins.size();
        m_origins.push_back(origin);
        const auto client = origin.choice.move.client;
        if (const int calls = state.world.actor(client).callsSoFar();
            !m_breach && calls > 0 && calls % callsBeforeSuspicion == 0)
            for (auto alone = state; alone.world.allows({Kind::Apply, client});)
                advance(alone, {{Kind::Apply, client}}, nullptr);
        m_frontier.push_back(std::move(state));
    }

    [[nodiscard]] std::vector<Move> movesToLast() const
    {
        std::deque<Choice> choices;
        auto origin = m_origins.size() - 1;
        for (; m_origins[origin].previous != origin; origin = m_origins[origin].previous)
            choices.push_front(m_origins[origin].choice);
        State state{m_start, m_bounds.faults, m_origins[origin].exposed};
        std::vector<Move> moves;
        for (const auto& choice : choices)
            advance(state, choice, &moves);
        return moves;
    }

    const World m_start;
    const Bounds m_bounds;
    /// The library sends several requests at once. A script has one at a time, so a late message only keeps it
    /// waiting.
    const bool m_canDelay;
    const bool m_isSymmetric; ///< The recipe does not look at names, so one client is as good as another.
    std::deque<State> m_frontier;
    std::deque<Origin> m_origins;
    std::unordered_set<Fingerprint, FirstHalf> m_seen;
    std::optional<Breach> m_breach;
    std::string m_key;
};

} // namespace

Exploration explore(Setup setup, const Bounds& bounds, const std::stop_token& stop,
                    const std::function<void(std::size_t)>& onProgress)
{
    setup.keepsVariables = false;
    return Search(setup, bounds.with(setup)).run(stop, onProgress);
}

} // namespace lockscope::model
