#pragma once

#include "lockscope/analysis/locks/lock_index.h"

namespace lockscope::analysis {

class Tracker;

/// Is told of every step of a tracker, on the tracker's thread, so that it can be played back later.
class Journal {
public:
    virtual ~Journal() = default;

    /// The tree still lists the step's edits. A step may have none, and only bring new settings, a gap or the
    /// time.
    virtual void write(Tracker& tracker, const Step& step) = 0;
};

/// The one way from nodes to meaning. A source edits the tree and commits each step, and the tracker makes the
/// events, the turns and the views of the locks. It does no I/O, and does not know what kind of source it has.
class Tracker {
public:
    explicit Tracker(TurnTracker::Listener listener = {});
    Tracker(const Tracker&) = delete;

    /// With no roots, all locks are followed.
    void configure(std::vector<std::string> roots, Rules rules, Time at);
    /// The threshold of the locks that have no rule. A journal keeps it, so that the past is judged as it was
    /// live.
    void setLongHold(Micros threshold);
    /// Ends a step. If it is not `live`, its edits happened at some earlier time.
    void commit(Time at, bool live, Step::Cause cause = Step::Cause::Unknown, zk::SessionId session = 0);
    /// Nothing is seen from then until `endGap`. Each of the two does nothing if that is so already.
    void beginGap(Time at);
    void endGap(Time at);
    /// Adds an outage, or gives the end of the one that lasts.
    void noteOutage(Outage outage);
    /// Starts with the present state. Null stops the writing.
    void setJournal(std::shared_ptr<Journal> journal, Time at);
    /// For a journal that keeps only the data that a dialect reads. See `Tree::markAsRead`.
    void markReadNodes(Time at);
    /// The part of that which takes no longer for a long queue. The source must see to the rest soon.
    void markNewContenders();
    /// The locks as they stand, with their ages counted to that time, and without findings.
    Snapshot snapshot(Time at);

    [[nodiscard]] const std::vector<std::string>& roots() const { return turns.placer().roots(); }
    [[nodiscard]] const Rules& rules() const { return turns.placer().rules(); }
    [[nodiscard]] Micros longHold() const { return m_longHold; }
    /// Rises whenever the roots, the rules or the threshold are set.
    [[nodiscard]] int settingsVersion() const { return m_settingsVersion; }
    [[nodiscard]] const std::optional<Time>& gapStart() const { return m_gapStart; }
    [[nodiscard]] bool hasJournal() const { return m_journal != nullptr; }

    Tree tree;
    ServerClock clock;
    std::vector<Outage> outages; ///< The latest, oldest first.
    TurnTracker turns;
    LockIndex locks{tree, clock, turns};
    /// A source that knows the server's clock sets `clock` and clears this.
    bool learnsClock = true;
    /// A source that looks only once clears this, and saves the work.
    bool followsTurns = true;

private:
    void learnClock(const Step& step);
    void shortenOutage(const Step& step);
    void announce(LockChange change) const;

    const std::function<void(LockChange)> m_onChange;
    const std::function<void(bool, Time)> m_onGap;
    const std::function<void(Micros)> m_onLongHold;
    Micros m_longHold = defaultLongHold;
    std::shared_ptr<Journal> m_journal;
    std::optional<Time> m_gapStart;
    int m_settingsVersion = 0;
};

} // namespace lockscope::analysis
