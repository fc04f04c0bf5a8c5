#include "lockscope/monitor/metrics.h"

#include "lockscope/analysis/problems/deadlines.h"
#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/base/text.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace lockscope::monitor {

using namespace analysis;

/// The figures of one lock, or of a group of them.
struct Metrics::Series {
    std::string label;
    std::int64_t holders = 0;
    std::int64_t waiters = 0;
    Micros longestHold{};
    Micros oldestWait{};
    std::int64_t turns = 0;
    std::int64_t gaveUp = 0;
    Micros waited{};
    Micros held{};
    std::map<FindingKind, int> findings{};
    int locks = 0;
    int locksThatHideWaiters = 0;

    [[nodiscard]] bool hidesWaiters() const { return locks > 0 && locksThatHideWaiters == locks; }

    void add(const LockView& lock, const Snapshot& snapshot, Time at)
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
};

namespace {

/// Two series must never get one label. So a backslash that would look like the start of an escape is escaped too.
std::string labelOf(std::string_view path)
{
    static const QRegularExpression looksLikeEscape(R"(\\(?=[ux]))");
    const auto distinct = fromUtf8(path).replace(looksLikeEscape, R"(\x5c)").toStdString();
    auto label = escapeForDisplay(distinct, std::ssize(distinct) * 6);
    return label.replace('\\', R"(\\)").replace('"', R"(\")").toStdString();
}

/// A lock that is named "**" must not get the label of its root's group.
std::string labelOfLock(std::string_view path)
{
    auto label = labelOf(path);
    if (label.ends_with("/**"))
        label.replace(label.size() - 1, 1, R"(\\x2a)");
    return label;
}

std::int64_t valueOf(std::int64_t count)
{
    return count;
}

double valueOf(Micros duration)
{
    return static_cast<double>(std::chrono::floor<std::chrono::milliseconds>(duration).count()) / 1000;
}

void describe(std::string& text, std::string_view name, std::string_view type, std::string_view help)
{
    fmt::format_to(std::back_inserter(text), "# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
}

/// Problems that have the same labels, as two deadlocks do, are added up.
std::string problemsText(const Snapshot& snapshot, bool isUp, std::size_t mostOwners)
{
    struct Sum {
        int problems = 0;
        std::optional<int> blocked;
    };
    std::map<std::string, Sum> byLabels;
    for (const auto& problem : snapshot.problems) {
        if (!isUp && problem.kind != Problem::Kind::Ensemble)
            continue;
        auto& sum = byLabels[fmt::format(
            R"(kind="{}",owner="{}",urgent="{}")", problemId(problem.kind).toStdString(),
            byLabels.size() < mostOwners ? labelOf(problem.owner.substr(0, 200)) : "", problem.isUrgent)];
        ++sum.problems;
        if (problem.blocked)
            sum.blocked = sum.blocked.value_or(0) + *problem.blocked;
    }
    std::string text;
    if (byLabels.empty() && !isUp)
        return text;
    describe(text, "lockscope_problems", "gauge", "Causes of trouble, by kind and culprit.");
    for (const auto& entry : byLabels)
        text += fmt::format("lockscope_problems{{{}}} {}\n", entry.first, entry.second.problems);
    describe(text, "lockscope_problem_blocked_clients", "gauge",
             "Clients that wait because of them, where that can be seen.");
    for (const auto& entry : byLabels)
        if (entry.second.blocked)
            text +=
                fmt::format("lockscope_problem_blocked_clients{{{}}} {}\n", entry.first, *entry.second.blocked);
    return text;
}

} // namespace

std::string gaugeText(std::string_view name, std::string_view help, double value)
{
    std::string text;
    describe(text, name, "gauge", help);
    return text + fmt::format("{} {}\n", name, value);
}

std::string Metrics::groupOf(std::string_view path) const
{
    std::string_view highest = "/";
    for (; path != "/"; path = zk::parentPath(path))
        if (m_roots.contains(path))
            highest = path;
    return zk::childPath(m_roots.contains("/") ? "/" : highest, "**");
}

Metrics::KnownLock& Metrics::confirmed(const std::string& path)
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
void Metrics::regroupFamilies()
{
    std::set<const Sum*> newFamilies;
    for (auto& entry : m_locks) {
        const auto pattern = m_families.of(entry.first);
        if (pattern.empty() || !entry.second.group)
            continue;
        const auto [family, isNew] = m_countersByFamily.try_emplace(pattern);
        entry.second.family = &*family;
        if (isNew)
            newFamilies.insert(&*family);
        if (newFamilies.contains(&*family))
            family->second.add(entry.second.counters);
    }
}

void Metrics::Counters::add(const Counters& more)
{
    turns += more.turns;
    gaveUp += more.gaveUp;
    waited = {waited.lasting + more.waited.lasting, waited.offset + more.waited.offset};
    held = {held.lasting + more.held.lasting, held.offset + more.held.offset};
}

void Metrics::add(KnownLock& lock, const Counters& more)
{
    lock.counters.add(more);
    if (lock.group)
        lock.group->second.add(more);
    if (lock.family)
        lock.family->second.add(more);
}

void Metrics::advanceTo(Time at)
{
    const auto from = m_countedUntil.value_or(at);
    m_countedUntil = std::max(from, at);
    if (!m_isInGap)
        m_seenTime += *m_countedUntil - from;
}

void Metrics::count(const contention::Entry& entry, const contention::Book& book)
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
    const auto changeOf = [&](const RunningSum& sum, std::int64_t lasting) {
        const auto more = (described.hasCost ? lasting : 0) - sum.lasting;
        return RunningSum{more, -m_seenTime * more};
    };
    add(lock, {.waited = changeOf(lock.counters.waited, lock.waiting),
               .held = changeOf(lock.counters.held, std::min(lock.holding, 1))});
    if (entry.endsTurn(Standing::Holding))
        add(confirmed(described.path), {.turns = 1});
    if (entry.endsTurn(Standing::Waiting) && described.hasCost)
        add(confirmed(described.path), {.gaveUp = 1});
}

void Metrics::forgetGoneLocks(const Snapshot& snapshot)
{
    const std::scoped_lock guard(m_mutex);
    if (m_locks.size() <= snapshot.locks.size() + m_maxPaths)
        return;
    // The snapshot may be older than a lock that is in use.
    std::erase_if(m_locks, [&](const auto& entry) {
        return entry.second.waiting + entry.second.holding == 0 && !snapshot.indexOf(entry.first);
    });
}

std::vector<Metrics::Series> Metrics::seriesOf(const Snapshot& snapshot, Time seenUntil)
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

std::string Metrics::text(const Snapshot& snapshot, Time seenUntil)
{
    const bool isUp = snapshot.link == Link::Live && !snapshot.isServerReadOnly;
    auto text = gaugeText("lockscope_up", "1 while the picture of the locks is current.", isUp);
    text += problemsText(snapshot, isUp, m_maxPaths);
    if (!isUp)
        return text;
    text +=
        gaugeText("lockscope_locks", "Locks that are being watched.", static_cast<double>(snapshot.locks.size()));
    text += gaugeText("lockscope_missing_paths", "Watched paths that do not exist.",
                      static_cast<double>(snapshot.missing.size()));
    text += gaugeText("lockscope_coverage_complete", "1 if nothing that is watched was left out.",
                      snapshot.coverage.isComplete());
    const auto all = seriesOf(snapshot, seenUntil);
    // Where the waiters have no nodes, a 0 would say that there are none.
    enum class Needs : bool { Nothing, VisibleWaiters };
    const auto write = [&](std::string_view name, std::string_view help, Needs needs, auto Series::*figure) {
        describe(text, name, name.ends_with("_total") ? "counter" : "gauge", help);
        for (const auto& series : all)
            if (needs == Needs::Nothing || !series.hidesWaiters())
                fmt::format_to(std::back_inserter(text), "{}{{path=\"{}\"}} {}\n", name, series.label,
                               valueOf(series.*figure));
    };
    write("lockscope_lock_holders", "Clients that hold the lock.", Needs::Nothing, &Series::holders);
    write("lockscope_lock_waiters", "Clients that wait for the lock.", Needs::VisibleWaiters, &Series::waiters);
    write("lockscope_lock_hold_seconds", "How long the longest holder has held.", Needs::Nothing,
          &Series::longestHold);
    write("lockscope_lock_oldest_wait_seconds", "How long the oldest waiter has waited.", Needs::VisibleWaiters,
          &Series::oldestWait);
    write("lockscope_lock_turns_total", "Holds that have ended.", Needs::Nothing, &Series::turns);
    write("lockscope_lock_wait_seconds_total", "Time that clients have waited, summed over them.",
          Needs::VisibleWaiters, &Series::waited);
    write("lockscope_lock_held_seconds_total", "Time in which the lock was held.", Needs::Nothing, &Series::held);
    write("lockscope_lock_gave_up_total", "Waiters that left without having held.", Needs::VisibleWaiters,
          &Series::gaveUp);
    describe(text, "lockscope_findings", "gauge", "Things that are wrong with the lock, by kind.");
    for (const auto& series : all)
        for (const auto& finding : series.findings)
            fmt::format_to(std::back_inserter(text), "lockscope_findings{{path=\"{}\",kind=\"{}\"}} {}\n",
                           series.label, findingId(finding.first).toStdString(), finding.second);
    return text;
}

} // namespace lockscope::monitor
