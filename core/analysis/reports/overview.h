#pragma once

#include "lockscope/analysis/locks/snapshot.h"

/// The table of all locks, which the window and `lockctl top` both show.
namespace lockscope::analysis {

enum class OverviewColumn : std::uint8_t { Path, Finding, Holder, Held, Waiters, LongestWait, Turns, Queue, Kind };
inline constexpr int overviewColumns = 9;

struct OverviewOptions {
    std::string folder{}; ///< Empty for all locks.
    QString filter{};
    /// These two never hide a lock that has a finding.
    bool hideElections = false;
    bool hideFree = false;
    /// Text is sorted from A to Z, and all else with the worst first.
    OverviewColumn sortBy = OverviewColumn::Finding;
    bool reversed = false;
    /// If set, only this family's members are listed.
    std::string family{};
    bool foldsFamilies = true; ///< A filter or a family unfolds them too.

    bool operator==(const OverviewOptions&) const = default;
};

/// A lock, or a family of locks.
struct OverviewRow {
    /// What a family's members add up to.
    struct Family {
        int members = 0;
        int held = 0;
        int waiting = 0;
        int withFindings = 0;
        double turnsPerSecond = 0;
        LockPointer first; ///< In the order of the table. It stands for the family in the other columns.
    };

    std::string path;
    std::optional<Family> family{};
};

/// The rows to list, in order. A family stands where its first member would. The first few members that have
/// findings keep rows of their own.
std::vector<OverviewRow> overviewRows(const Snapshot& snapshot, const OverviewOptions& options);

/// The names for `--sort`, in the order of the columns.
QStringList overviewColumnIds();
QString overviewTitle(OverviewColumn column);
/// Empty for a lock that the snapshot does not have, apart from its path.
QString overviewCell(const Snapshot& snapshot, const OverviewRow& row, OverviewColumn column);

} // namespace lockscope::analysis
