#include "lockscope/model/explorer.h"

#include "lockscope/model/fingerprints.h"

#include <algorithm>
#include <bit>
#include <deque>

namespace lockscope::model {
namespace {

using Kind = Move::Kind;

struct State {
    World world;
    int faultsLeft = 0;
    /// The clients that faults may strike, as bits. Only for them does it matter when a message arrives, since a
    /// delivery touches nothing but its own client. The others get theirs at once.
    unsigned exposed = 0;
    std::size_t origin = 0;
};

struct Origin {
    std::size_t previous = 0;
    Move move{};
    unsigned exposed = 0;
};

bool isFault(Kind kind)
{
    return kind == Kind::Try || kind == Kind::Cancel || kind == Kind::Drop || kind == Kind::Crash ||
           kind == Kind::Remove || kind == Kind::Reap;
}

class Search {
public:
    Search(const Setup& setup, const Bounds& bounds) : m_start(setup), m_bounds(bounds)
    {
        const int victims = std::min(bounds.faults, setup.clients);
        for (unsigned exposed = 0; exposed < 1U << setup.clients; ++exposed)
            if (std::popcount(exposed) == victims && (!isSymmetric() || exposed < 1U << victims))
                admit({m_start, bounds.faults, exposed}, {.previous = m_origins.size(), .exposed = exposed});
    }

    Exploration run(const std::stop_token& stop, const std::function<void(std::size_t)>& onProgress)
    {
        for (std::size_t expanded = 1; !m_frontier.empty() && !m_breach; ++expanded) {
            if (stop.stop_requested() || m_seen.size() >= m_bounds.maxStates)
                return {m_seen.size()};
            if (onProgress && expanded % 4096 == 0)
                onProgress(m_seen.size());
            expand(m_frontier.front());
            m_frontier.pop_front();
        }
        return {m_seen.size(), !m_breach, m_breach,
                m_breach ? traceTo(m_origins.size() - 1) : std::vector<Move>()};
    }

private:
    /// Unless names decide, one client is as good as another.
    [[nodiscard]] bool isSymmetric() const { return m_bounds.reduce && m_start.setup().flaw != Flaw::SortByName; }

    [[nodiscard]] bool isWorthPlaying(const State& state, const Move& move) const
    {
        const auto& actor = state.world.actor(move.client);
        const auto isExposed = [&](int client) { return (state.exposed >> client & 1U) != 0; };
        if (isFault(move.kind) && (state.faultsLeft == 0 || (!isExposed(move.client) && move.kind != Kind::Reap)))
            return false;
        const auto locks = m_start.setup().paths.size();
        if (move.kind == Kind::Acquire || move.kind == Kind::Try) {
            const bool twinIsDue = isSymmetric() && move.client > 0 &&
                                   isExposed(move.client - 1) == isExposed(move.client) &&
                                   state.world.actor(move.client - 1U).runs.empty();
            return !twinIsDue && actor.runs.size() < locks &&
                   std::ranges::none_of(actor.runs, [&](const Run& run) { return run.lock == move.lock; });
        }
        if (move.kind == Kind::Release)
            return actor.runs.size() == locks;
        return move.isTraffic() || isFault(move.kind);
    }

    /// Plays the move and all that follows from it without a choice.
    void advance(State& state, const Move& move, std::vector<Move>* trace) const
    {
        const auto play = [&](const Move& next) {
            state.world.play(next);
            if (trace)
                trace->push_back(next);
        };
        play(move);
        // A crash that expires later is a client that is not scheduled for a while, and then crashes.
        if (move.kind == Kind::Crash)
            play({Kind::Expire, move.client});
        if (isFault(move.kind) && --state.faultsLeft == 0)
            state.exposed = 0;
        for (std::uint8_t client = 0; m_bounds.reduce && client < state.world.size(); ++client) {
            while ((state.exposed >> client & 1U) == 0 && state.world.allows({Kind::Deliver, client}))
                play({Kind::Deliver, client});
        }
    }

    void expand(const State& state)
    {
        for (const auto& move : state.world.moves()) {
            if (m_breach || !isWorthPlaying(state, move))
                continue;
            auto next = state;
            advance(next, move, nullptr);
            admit(std::move(next), {state.origin, move});
        }
    }

    void admit(State state, const Origin& origin)
    {
        m_key.assign({static_cast<char>(state.faultsLeft), static_cast<char>(state.exposed)});
        state.world.appendState(m_key);
        if (!m_seen.insert(m_key))
            return;
        state.origin = m_origins.size();
        m_origins.push_back(origin);
        m_breach = judge(state);
        m_frontier.push_back(std::move(state));
    }

    [[nodiscard]] std::optional<Breach> judge(const State& state) const
    {
        const auto& world = state.world;
        for (const auto& breach : {findClash(world), findOvertaking(world), findOrphan(world),
                                   world.nextTraffic() ? std::nullopt : findStuck(world)})
            if (breach && m_bounds.only.value_or(breach->property) == breach->property)
                return breach;
        return {};
    }

    [[nodiscard]] std::vector<Move> traceTo(std::size_t origin) const
    {
        std::deque<Move> choices;
        for (; m_origins[origin].previous != origin; origin = m_origins[origin].previous)
            choices.push_front(m_origins[origin].move);
        State state{m_start, m_bounds.faults, m_origins[origin].exposed};
        std::vector<Move> trace;
        for (const auto& move : choices)
            advance(state, move, &trace);
        return trace;
    }

    const World m_start;
    const Bounds m_bounds;
    std::deque<State> m_frontier;
    std::deque<Origin> m_origins;
    Fingerprints m_seen;
    std::optional<Breach> m_breach;
    std::string m_key;
};

} // namespace

Exploration explore(const Setup& setup, const Bounds& bounds, const std::stop_token& stop,
                    const std::function<void(std::size_t)>& onProgress)
{
    return Search(setup, bounds).run(stop, onProgress);
}

} // namespace lockscope::model
