#pragma once

#include "lockscope/analysis/contention/profile.h"

namespace lockscope::analysis::contention {

/// What one owner's clients do at a lock: each takes it, holds, and thinks until it comes back.
struct OwnerLoad {
    std::string owner; ///< Empty for the owners that are too many or too rare to have a load each.
    int clients = 1;
    double readShare = 0;
    double turnsPerSecond = 0;
    /// Equally likely times, shortest first, whose mean is that of the measured ones.
    std::vector<Seconds> holds;
    std::vector<Seconds> thinks;
};

/// The measured load of a lock or a family, in the terms of a simulation.
struct Load {
    std::string name;
    Period period; ///< From its first move to its last.
    Recipe recipe = Recipe::Mutex;
    int leases = 1;
    /// For a family, the number of equally popular locks at which its clients would meet as often.
    int keys = 1;
    std::vector<OwnerLoad> owners; ///< By the waiting that they caused, most first.
    double perSecond = 0;
    Micros medianWait{}; ///< Of those who were granted the lock.
};

/// Takes the selected locks for one. Throws Error if their load cannot be measured.
Load loadOf(const Book& book, Period period, const std::string& name, const Selection& selection);

/// The lock at this path, or else those that match it, with a star for any part of a name.
Selection lockOrFamily(const Book& book, const std::string& name);
Selection matching(const std::string& pattern);

} // namespace lockscope::analysis::contention
