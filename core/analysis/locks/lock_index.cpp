#include "lockscope/analysis/locks/lock_index.h"

#include "lockscope/analysis/locks/semaphore.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

// A few empty paths are just free locks. This many suggest a client that makes a path for each key and leaves it.
constexpr std::size_t manyEmptyParents = 100;

/// A view that stands for the hint about many empty paths, at the deepest path that has them all below it.
LockPointer viewOfEmptyParents(const std::set<std::string>& paths)
{
    auto common = zk::parentPath(*paths.begin());
    while (!zk::isAtOrBelow(*paths.rbegin(), common))
        common = zk::parentPath(common);
    return std::make_shared<const LockView>(LockView{.path = std::string(common),
                                                     .dialect = &fallbackDialect(Layout::None),
                                                     .flaws = {{FindingKind::EmptyParents}},
                                                     .emptyParents = static_cast<int>(paths.size())});
}

/// A folder can have thousands of single-node locks. Those that did not change keep their views.
bool isUnchangedSingleNode(const LockView& before, const LockView& after)
{
    return after.dialect->layout == Layout::Node && before.contenders.size() == 1 &&
           after.contenders.size() == 1 && before.at(0).node == after.at(0).node &&
           before.at(0).owner == after.at(0).owner && before.at(0).state == after.at(0).state &&
           before.flaws.empty() && after.flaws.empty() && before.otherNodes == after.otherNodes &&
           std::tie(before.dialect, before.role, before.certainty, before.threshold) ==
               std::tie(after.dialect, after.role, after.certainty, after.threshold);
}

} // namespace

void LockIndex::store(const DirectoryUpdate& update)
{
    if (!update.directory) {
        m_directories.erase(update.path);
        return;
    }
    const auto before = directoryAt(update.path);
    const auto newestBefore = before ? before->stat.pzxid : 0;
    // The children of a directory that appears may be older than it seems, if it was hidden until now.
    const bool live = update.live && (!before || before->problem == Directory::Problem::None);
    m_clock.observe(update.directory->stat.mtime, update.at, false);
    for (const auto& node : update.directory->children)
        m_clock.observe(node->stat.mtime, update.at, live && node->stat.czxid > newestBefore);
    m_directories[update.path] = update.directory;
}

LockIndex::Result LockIndex::apply(const DirectoryUpdate& update)
{
    store(update);
    return refresh(update.path, update.at, update.live);
}

LockIndex::Result LockIndex::refresh(const std::string& path, Time at, bool live)
{
    std::set<std::string> others;
    if (const auto found = m_dependents.find(path); found != m_dependents.end())
        others = found->second;
    for (auto& companion : companions(path))
        if (m_directories.contains(companion))
            others.insert(std::move(companion));
    Result result;
    readAgain(path, at, live, result);
    for (const auto& other : others)
        readAgain(other, at, live, result);
    return result;
}

LockIndex::Result LockIndex::setRoots(std::vector<std::string> roots, Time at)
{
    if (std::ranges::any_of(m_roots, [&](const auto& root) { return std::ranges::count(roots, root) == 0; }))
        m_locksOfNamedNodes.clear();
    m_roots = std::move(roots);
    return readAll(at);
}

LockIndex::Result LockIndex::setRules(Rules rules, Time at)
{
    m_rules = std::move(rules);
    return readAll(at);
}

LockIndex::Result LockIndex::readAll(Time at)
{
    m_emptyParentsByRoot.clear();
    Result result;
    for (const auto& entry : m_directories)
        readAgain(entry.first, at, false, result);
    for (const auto& root : m_roots)
        if (!m_directories.contains(root))
            readAgain(root, at, false, result);
    return result;
}

bool LockIndex::hasPassedDeadline(Time at) const
{
    return std::ranges::any_of(m_deadlines, [&](const auto& entry) { return entry.second <= m_clock.timeAt(at); });
}

LockIndex::Result LockIndex::passTime(Time at)
{
    Result result;
    for (const auto& [path, deadline] : ByPath<std::int64_t>(m_deadlines))
        if (deadline <= m_clock.timeAt(at))
            readAgain(path, at, true, result);
    return result;
}

void LockIndex::readAgain(const std::string& path, Time at, bool live, Result& result)
{
    Source source;
    const auto lookUp = [&](std::string_view wanted) {
        if (wanted != path && std::ranges::count(source.lookedUp, wanted) == 0)
            source.lookedUp.emplace_back(wanted);
        return directoryAt(wanted);
    };
    const auto isNamed = [this](std::string_view wanted) { return std::ranges::count(m_roots, wanted) > 0; };
    auto reading = readDirectory(path, {lookUp, m_rules, isNamed, m_clock.timeAt(at)});
    keepKnownLockAsFree(path, reading);
    std::erase_if(reading.locks, [&](const LockView& lock) { return !isWanted(lock, path); });

    const bool isWatched = m_roots.empty() || rootAbove(path);
    if (isWatched || !reading.locks.empty()) {
        for (const auto& other : source.lookedUp)
            if (!rootAbove(other))
                result.neededDirectories.push_back(other);
        std::ranges::move(reading.changingNodes, std::back_inserter(result.changingNodes));
        std::ranges::move(reading.readNodes, std::back_inserter(result.readNodes));
    }
    if (isWatched)
        source.unrecognised =
            static_cast<int>(std::ranges::count(reading.nonLocks, nullptr, &Reading::NonLock::dialect));
    noteEmptyParent(path, isWatched && reading.isEmptyParent && !m_rules.at(path).ignore.value_or(false));
    reading.validUntil != 0 ? void(m_deadlines[path] = reading.validUntil) : void(m_deadlines.erase(path));

    for (auto& lock : reading.locks) {
        source.locks.push_back(lock.path);
        auto& entry = m_locks[lock.path];
        ++entry.sources;
        if (entry.lock && isUnchangedSingleNode(*entry.lock, lock))
            continue;
        compare(entry.lock.get(), &lock, at, live, result.changes);
        if (lock.contenders.empty())
            lock.emptySince = entry.lock && entry.lock->contenders.empty() ? entry.lock->emptySince
                              : live                                       ? at
                                                                           : Time();
        lock.trend = Trend::continued(entry.lock.get(), lock, at, live);
        entry.lock = std::make_shared<const LockView>(std::move(lock));
    }
    replaceSource(path, std::move(source), at, live, result);
}

/// An empty path no longer shows that it is a lock, but we remember it if we saw it in use.
void LockIndex::keepKnownLockAsFree(const std::string& path, Reading& reading) const
{
    const auto before = lockAt(path);
    const auto source = m_sources.find(path);
    if (!before || source == m_sources.end() || std::ranges::count(source->second.locks, path) == 0 ||
        before->isUnknown() || before->dialect->layout == Layout::Semaphore ||
        before->certainty == LockView::Certainty::Possible)
        return;
    const auto directory = directoryAt(path);
    const auto settings = m_rules.at(path);
    const auto current = std::ranges::find(reading.locks, path, &LockView::path);
    const bool isBare = current == reading.locks.end() ||
                        (current->isUnknown() && current->contenders.empty() && current->flaws.empty());
    const auto isInUse = [](const NodePointer& node) { return !node->isPersistent(); };
    if (!isBare || !directory || settings.dialect || settings.ignore.value_or(false) ||
        std::ranges::any_of(directory->children, isInUse))
        return;
    if (current != reading.locks.end())
        reading.locks.erase(current);
    reading.locks.push_back({.path = path,
                             .dialect = before->dialect,
                             .role = settings.role.value_or(before->role),
                             .certainty = before->certainty,
                             .threshold = settings.threshold,
                             .parentStat = directory->stat,
                             .otherNodes = directory->children});
}

void LockIndex::replaceSource(const std::string& path, Source source, Time at, bool live, Result& result)
{
    const auto old = m_sources.extract(path);
    if (old) {
        m_unrecognised -= old.mapped().unrecognised;
        for (const auto& other : old.mapped().lookedUp)
            if (const auto found = m_dependents.find(other);
                found->second.erase(path) > 0 && found->second.empty())
                m_dependents.erase(found);
        for (const auto& lockPath : old.mapped().locks) {
            if (const auto entry = m_locks.find(lockPath); --entry->second.sources == 0) {
                compare(entry->second.lock.get(), nullptr, at, live, result.changes);
                m_locks.erase(entry);
            }
        }
    }
    m_unrecognised += source.unrecognised;
    for (const auto& other : source.lookedUp)
        m_dependents[other].insert(path);
    if (!source.lookedUp.empty() || !source.locks.empty() || source.unrecognised > 0)
        m_sources.emplace(path, std::move(source));
}

void LockIndex::noteEmptyParent(const std::string& path, bool isEmptyParent)
{
    const auto* root = rootAbove(path);
    auto& paths = m_emptyParentsByRoot[root ? *root : "/"];
    isEmptyParent ? void(paths.insert(path)) : void(paths.erase(path));
}

const std::string* LockIndex::rootAbove(std::string_view path) const
{
    const auto root =
        std::ranges::find_if(m_roots, [&](const auto& above) { return zk::isAtOrBelow(path, above); });
    return root == m_roots.end() ? nullptr : &*root;
}

// A root that is a contender's node stands for that node's lock, also after the node has gone.
bool LockIndex::isWanted(const LockView& lock, std::string_view directory)
{
    if (m_roots.empty() || rootAbove(lock.path) || m_locksOfNamedNodes.contains(lock.path))
        return true;
    const auto isNamedNode = [&](const std::string& root) {
        return zk::parentPath(root) == directory && lock.findNode(root);
    };
    if (!rootAbove(directory) && std::ranges::none_of(m_roots, isNamedNode))
        return false;
    m_locksOfNamedNodes.insert(lock.path);
    return true;
}

Snapshot LockIndex::snapshot(Time at) const
{
    Snapshot snapshot;
    snapshot.takenAt = at;
    snapshot.clock = m_clock;
    snapshot.roots = m_roots.size();
    snapshot.unrecognisedNodes = m_unrecognised;
    snapshot.locks.reserve(m_locks.size());
    snapshot.hasFinding.resize(m_locks.size());
    snapshot.worstFinding.resize(m_locks.size());
    for (const auto& entry : m_locks) {
        snapshot.locks.push_back(entry.second.lock);
        snapshot.contenders += entry.second.lock->contenders.size();
    }
    for (const auto& entry : m_emptyParentsByRoot)
        if (entry.second.size() >= manyEmptyParents)
            snapshot.emptyParents.push_back(viewOfEmptyParents(entry.second));
    return snapshot;
}

LockPointer LockIndex::lockAt(std::string_view path) const
{
    const auto found = m_locks.find(path);
    return found == m_locks.end() ? nullptr : found->second.lock;
}

DirectoryPointer LockIndex::directoryAt(std::string_view path) const
{
    const auto found = m_directories.find(path);
    return found == m_directories.end() ? nullptr : found->second;
}

std::vector<std::string> LockIndex::companions(std::string_view path) const
{
    return companionsOf(path, m_rules);
}

} // namespace lockscope::analysis
