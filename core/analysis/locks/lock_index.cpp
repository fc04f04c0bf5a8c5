#include "lockscope/analysis/locks/lock_index.h"

#include "lockscope/analysis/dialects/path_words.h"
#include "lockscope/analysis/locks/semaphore.h"

#include <algorithm>
#include <utility>

namespace lockscope::analysis {
namespace {

// A few empty paths are just free locks. This many suggest a client that makes a path for each key and leaves it.
constexpr std::size_t manyEmptyParents = 100;
// Past this, an empty path that was not seen in use is only counted.
constexpr std::size_t mostListedEmptyParents = 1000;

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

void LockIndex::noteEdits()
{
    needs = {};
    if (m_isAllOutdated)
        return;
    const Tree::Folder* marked = nullptr;
    for (const auto& edit : m_tree.edits()) {
        if (edit.folder.get() != marked)
            markOutdated(edit.folder->path);
        marked = edit.folder.get();
        // A persistent leaf is an empty directory, and is no contender once it has children.
        if (edit.node && edit.node->isPersistent() && !m_tree.find(edit.node->path))
            markOutdated(edit.node->path);
        if (edit.kind == Tree::Edit::Kind::Opened && !edit.folder->children.empty())
            if (const auto own = m_tree.nodeAt(edit.folder->path); own && own->stat.numChildren == 0)
                markOutdated(std::string(zk::parentPath(own->path)));
    }
}

void LockIndex::markOutdated(const std::string& path)
{
    m_outdated.insert(path);
    if (const auto found = m_dependents.find(path); found != m_dependents.end())
        m_outdated.insert(found->second.begin(), found->second.end());
    for (auto& companion : companionsOf(path, rules()))
        m_outdated.insert(std::move(companion));
}

void LockIndex::noteSettings()
{
    const auto& roots = m_turns.placer().roots();
    if (std::ranges::any_of(m_roots, [&](const auto& root) { return std::ranges::count(roots, root) == 0; }))
        m_locksOfNamedNodes.clear();
    m_roots = roots;
    m_isAllOutdated = true;
}

void LockIndex::markAllOutdated()
{
    m_emptyParentsByRoot.clear();
    m_nonLocks = {};
    m_outdated.insert(m_roots.begin(), m_roots.end());
    for (const auto& source : m_sources)
        m_outdated.insert(source.first);
    for (const auto& folder : m_tree.folders()) {
        m_outdated.insert(folder.second->path);
        for (const auto& child : folder.second->children)
            if (child.second.node->isPersistent())
                m_outdated.insert(child.second.node->path);
    }
}

void LockIndex::refresh(Time at)
{
    if (m_isAllOutdated)
        markAllOutdated();
    m_isAllOutdated = false;
    for (const auto& deadline : m_deadlines)
        if (deadline.second <= m_clock.timeAt(at))
            m_outdated.insert(deadline.first);
    markRenamedOutdated();
    // A name can turn up after the locks that lack it have been read.
    for (int round = 0; round < 2; ++round) {
        m_revision += m_outdated.size();
        for (const auto& path : std::exchange(m_outdated, {}))
            readAgain(path, at);
        markRenamedOutdated();
    }
    if (m_knownFamilies->revision() != m_families.revision())
        m_knownFamilies = std::make_shared<const Families>(m_families);
}

void LockIndex::markRenamedOutdated()
{
    const auto renamed = m_turns.names.takeRenamed();
    if (renamed.empty())
        return;
    for (const auto& source : m_sources)
        if (std::ranges::any_of(source.second.poorlyNamed,
                                [&](zk::SessionId session) { return renamed.contains(session); }))
            m_outdated.insert(source.first);
}

Reading LockIndex::read(const std::string& path, Time at, std::vector<std::string>& lookedUp)
{
    // The reading points into the directories, and may ask for one many times.
    ByPath<DirectoryPointer> directories;
    const auto lookUp = [&](std::string_view wanted) {
        const auto [entry, isNew] = directories.try_emplace(std::string(wanted));
        if (isNew)
            entry->second = m_tree.directoryAt(wanted);
        if (isNew && wanted != path)
            lookedUp.emplace_back(wanted);
        return entry->second;
    };
    const auto isNamed = [this](std::string_view wanted) { return std::ranges::count(m_roots, wanted) > 0; };
    auto reading = readDirectory(path, {lookUp, rules(), isNamed, m_clock.timeAt(at)});
    std::vector<const Node*> otherNodes;
    for (const auto& other : reading.nonLocks)
        otherNodes.push_back(other.node.get());
    for (const auto& lock : reading.locks) {
        for (const auto& contender : lock.contenders) {
            if (lock.certainty == LockView::Certainty::Possible)
                otherNodes.push_back(contender.node.get());
            else
                m_turns.names.note(contender.session(), contender.owner);
        }
    }
    m_turns.names.noteOtherNodes(otherNodes);
    return reading;
}

Snapshot LockIndex::readOnly(const std::set<std::string>& folders, Time at)
{
    m_roots = m_turns.placer().roots();
    ByPath<LockView> locks;
    std::vector<std::string> lookedUp;
    for (const auto& folder : folders)
        for (auto& lock : read(folder, at, lookedUp).locks)
            if (isWanted(lock, folder))
                locks.insert_or_assign(std::string(lock.path), std::move(lock));
    Snapshot snapshot;
    snapshot.takenAt = at;
    snapshot.clock = m_clock;
    for (auto& entry : locks) {
        for (auto& contender : entry.second.contenders)
            m_turns.names.improve(contender.session(), contender.owner);
        addWhatWasSeen(entry.second, at);
        snapshot.locks.push_back(std::make_shared<const LockView>(std::move(entry.second)));
    }
    return snapshot;
}

void LockIndex::readAgain(const std::string& path, Time at)
{
    Source source;
    const auto isNamed = [this](std::string_view wanted) { return std::ranges::count(m_roots, wanted) > 0; };
    auto reading = read(path, at, source.lookedUp);
    keepKnownLockAsFree(path, reading);
    std::erase_if(reading.locks, [&](const LockView& lock) { return !isWanted(lock, path); });

    const auto* root = rootAbove(path);
    const bool isWatched = m_roots.empty() || root;
    if (isWatched || !reading.locks.empty()) {
        for (const auto& other : source.lookedUp)
            if (!rootAbove(other))
                needs.directories.push_back(other);
        std::ranges::move(reading.changingNodes, std::back_inserter(needs.changingNodes));
        std::ranges::move(reading.readNodes, std::back_inserter(needs.readNodes));
    }
    if (isWatched)
        source.unrecognised = static_cast<int>(std::ranges::count(reading.nonLocks, nullptr, &NonLock::dialect));
    m_nonLocks.replace(path, isWatched ? std::move(reading.nonLocks) : std::vector<NonLock>());
    auto& emptyParents = m_emptyParentsByRoot[root ? *root : "/"];
    emptyParents.erase(path);
    if (isWatched && reading.isEmptyParent && !rules().at(path).ignore.value_or(false))
        emptyParents.insert(path);
    if (reading.isEmptyParent && emptyParents.size() > mostListedEmptyParents && !isNamed(path) &&
        !m_turns.locks().contains(path) && std::ranges::all_of(reading.locks, &LockView::isUnknown))
        return replaceSource(path, {});
    m_deadlines.erase(path);
    if (reading.validUntil != 0)
        m_deadlines[path] = reading.validUntil;

    for (auto& lock : reading.locks) {
        // Most of a whole ensemble is no lock, so a part that cannot be read is no alarm unless something says so.
        if (lock.problem != Directory::Problem::None && lock.isUnknown() && isWholeEnsemble(m_roots) &&
            !isNamed(lock.path) && !PathWords::of(lock.path).lock)
            lock.certainty = LockView::Certainty::Possible;
        source.locks.push_back(lock.path);
        for (auto& contender : lock.contenders) {
            if (contender.session() != 0 && isPoorName(contender.owner))
                source.poorlyNamed.push_back(contender.session());
            m_turns.names.improve(contender.session(), contender.owner);
        }
        auto& entry = m_locks[lock.path];
        if (!entry.lock)
            m_families.note(lock.path);
        ++entry.sources;
        if (entry.lock && isUnchangedSingleNode(*entry.lock, lock))
            continue;
        addWhatWasSeen(lock, at);
        lock.contenders.shrink_to_fit();
        entry.lock = std::make_shared<const LockView>(std::move(lock));
    }
    replaceSource(path, std::move(source));
}

void LockIndex::addWhatWasSeen(LockView& lock, Time at) const
{
    if (const auto tracked = m_turns.locks().find(lock.path); tracked != m_turns.locks().end()) {
        lock.emptySince = tracked->second.emptySince;
        lock.longestHold = tracked->second.longestHold;
        lock.trend = tracked->second.trend;
        lock.failedAttempts = tracked->second.attempts.recent(at);
    }
    for (auto& contender : lock.contenders) {
        if (contender.state != State::Holding)
            continue;
        contender.holdingSince = at;
        // A grant beside another library's holder was only likely, so it proves nothing about the hold's length.
        if (const auto* seen = m_turns.find(*contender.node);
            seen && seen->turn.grantedAt && !seen->turn.ignoresOthersFrom) {
            contender.holdingSince = seen->contender.holdingSince;
            contender.sawHandOver = seen->contender.sawHandOver;
            contender.seenWaitingUntil = seen->contender.seenWaitingUntil;
            if (seen->contender.provenToHoldAt != 0)
                contender.provenToHoldAt = seen->contender.provenToHoldAt;
        }
    }
}

/// An empty path no longer shows that it is a lock, but we remember it if we saw it in use.
void LockIndex::keepKnownLockAsFree(const std::string& path, Reading& reading) const
{
    const auto tracked = m_turns.locks().find(path);
    if (tracked == m_turns.locks().end() || tracked->second.folder != m_tree.find(path))
        return;
    const auto& known = *tracked->second.identity;
    const auto current = std::ranges::find(reading.locks, path, &LockView::path);
    const bool isBare = current == reading.locks.end() ||
                        (current->isUnknown() && current->contenders.empty() && current->flaws.empty());
    if (!isBare || known.dialect->layout == Layout::Semaphore || known.certainty == LockView::Certainty::Possible)
        return;
    // The gate of a semaphore looked like a lock of its own until the leases were seen.
    if (std::ranges::any_of(reading.locks, &LockView::isSemaphore))
        return;
    const auto directory = m_tree.directoryAt(path);
    const auto settings = rules().at(path);
    if (settings.dialect || settings.ignore.value_or(false) ||
        !std::ranges::all_of(directory->children, &Node::isPersistent))
        return;
    if (current != reading.locks.end())
        reading.locks.erase(current);
    auto& lock = reading.locks.emplace_back(known.emptyView());
    lock.role = settings.role.value_or(known.role);
    lock.threshold = settings.threshold;
    lock.parentStat = directory->stat;
    lock.otherNodes = directory->children;
}

void LockIndex::replaceSource(const std::string& path, Source source)
{
    if (const auto old = m_sources.extract(path)) {
        m_unrecognised -= old.mapped().unrecognised;
        for (const auto& other : old.mapped().lookedUp)
            if (const auto found = m_dependents.find(other);
                found->second.erase(path) > 0 && found->second.empty())
                m_dependents.erase(found);
        for (const auto& lockPath : old.mapped().locks)
            if (const auto entry = m_locks.find(lockPath); --entry->second.sources == 0)
                m_locks.erase(entry);
    }
    m_unrecognised += source.unrecognised;
    for (const auto& other : source.lookedUp)
        m_dependents[other].insert(path);
    if (!source.lookedUp.empty() || !source.locks.empty() || source.unrecognised > 0)
        m_sources.emplace(path, std::move(source));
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
    snapshot.coverage.nodes = m_tree.nodeCount();
    snapshot.families = m_knownFamilies;
    snapshot.unrecognisedNodes = m_unrecognised;
    snapshot.locks.reserve(m_locks.size());
    snapshot.hasFinding.resize(m_locks.size());
    snapshot.worstFinding.resize(m_locks.size());
    auto ahead = std::next(m_locks.begin(), std::min<std::ptrdiff_t>(8, std::ssize(m_locks)));
    for (const auto& entry : m_locks) {
        if (ahead != m_locks.end())
            (ahead++)->second.lock->prefetch();
        snapshot.locks.push_back(entry.second.lock);
        snapshot.contenders += entry.second.lock->contenders.size();
        if (entry.second.lock->problem == Directory::Problem::Unreadable)
            snapshot.coverage.unreadable.push_back(entry.first);
        if (entry.second.lock->problem == Directory::Problem::Oversized)
            snapshot.coverage.leftOut.push_back(entry.first);
    }
    for (const auto& entry : m_emptyParentsByRoot)
        if (entry.second.size() >= manyEmptyParents)
            snapshot.emptyParents.push_back(viewOfEmptyParents(entry.second));
    m_nonLocks.addTo(snapshot);
    return snapshot;
}

} // namespace lockscope::analysis
