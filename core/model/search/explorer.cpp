#include "lockscope/model/search/explorer.h"

#include "lockscope/base/text.h"
#include "lockscope/model/search/scheduler.h"

#include <QHashFunctions>

#include <algorithm>
#include <deque>
#include <span>
#include <unordered_set>

namespace lockscope::model {
namespace {

using Kind = Move::Kind;

// A client that has made this many calls is run alone for a while, to find an endless loop before the search has
// spent its states on it.
constexpr int callsBeforeSuspicion = 8;
// A broken script can have no end of states, and each of its errors can take a good part of a second.
constexpr std::size_t statesAfterFailure = 60'000;
constexpr int maxErrors = 10;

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

    Exploration run(const std::stop_token& stop, const SearchProgress& onProgress)
    {
        for (std::size_t expanded = 1; !m_frontier.empty() && !isOver(); ++expanded, m_frontier.pop_front()) {
            if (stop.stop_requested())
                break;
            if (onProgress && expanded % 1024 == 0)
                onProgress(m_seen.size());
            expand(m_frontier.front());
        }
        m_result.states = m_seen.size();
        m_result.setup.keepsVariables = true;
        m_result.exhausted = m_frontier.empty() && !m_result.breach;
        if (m_result.exhausted)
            m_result.proof = m_bounds.proofText(m_start.setup(), m_seen.size());
        return m_result;
    }

private:
    [[nodiscard]] bool isOver() const
    {
        return m_result.isFinal() || m_seen.size() >= m_maxStates || m_errors >= maxErrors;
    }

    void expand(const State& state)
    {
        for (const auto& choice : m_scheduler.choicesIn(state)) {
            auto next = state;
            if (advance(next, state.origin, {&choice, 1}))
                admit(std::move(next), {state.origin, choice});
            if (m_result.isFinal())
                return;
        }
    }

    /// `choices` lead on from the origin, and all but the last have been played. This plays the last.
    /// Returns false if the script fails there.
    bool advance(State& state, std::size_t origin, std::span<const Choice> choices)
    {
        try {
            m_scheduler.advance(state, choices.back(), nullptr);
            return true;
        } catch (const script::ScriptError& error) {
            ++m_errors;
            if (note({Property::NoError, {}}, origin, choices))
                m_result.error = error;
            return false;
        }
    }

    void admit(State state, const Origin& origin)
    {
        m_key.assign({static_cast<char>(state.faultsLeft), static_cast<char>(state.exposed)});
        state.world.appendState(m_key, m_bounds.demands);
        if (!m_seen.emplace(std::hash<std::string>()(m_key), qHashBits(m_key.data(), m_key.size(), 1)).second)
            return;
        state.origin = m_origins.size();
        m_origins.push_back(origin);
        for (const auto& breach : findBreaches(state.world, m_bounds.demands))
            note(breach, state.origin, {});
        const auto client = origin.choice.move.client;
        if (const int calls = state.world.actor(client).callsSoFar();
            calls > 0 && calls % callsBeforeSuspicion == 0) {
            std::vector<Choice> alone;
            for (auto next = state; next.world.allows({Kind::Apply, client}) && !isOver();) {
                alone.push_back({{Kind::Apply, client}});
                if (!advance(next, state.origin, alone))
                    return;
            }
        }
        m_frontier.push_back(std::move(state));
    }

    /// Keeps the breach, and returns true, if it is the worst so far.
    bool note(const Breach& breach, std::size_t origin, std::span<const Choice> laterChoices)
    {
        if (m_bounds.only.value_or(breach.property) != breach.property || m_result.isFinal() ||
            !m_result.isMilderThan(breach))
            return false;
        m_result.breach = breach;
        m_result.error.reset();
        m_result.counterexample = movesTo(origin, laterChoices);
        m_maxStates = std::min(m_maxStates, m_seen.size() + statesAfterFailure);
        return true;
    }

    [[nodiscard]] std::vector<Move> movesTo(std::size_t origin, std::span<const Choice> laterChoices) const
    {
        std::deque<Choice> choices(laterChoices.begin(), laterChoices.end());
        for (; m_origins[origin].previous != origin; origin = m_origins[origin].previous)
            choices.push_front(m_origins[origin].choice);
        State state{m_start, m_bounds.faults, m_origins[origin].exposed};
        std::vector<Move> moves;
        try {
            for (const auto& choice : choices)
                m_scheduler.advance(state, choice, &moves);
        } catch (const script::ScriptError&) {
            // That is the failure to which these moves lead.
        }
        return moves;
    }

    const World m_start;
    const Bounds m_bounds;
    const Scheduler m_scheduler;
    std::deque<State> m_frontier;
    std::deque<Origin> m_origins;
    std::unordered_set<Fingerprint, FirstHalf> m_seen;
    Exploration m_result{.setup = m_start.setup()};
    std::size_t m_maxStates = m_bounds.maxStates;
    int m_errors = 0;
    std::string m_key;
};

} // namespace

QString Exploration::failureText() const
{
    if (!error)
        return Text::tr("%1: %2").arg(breach->title(), breach->text());
    if (error->line == 0)
        return Text::tr("The next step makes the script fail: %1").arg(error->cause);
    return Text::tr("The next step makes the script fail at line %1: %2").arg(error->line).arg(error->cause);
}

bool Exploration::isFinal() const
{
    // The library's flaws are put in on purpose, and their first failure is the one that they are meant to show.
    return breach && (breach->property == Property::Exclusion || !setup.script);
}

Exploration explore(Setup setup, const Bounds& bounds, const std::stop_token& stop,
                    const SearchProgress& onProgress)
{
    setup.keepsVariables = false;
    return Search(setup, bounds.with(setup)).run(stop, onProgress);
}

} // namespace lockscope::model
