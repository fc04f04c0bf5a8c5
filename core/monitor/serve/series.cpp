#include "lockscope/monitor/serve/series.h"

#include "lockscope/analysis/problems/deadlines.h"
#include "lockscope/base/text.h"

#include <QRegularExpression>

namespace lockscope::monitor {

using namespace analysis;

namespace {

/// A lock that is named "**" must not get the label of its root's group.
std::string labelOfLock(std::string_view path)
{
    auto label = labelOf(path);
    if (label.ends_with("/**"))
        label.replace(label.size() - 1, 1, R"(\\x2a)");
    return label;
}

} // namespace

/// Two series must never get one label. So a backslash that would look like the start of an escape is escaped too.
std::string labelOf(std::string_view path)
{
    static const QRegularExpression looksLikeEscape(R"(\\(?=[ux]))");
    const auto distinct = fromUtf8(path).replace(looksLikeEscape, R"(\x5c)").toStdString();
    auto label = escapeForDisplay(distinct, std::ssize(distinct) * 6);
    return label.replace('\\', R"(\\)").replace('"', R"(\")").toStdString();
}

void Series::add(const LockView& lock, const Snapshot& snapshot, Time at)
{
    ++locks;
    locksThatHideWaiters += !lock.dialect->waitersVisible && lock.waiting == 0;
    holders += lock.holding;
    waiters += lock.waiting;
    oldestWait = std::max(oldestWait, snapshot.clock.since(lock.oldestWaiterQueuedAt, at));
    forEachHolder(lock, [&](const Contender& holder) {
        const auto age = snapshot.heldFor(holder, at);
        longestHold = std::max(longestHold, age.most.value_or(age.least));
    });
}

std::string SeriesKeeper::groupOf(std::string_view path) const
{
    std::string_view highest = "/";
    for (; path != "/"; path = zk::parentPath(path))
        if (m_roots.contains(path))
            highest = path;
    return zk::childPath(m_roots.contains("/") ? "/" : highest, "**");
}

SeriesKeeper::KnownLock& SeriesKeeper::confirmed(const std::string& path)
{
    auto& lock = m_locks[path];
    if (lock.group)
        return lock;
    const int revision = m_families.revision();
    m_families.note(path);
    if (m_families.revision() != revision && m_countersByFamily.size() < m_maxPaths)
        regroupFamilies();
    const auto pattern = m_families.of(path);
    if (!pattern.empty() && m_countersByFamily.size() < m_maxPaths)
        m_countersByFamily.try_emplace(pattern);
    if (const auto family = m_countersByFamily.find(pattern); family != m_countersByFamily.end())
        lock.family = &*family;
    lock.group = &*m_countersByGroup.try_emplace(groupOf(path)).first;
    add(lock, std::exchange(lock.counters, {}));
    return lock;
}

/// A new family starts with what its members have counted so far.
void SeriesKeeper::regroupFamilies()
{
    std::set<const Sum*> newFamilies;
    for (auto& entry : m_locks) {
        const auto pattern = m_families.of(entry.first);
        if (pattern.empty() || !entry.second.group)
            continue;
        const auto [family, isNew] = m_countersByFamily.try_emplace(pattern);
        if (isNew)
            newFamilies.insert(&*family);
        auto& lock = entry.second;
        // What still lasts will end in the new family, so it must stop in the old one and begin there.
        const auto waiting = lock.counters.waited.lasting;
        const auto holding = lock.counters.held.lasting;
        if (lock.family)
            lock.family->second.add({.waited = beginningNow(-waiting), .held = beginningNow(-holding)});
        lock.family = &*family;
        if (newFamilies.contains(lock.family))
            lock.family->second.add(lock.counters);
        else
            lock.family->second.add({.waited = beginningNow(waiting), .held = beginningNow(holding)});
    }
}

void SeriesKeeper::Counters::add(const Counters& more)
{
    turns += more.turns;
    gaveUp += more.gaveUp;
    waited = {waited.lasting + more.waited.lasting, waited.offset + more.waited.offset};
    held = {held.lasting + more.held.lasting, held.offset + more.held.offset};
}

void SeriesKeeper::add(KnownLock& lock, const Counters& more)
{
    lock.counters.add(more);
    if (lock.group)
        lock.group->second.add(more);
    if (lock.family)
        lock.family->second.add(more);
}

void SeriesKeeper::advanceTo(Time at)
{
    const auto from = m_countedUntil.value_or(at);
    m_countedUntil = std::max(from, at);
    if (!m_isInGap)
        m_seenTime += *m_countedUntil - from;
}

void SeriesKeeper::count(const contention::Entry& entry, const contention::Book& book)
{
    using contention::Entry;
    using contention::Standing;
    const std::scoped_lock guard(m_mutex);
    advanceTo(entry.at);
    if (entry.isGap()) {
        m_isInGap = entry.kind == Entry::Kind::GapBegins;
        return;
    }
    const auto& described = book.locks[book.accounts[entry.account].lock];
    auto& lock = m_locks[described.path];
    lock.waiting += entry.change(Standing::Waiting);
    lock.holding += entry.change(Standing::Holding);
    const int waiting = described.hasCost ? lock.waiting : 0;
    const int busy = described.hasCost && lock.holding > 0 ? 1 : 0;
    add(lock, {.waited = beginningNow(waiting - lock.counters.waited.lasting),
               .held = beginningNow(busy - lock.counters.held.lasting)});
    if (entry.endsTurn(Standing::Holding))
        add(confirmed(described.path), {.turns = 1});
    if (entry.endsTurn(Standing::Waiting) && described.hasCost)
        add(confirmed(described.path), {.gaveUp = 1});
}

void SeriesKeeper::forgetGoneLocks(const Snapshot& snapshot)
{
    const std::scoped_lock guard(m_mutex);
    if (m_locks.size() <= snapshot.locks.size() + m_maxPaths)
        return;
    // The snapshot may be older than a lock that is in use.
    std::erase_if(m_locks, [&](const auto& entry) {
        return entry.second.waiting + entry.second.holding == 0 && !snapshot.indexOf(entry.first);
    });
}

std::vector<Series> SeriesKeeper::seriesOf(const Snapshot& snapshot, Time seenUntil)
{
    const std::scoped_lock guard(m_mutex);
    const auto at = snapshot.present();
    std::vector<const KnownLock*> knownLocks;
    for (const auto& view : snapshot.locks)
        knownLocks.push_back(&confirmed(view->path));
    if (m_countedUntil)
        advanceTo(std::chrono::floor<std::chrono::milliseconds>(seenUntil));

    std::vector<Series> all;
    // A series is found by the counters that it shows.
    std::unordered_map<const Counters*, std::size_t> places;
    const auto addSeries = [&](std::string label, const Counters& counters) {
        all.push_back({.label = std::move(label),
                       .turns = counters.turns,
                       .gaveUp = counters.gaveUp,
                       .waited = counters.waited.at(m_seenTime),
                       .held = counters.held.at(m_seenTime)});
    };
    const auto placeOf = [&](const Sum& sum) {
        const auto [place, isNew] = places.try_emplace(&sum.second, all.size());
        if (isNew)
            addSeries(labelOf(sum.first), sum.second);
        return place->second;
    };
    for (const auto& family : m_countersByFamily)
        placeOf(family);
    const auto giveOwnSeries = [&](const std::string& path) {
        const auto& counters = confirmed(path).counters;
        // A lock that shares a folder can have the very name of a family.
        if (const auto namesake = m_countersByFamily.find(path); namesake != m_countersByFamily.end())
            places.emplace(&counters, placeOf(*namesake));
        else if (all.size() < m_countersByFamily.size() + m_maxPaths &&
                 places.emplace(&counters, all.size()).second)
            addSeries(labelOfLock(path), counters);
    };
    // Findings come worst first.
    for (const auto& finding : snapshot.findings)
        giveOwnSeries(finding.lock->path);
    if (static_cast<std::size_t>(std::ranges::count(knownLocks, nullptr, &KnownLock::family)) <= m_maxPaths)
        for (std::size_t i = 0; i < knownLocks.size(); ++i)
            if (!knownLocks[i]->family)
                giveOwnSeries(snapshot.locks[i]->path);

    const auto seriesFor = [&](const KnownLock& lock) -> Series& {
        const auto own = places.find(&lock.counters);
        const auto place = own != places.end() ? own->second : placeOf(lock.family ? *lock.family : *lock.group);
        return all[place];
    };
    for (std::size_t i = 0; i < knownLocks.size(); ++i)
        seriesFor(*knownLocks[i]).add(*snapshot.locks[i], snapshot, at);
    for (const auto& finding : snapshot.findings)
        ++seriesFor(confirmed(finding.lock->path)).findings[finding.kind];
    return all;
}

} // namespace lockscope::monitor
