#pragma once

#include "lockscope/analysis/problems/problem_log.h"
#include "lockscope/analysis/turns/tracker.h"

#include <stop_token>

namespace lockscope::history {

/// A stretch of time that the files do not tell.
struct Gap {
    enum class Kind : std::uint8_t { Start, Middle, End };

    Kind kind = Kind::Middle;
    std::optional<Time> from{};
    std::optional<Time> to{};
    QString cause{};

    /// The cause, with the times.
    [[nodiscard]] QString text() const;
};

/// What a source covers, and how well.
struct Coverage {
    QString source; ///< The ensemble of a recording, or the server's folder.
    bool isFromServer = false;
    /// No turn is missing between the beginning and the end, and none is estimated.
    bool isExact = false;
    /// If only an excerpt of a recording was read, the beginning of the whole.
    std::optional<Time> beginOfWhole;
    std::optional<Time> begin;
    Time end{};
    /// A log of an ensemble holds proposals. Those from this time on may never have been committed.
    Time unconfirmedFrom = Time::max();
    std::vector<Gap> gaps;
    std::vector<Time> leaderChanges; ///< Only a server's files tell them.
    /// What else the reader of the result should know about the files, as sentences.
    QStringList remarks;
    /// Dialects that a recording names and that are not installed. Their paths are read without them.
    QStringList missingDialects;

    [[nodiscard]] bool isExcerpt() const { return beginOfWhole.has_value(); }
    /// The gaps that bear on the period, the remarks and the missing dialects, as sentences.
    [[nodiscard]] QStringList notes(Period period = {}) const;
    /// Null unless the moment lies between the two ends of a gap.
    [[nodiscard]] const Gap* gapAround(Time moment) const;
    void addGapsTo(analysis::Timeline& timeline) const;
};

class Playback;

struct PlaybackOptions {
    std::vector<std::string> roots{}; ///< Empty for all locks.
    analysis::Rules rules{};          ///< These win over a recording's own.
    std::optional<Micros> longHold{}; ///< So does this.
    Time until = Time::max();
    std::stop_token stop{};
    /// With the share that has been read, from 0 to 1.
    std::function<void(double)> onProgress{};

    analysis::TurnTracker::Listener listener{};
    std::function<void(const analysis::Activity&)> onActivity{};
    /// Called when a picture has given the starts of holds that began before playing did, or in a gap. They are in
    /// no step, so the tracker's journal does not hear of them.
    std::function<void(const Playback&)> onHoldsRestored{};
    analysis::ProblemLog* problems = nullptr; ///< It must outlive the playback.
};

/// Gives a tracker the edits that a reader finds in files, in order, and notes what the files cover.
class Playback {
public:
    explicit Playback(PlaybackOptions options);
    Playback(const Playback&) = delete;

    /// Moves to the time of the next step. False if that is past `until`, or if stop is requested. Each step gets
    /// a time of its own, at least a microsecond after the last, although a clock may stand still or go back.
    [[nodiscard]] bool reach(Time time);
    /// Ends the step. If it is not `live`, its edits happened at some earlier time.
    void commit(bool live, analysis::Step::Cause cause = analysis::Step::Cause::Unknown,
                zk::SessionId session = 0);
    /// The roots and rules that a recording was made with.
    void setSettings(std::vector<std::string> roots, analysis::Rules rules);
    void setRecordedLongHold(Micros threshold);
    /// Nothing is known from now until `endGap`. Does nothing inside a gap.
    void beginGap(const QString& cause);
    void endGap();
    /// The recorder lost its connection, or has caught up again.
    void setLink(bool isCurrent);
    /// For a gap at the start or at the end.
    void addGap(Gap gap) { coverage.gaps.push_back(std::move(gap)); }
    void reportProgress(double share) const;

    void setUntil(Time until);
    /// Whether playing has been cut off by `until` or by a stop request.
    [[nodiscard]] bool isOver() const { return m_hasPassedUntil || m_options.stop.stop_requested(); }
    [[nodiscard]] bool isInGap() const { return tracker.gapStart().has_value(); }
    [[nodiscard]] Time present() const { return coverage.end; }
    [[nodiscard]] const PlaybackOptions& options() const { return m_options; }
    [[nodiscard]] const std::vector<std::string>& recordedRoots() const { return m_recordedRoots; }
    [[nodiscard]] const analysis::Rules& recordedRules() const { return m_recordedRules; }

    /// The locks as they stand, without findings. Their ages count to `moment`, or to the start of a gap that
    /// lasts.
    [[nodiscard]] analysis::Snapshot picture(Time moment);

    analysis::Tracker tracker;
    analysis::Tree& tree = tracker.tree;
    Coverage coverage;

private:
    PlaybackOptions m_options;
    std::vector<std::string> m_recordedRoots;
    analysis::Rules m_recordedRules;
    bool m_hasPassedUntil = false;
    bool m_mayHaveMissedTurns = false;
};

/// Adds the findings, unless the picture is from inside a gap: then nothing is claimed to be stuck.
analysis::SnapshotPointer assessed(analysis::Snapshot picture, Micros longHold);

} // namespace lockscope::history
