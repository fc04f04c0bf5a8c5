#pragma once

#include "lockscope/analysis/contention/tally.h"

namespace lockscope::analysis::contention {

/// Chooses locks by their paths. An empty one chooses all.
using Selection = std::function<bool(const std::string& path)>;

/// What an owner cost others, and what it cost the owner, at all locks.
struct OwnerCost : Part {
    std::vector<Part> locks; ///< By the waiting that it caused there, most first.
};

/// Where the waiting of one period went.
struct Profile {
    /// The waiting at one lock, whichever row it is in.
    struct Single {
        std::string path;
        std::string family;
        Seconds waited;
    };

    Period period;
    std::vector<Period> gaps;
    Micros unseen{}; ///< Their total length.
    /// By their waiting, most first, and each one's owners by the waiting that they caused.
    std::vector<LockCost> locks;
    std::vector<OwnerCost> owners; ///< By the waiting that they caused, most first.
    std::vector<Single> singles;   ///< Only those at which anyone waited.
    Seconds waited{};

    /// As a share of the time that was seen. For waiting, that is the mean number of waiters.
    [[nodiscard]] double perSecond(Seconds total) const;
    [[nodiscard]] bool isAllGap() const { return !gaps.empty() && unseen == period.to - period.from; }
    /// How much of a part of the period was in no gap.
    [[nodiscard]] Seconds seenOf(Period part) const;
    /// The share of the period in which the lock was held. For a family, the mean of its members.
    [[nodiscard]] double utilisation(const LockCost& lock) const;
};

/// For a tally that has been given all the entries.
Profile profileOf(Tally& tally, const Book& book, const Selection& selection = {});
/// For a book that has its entries. `parts` is the length of each `overTime`.
Profile profileOf(const Book& book, Period period, const Selection& selection = {}, std::size_t parts = 0);

/// Makes one row of each family, but for the members that cost far more than their share.
Profile withFamiliesSummed(Profile profile);
/// The sums of whole families, costliest first, for a profile that still has a row for each lock.
std::vector<LockCost> familiesOf(const Profile& profile);

/// One row in two periods. They may differ in length, so both figures are mean numbers of waiters.
struct Change {
    std::string name;
    double before = 0;
    double after = 0;
};
/// An entry for each row of `after`, in its order, and then for those that cost something only before.
std::vector<Change> compareLocks(const Profile& before, const Profile& after);
std::vector<Change> compareOwners(const Profile& before, const Profile& after);

} // namespace lockscope::analysis::contention
