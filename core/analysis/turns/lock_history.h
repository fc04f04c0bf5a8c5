#pragma once

#include "lockscope/analysis/turns/past_turns.h"
#include "lockscope/analysis/turns/turn_tracker.h"
#include "lockscope/base/histogram.h"

namespace lockscope::analysis {

/// All that happened to one lock in a period.
struct LockHistory {
    static constexpr std::size_t maxIncidents = 100;

    /// What `PastTurn` leaves out.
    struct Detail {
        std::string node;
        zk::SessionId session;
        zk::SessionId deletedBy;
        Ending ending;
        bool hasOwner;
        bool isExact;
    };

    std::shared_ptr<const LockIdentity> identity;
    std::int64_t turnCount = 0;
    Histogram holds; ///< One for each grant.
    /// More than the longest hold, if the start or the end of one went unseen.
    Micros holdAtMost{};
    Histogram waits; ///< Also of those who never held.
    std::array<std::int64_t, endingCount> endings{};
    /// The longest hold, described as an incident would be. Its `at` is the grant.
    std::optional<Incident> longestHold;
    std::int64_t incidentCount = 0;
    std::vector<Incident> incidents; ///< The latest.

    PastTurns turns;
    std::vector<Detail> details; ///< By `PastTurn::number`.

    /// Adds the waits, the holds and marks for the incidents.
    void addTo(Timeline& timeline) const;
};

/// Sums turns up into the histories of their locks.
class Chronicle {
public:
    enum class Keep : std::uint8_t { Summaries, Turns, TurnsInDetail };
    struct Options {
        Keep keep = Keep::Summaries;
        /// Only turns that reach into this period count.
        Period period{};
        std::shared_ptr<Shelf> shelf{}; ///< For the turns.
    };

    explicit Chronicle(Options options) : m_options(std::move(options)) {}

    /// Adds each turn that a tracker ends.
    TurnTracker::Listener listener()
    {
        return {
            .onTurnEnded = [this](const TrackedLock& lock, const Turn& turn) { add(lock, turn, *turn.endedAt); },
            .onLongHold = [this](Micros threshold) { m_longHold = threshold; }};
    }
    /// Adds the turns that still last at the end, and puts the locks in order, worst first.
    void finish(TurnTracker& tracker, Time end);

    [[nodiscard]] const std::deque<LockHistory>& locks() const { return m_locks; }

private:
    void add(const TrackedLock& lock, const Turn& turn, Time until);
    void addHold(LockHistory& history, const Turn& turn, Time until) const;

    const Options m_options;
    Micros m_longHold = defaultLongHold;
    std::deque<LockHistory> m_locks;
    TextPool m_clients;
};

} // namespace lockscope::analysis
