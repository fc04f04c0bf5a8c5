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

    bool operator==(const OverviewOptions&) const = default;
};

/// The locks to list, in order.
std::vector<LockPointer> overviewRows(const Snapshot& snapshot, const OverviewOptions& options);

/// The names for `--sort`, in the order of the columns.
QStringList overviewColumnIds();
QString overviewTitle(OverviewColumn column);
/// For `snapshot.locks[index]`.
QString overviewCell(const Snapshot& snapshot, std::size_t index, OverviewColumn column);

} // namespace lockscope::analysis
