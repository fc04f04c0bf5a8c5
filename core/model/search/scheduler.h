#pragma once

#include "lockscope/model/search/bounds.h"

namespace lockscope::model {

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

/// Says which choices a search has in a state, and what follows from each.
class Scheduler {
public:
    Scheduler(const Setup& setup, const Bounds& bounds);

    /// The sets of clients that faults may strike, one for each start of a search.
    [[nodiscard]] std::vector<unsigned> exposures() const;
    [[nodiscard]] std::vector<Choice> choicesIn(const State& state) const;
    /// Plays the choice and all that follows from it without another. The moves are appended to `played`, up to
    /// one that throws ScriptError.
    void advance(State& state, const Choice& choice, std::vector<Move>* played) const;

private:
    [[nodiscard]] bool isDelayed(const State& state, std::size_t client) const;
    [[nodiscard]] bool mayStart(const State& state, std::size_t client) const;

    const Bounds m_bounds;
    const int m_clients;
    /// The library sends several requests at once. A script has one at a time, so a late message only keeps it
    /// waiting.
    const bool m_canDelay;
    const bool m_isSymmetric; ///< The recipe does not look at names, so one client is as good as another.
};

} // namespace lockscope::model
