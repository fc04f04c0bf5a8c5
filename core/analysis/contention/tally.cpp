#include "lockscope/analysis/contention/tally.h"

#include <algorithm>

namespace lockscope::analysis::contention {

void Part::add(const Part& other)
{
    caused += other.caused;
    waited += other.waited;
    holds += other.holds;
    busy += other.busy;
}

void Tally::advance(LockSums& lock, Time at) const
{
    if (at > lock.last && !m_gapBegan && lock.waiting + lock.holding > 0) {
        const auto passed = at - lock.last;
        lock.clocks.seen += passed;
        lock.waited += passed * lock.waiting;
        lock.cost.mostWaiting = std::max(lock.cost.mostWaiting, lock.waiting);
        lock.cost.mostHolding = std::max(lock.cost.mostHolding, lock.holding);
        if (lock.holding > 0) {
            lock.busy += passed;
            lock.clocks.waitPerHolder += static_cast<double>(passed.count()) * lock.waiting / lock.holding;
        }
        if (m_parts > 0 && lock.waiting > 0)
            spreadOverParts(lock, at);
    }
    lock.last = at;
}

void Tally::spreadOverParts(LockSums& lock, Time at) const
{
    auto& parts = lock.cost.overTime;
    parts.resize(m_parts);
    const double width = Seconds(m_period.to - m_period.from).count() / static_cast<double>(m_parts);
    const double from = Seconds(lock.last - m_period.from).count() / width;
    const double to = Seconds(at - m_period.from).count() / width;
    for (auto part = static_cast<std::size_t>(from); part < m_parts && static_cast<double>(part) < to; ++part) {
        const auto edge = static_cast<double>(part);
        parts[part] += (std::min(to, edge + 1) - std::max(from, edge)) * width * lock.waiting;
    }
}

void Tally::endStretch(LockSums& lock)
{
    auto& worst = lock.cost.worst;
    if (const Seconds waited = lock.waited - lock.waitedBeforeStretch; waited > worst.waited) {
        worst.from = lock.stretchBegan;
        worst.to = lock.last;
        worst.waited = waited;
    }
    lock.stretchBegan = lock.last;
    lock.waitedBeforeStretch = lock.waited;
}

void Tally::catchUp(AccountSums& account, const Clocks& clocks)
{
    const auto passed = clocks.seen - account.readAt.seen;
    account.waited += passed * account.waiting;
    if (account.holding > 0) {
        account.holds += passed * account.holding;
        account.busy += passed;
        account.caused += (clocks.waitPerHolder - account.readAt.waitPerHolder) * account.holding;
    }
    account.readAt = clocks;
}

void Tally::followWaiters(LockSums& lock, const Entry& entry)
{
    auto& since = lock.waitingSince;
    if (entry.after == Standing::Waiting) {
        since.push_back(entry.at);
    } else if (entry.before == Standing::Waiting) {
        // A wait whose start was not seen is among the oldest.
        const auto began = entry.lasted ? entry.at - *entry.lasted : Time::min();
        since.erase(std::min(std::ranges::lower_bound(since, began), since.end() - 1));
    }
}

void Tally::count(LockCost& cost, const Entry& entry)
{
    if (entry.after == Standing::Holding)
        ++cost.grants;
    else if (entry.endsTurn(Standing::Waiting))
        ++cost.gaveUp;
    if (entry.lasted)
        (entry.before == Standing::Holding ? cost.holdTimes : cost.waitTimes).add(*entry.lasted);
}

void Tally::passGap(bool begins, Time at)
{
    for (auto& lock : m_locks)
        advance(lock, at);
    if (m_gapBegan && at > *m_gapBegan)
        m_gaps.push_back({*m_gapBegan, at});
    m_gapBegan = begins ? std::optional(at) : std::nullopt;
}

void Tally::add(const Entry& entry, const Book& book)
{
    if (entry.at > m_period.to)
        return;
    const auto at = std::max(entry.at, m_period.from);
    if (entry.isGap())
        return passGap(entry.kind == Entry::Kind::GapBegins, at);
    const auto lockNumber = book.accounts[entry.account].lock;
    if (lockNumber >= m_locks.size())
        m_locks.resize(lockNumber + 1);
    if (entry.account >= m_accounts.size())
        m_accounts.resize(entry.account + 1);
    auto& lock = m_locks[lockNumber];
    auto& account = m_accounts[entry.account];

    advance(lock, at);
    catchUp(account, lock.clocks);
    const int holdersChange = entry.change(Standing::Holding);
    if (lock.waiting + lock.holding == 0 || (holdersChange != 0 && entry.kind == Entry::Kind::Move))
        endStretch(lock);
    lock.waiting += entry.change(Standing::Waiting);
    lock.holding += holdersChange;
    account.waiting += entry.change(Standing::Waiting);
    account.holding += holdersChange;
    followWaiters(lock, entry);
    if (entry.kind == Entry::Kind::Move && entry.at >= m_period.from)
        count(lock.cost, entry);
}

Period Tally::periodIn(const Book& book) const
{
    const auto from = std::max(m_period.from, book.begin);
    return {from, std::max(from, std::min(m_period.to, book.end))};
}

std::vector<LockCost> Tally::finish(const Book& book)
{
    passGap(false, periodIn(book).to);
    for (std::uint32_t number = 0; number < m_accounts.size(); ++number) {
        const auto names = book.accounts[number];
        auto& account = m_accounts[number];
        if (names.lock >= m_locks.size())
            continue;
        auto& lock = m_locks[names.lock];
        catchUp(account, lock.clocks);
        lock.cost.holds += account.holds;
        if (account.waited + account.holds > Micros(0))
            lock.cost.owners.push_back({book.owners[names.owner],
                                        std::chrono::duration<double, std::micro>(account.caused), account.waited,
                                        account.holds, account.busy});
    }

    std::vector<LockCost> costs;
    for (std::uint32_t number = 0; number < m_locks.size(); ++number) {
        auto& lock = m_locks[number];
        const auto& known = book.locks[number];
        auto& cost = lock.cost;
        if (!known.hasCost || (cost.owners.empty() && cost.grants + cost.gaveUp == 0))
            continue;
        endStretch(lock);
        // Otherwise a stuck lock, at which no wait ends, would seem to have the shortest.
        for (const auto since : lock.waitingSince)
            cost.waitTimes.add(lock.last - since);
        cost.path = cost.worst.lock = known.path;
        cost.waitersVisible = known.waitersVisible;
        cost.recipe = known.recipe;
        cost.waited = lock.waited;
        cost.busy = lock.busy;
        costs.push_back(std::move(cost));
    }
    return costs;
}

} // namespace lockscope::analysis::contention
