#include "lockscope/model/explorer.h"

#include "lockscope/model/scheduler.h"

#include <QHashFunctions>

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace lockscope::model {
namespace {

using Kind = Move::Kind;

// A client that has made this many calls is run alone for a while, to find an endless loop before the search has
// spent its states on it.
constexpr int callsBeforeSuspicion = 8;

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
        : m_start(setup), m_bounds(std::move(bounds)), m_scheduler(setup, m_bounds)
    {
        for (const auto exposed : m_scheduler.exposures())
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
            for (const auto& choice : m_scheduler.choicesIn(state)) {
                auto next = state;
                m_scheduler.advance(next, choice, nullptr);
                admit(std::move(next), {state.origin, choice});
                if (m_breach)
                    return {.states = m_seen.size(), .breach = m_breach, .counterexample = movesToLast()};
            }
        }
        return {m_seen.size(), true, m_bounds.proofText(m_start.setup(), m_seen.size())};
    }

private:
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
                m_scheduler.advance(alone, {{Kind::Apply, client}}, nullptr);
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
            m_scheduler.advance(state, choice, &moves);
        return moves;
    }

    const World m_start;
    const Bounds m_bounds;
    const Scheduler m_scheduler;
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
