#pragma once

#include "lockscope/analysis/contention/book.h"
#include "lockscope/analysis/turns/lock_history.h"
#include "lockscope/history/archive.h"
#include "lockscope/history/source.h"

namespace lockscope::history {

/// Loads a recording or a server's files, so that any moment of them can be shown. It needs no server.
class Replay {
public:
    struct Options {
        analysis::Rules rules{};
        /// A recording's own threshold takes the place of the default.
        Micros longHold = analysis::defaultLongHold;
        std::stop_token stop{};
        std::function<void(double)> onProgress{};
        /// With more turns than this, each lock has a timeline of its own.
        std::size_t maxTurnsForOneTimeline = 100'000;
    };
    static constexpr std::size_t maxChanges = 2000;
    static constexpr std::size_t activityBins = 1000;

    /// Throws FileError.
    Replay(const Source& source, const Options& options);
    explicit Replay(const QString& path) : Replay({path}, {}) {}
    ~Replay();

    [[nodiscard]] const Coverage& coverage() const { return m_coverage; }
    [[nodiscard]] const QString& source() const { return m_coverage.source; }
    [[nodiscard]] Time begin() const { return m_coverage.begin.value_or(Time()); }
    [[nodiscard]] Time end() const { return m_coverage.end; }
    [[nodiscard]] const QStringList& missingDialects() const { return m_coverage.missingDialects; }
    [[nodiscard]] bool wasCutShort() const;
    /// Of all locks, with the problems and the changes of leader, oldest first.
    [[nodiscard]] const std::vector<analysis::Incident>& incidents() const { return m_incidents; }
    /// How many clients joined a queue in each equal part of the period.
    [[nodiscard]] const std::vector<int>& activity() const { return m_activity; }
    [[nodiscard]] const analysis::contention::Book& contention() const { return m_contention; }
    /// When the next client joins, acquires or leaves the lock at that path, or any lock if the path is empty.
    [[nodiscard]] std::optional<Time> changeAfter(Time moment, const std::string& path = {}) const;
    [[nodiscard]] std::optional<Time> changeBefore(Time moment, const std::string& path = {}) const;

    /// The timeline of that lock. It also has the other locks, unless the history is long.
    [[nodiscard]] std::shared_ptr<const analysis::Timeline> timeline(const std::string& lock = {}) const;
    /// A threshold other than that of the options replaces a recording's own.
    analysis::SnapshotPointer snapshotAt(Time moment, Micros longHold = analysis::defaultLongHold);
    /// The last changes up to the moment, oldest first.
    const std::deque<analysis::LockChange>& changesUpTo(Time moment);

private:
    struct Cursor;

    void summarise(std::size_t maxTurnsForOneTimeline);
    void moveCursorTo(Time moment);
    void addFreeLocks(analysis::Snapshot& picture) const;

    const Micros m_longHold;
    Coverage m_coverage;
    analysis::ServerClock m_clock;
    const std::shared_ptr<Shelf> m_shelf = std::make_shared<Shelf>();
    std::shared_ptr<Archive> m_archive;
    analysis::Chronicle m_chronicle;
    std::vector<analysis::Incident> m_incidents;
    std::vector<int> m_activity;
    analysis::contention::Book m_contention;
    std::vector<analysis::LockPointer> m_freeLocks; ///< Sorted by path.
    bool m_hasOneTimeline = true;
    /// From the clients themselves, in a recording of a simulation.
    std::shared_ptr<analysis::Timeline> m_reported;
    mutable std::shared_ptr<const analysis::Timeline> m_timeline;
    mutable std::string m_lockOfTimeline;
    std::unique_ptr<Cursor> m_cursor;
};

} // namespace lockscope::history
