#pragma once

#include "lockscope/analysis/contention/book.h"
#include "lockscope/base/histogram.h"

#include <vector>

namespace lockscope::analysis::contention {

using Seconds = std::chrono::duration<double>;

/// What one owner did at one lock. The name is that of whichever of the two the list is not about.
struct Part {
    std::string name;
    /// Each moment of each wait is charged to whoever holds the lock then, in equal shares.
    Seconds caused{};
    Seconds waited{};
    Seconds holds{}; ///< Summed over its clients.
    Seconds busy{};  ///< The time in which at least one of its clients held.

    void add(const Part& other);
};

/// The costliest stretch in which a lock was neither granted nor released.
struct WorstStretch {
    std::string lock;
    Time from{};
    Time to{};
    Seconds waited{};

    /// Just before it ends, when its queue was longest.
    [[nodiscard]] Time moment() const { return std::max(from, to - std::chrono::milliseconds(1)); }
};

/// What a lock, or a family of them, cost in a period.
struct LockCost {
    std::string path;
    std::string family; ///< Empty unless it is a single lock that belongs to one.
    int members = 0;    ///< How many locks a family's row stands for. 0 for a single lock.
    bool waitersVisible = true;
    Recipe recipe = Recipe::Mutex;

    Seconds waited{}; ///< Summed over the clients, as is `holds`.
    Seconds holds{};
    Seconds busy{}; ///< The time in which anyone held. For a family, summed over its members.
    std::int64_t grants = 0;
    std::int64_t gaveUp = 0; ///< Waiters that left without having held.
    int mostWaiting = 0;
    int mostHolding = 0;
    /// Of the waits and the holds that ended in the period, and of the waits that still lasted at its end.
    Histogram waitTimes;
    Histogram holdTimes;
    WorstStretch worst;
    std::vector<Part> owners;
    /// Client-seconds in each equal part of the period. Empty if nobody waited, or if no parts were asked for.
    std::vector<double> overTime;

    /// Whether `waited` says nothing, because the waiters have no nodes.
    [[nodiscard]] bool isWaitUnknown() const { return !waitersVisible && waited.count() == 0; }
};

/// Sums entries up over a period, in memory that follows the number of accounts.
class Tally {
public:
    /// With `parts`, the period must have both its ends.
    explicit Tally(Period period, std::size_t parts = 0) : m_period(period), m_parts(parts) {}

    /// The book only has to name the entry's account.
    void add(const Entry& entry, const Book& book);
    /// Counts the turns that still last, and returns the locks that were in use and can cost anything.
    std::vector<LockCost> finish(const Book& book);

    /// The part of the period that the book covers.
    [[nodiscard]] Period periodIn(const Book& book) const;
    /// The stretches of it that count for nothing, earliest first. Call it after `finish`.
    [[nodiscard]] const std::vector<Period>& gaps() const { return m_gaps; }

private:
    /// A lock's own clocks, from which its accounts read what has passed since they last changed.
    struct Clocks {
        Micros seen{};
        double waitPerHolder = 0; ///< In microseconds.
    };
    struct LockSums {
        int waiting = 0;
        int holding = 0;
        Time last{};
        Clocks clocks;
        Micros waited{};
        Micros busy{};
        Time stretchBegan{};
        Micros waitedBeforeStretch{};
        std::vector<Time> waitingSince; ///< Earliest first.
        LockCost cost;
    };
    struct AccountSums {
        int waiting = 0;
        int holding = 0;
        Clocks readAt;
        double caused = 0;
        Micros waited{};
        Micros holds{};
        Micros busy{};
    };

    void advance(LockSums& lock, Time at) const;
    void spreadOverParts(LockSums& lock, Time at) const;
    void passGap(bool begins, Time at);
    static void endStretch(LockSums& lock);
    static void catchUp(AccountSums& account, const Clocks& clocks);
    static void followWaiters(LockSums& lock, const Entry& entry);
    static void count(LockCost& cost, const Entry& entry);

    const Period m_period;
    const std::size_t m_parts;
    std::vector<LockSums> m_locks;
    std::vector<AccountSums> m_accounts;
    std::optional<Time> m_gapBegan;
    std::vector<Period> m_gaps;
};

} // namespace lockscope::analysis::contention
