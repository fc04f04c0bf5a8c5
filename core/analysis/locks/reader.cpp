#include "lockscope/analysis/locks/reader.h"

#include "lockscope/analysis/dialects/guess.h"
#include "lockscope/analysis/dialects/owner.h"
#include "lockscope/analysis/dialects/recogniser.h"
#include "lockscope/analysis/locks/ranking.h"
#include "lockscope/analysis/locks/semaphore.h"
#include "lockscope/base/text.h"

#include <QDateTime>
#include <algorithm>
#include <map>
#include <set>

namespace lockscope::analysis {
namespace {

using Certainty = LockView::Certainty;

LockView problemAt(std::string path, Directory::Problem problem)
{
    return {.path = std::move(path), .dialect = &fallbackDialect(Layout::None), .problem = problem};
}

/// Milliseconds since 1970, or 0 if the data is not an instant.
std::int64_t deadlineIn(const Node& node)
{
    const auto instant = QDateTime::fromString(fromUtf8(node.data), Qt::ISODateWithMs);
    return instant.isValid() ? std::max<qint64>(instant.toMSecsSinceEpoch(), 1) : 0;
}

bool isKnownByItsData(const Recognition& found)
{
    const auto asksOfData = [](const Dialect::Condition& condition) { return condition.data.has_value(); };
    return found.name->data || found.dialect->isKeptInData() ||
           std::ranges::any_of(found.dialect->where, asksOfData);
}

/// Curator's default owner, and our library's, is the host alone. Two processes on one host are no mistake.
bool mayNameOneProcess(const Contender& contender)
{
    static const DataPattern bareAddress(R"(^(?:[\d.]+|[\da-f]*(?::[\da-f]*){2,})$)");
    return !contender.owner.empty() && !contender.node->hasRecord && !bareAddress.find(contender.owner);
}

void noteCandidateQueuedTwice(LockView& lock)
{
    if (lock.role != Role::Election || lock.dialect->layout != Layout::Queue || lock.contenders.size() < 2)
        return;
    // Two nodes of one session are a wait for itself, which is reported as that.
    std::map<std::string_view, zk::SessionId> sessions;
    for (const auto& contender : lock.contenders)
        if (contender.mode == Mode::Exclusive && mayNameOneProcess(contender) &&
            sessions.try_emplace(contender.owner, contender.session()).first->second != contender.session())
            return lock.addFlaw({FindingKind::QueuedTwice, contender.node.get()});
}

/// Sorts one directory's children into locks, and completes each lock.
class DirectoryReader {
public:
    DirectoryReader(const Directory& directory, const ReadingContext& context)
        : m_directory(directory), m_context(context), m_recogniser(directory, context.rules)
    {
    }

    Reading read()
    {
        if (auto semaphore = gatherSemaphore(m_directory, m_context)) {
            complete(std::move(*semaphore));
        } else if (m_directory.problem != Directory::Problem::None) {
            complete(problemAt(m_directory.path, m_directory.problem));
        } else {
            recogniseChildren();
            guessAtTheRest();
            addVacantElections();
            if (m_locks.empty() && m_directory.children.empty())
                addFreeLock();
            finishFolderLock();
            for (auto& entry : m_locks)
                complete(std::move(entry.second));
        }
        return std::move(m_reading);
    }

    Reading reportProblem(Directory::Problem problem)
    {
        complete(problemAt(m_directory.path, problem));
        return std::move(m_reading);
    }

private:
    LockView& lockAt(const std::string& path, const Dialect& dialect)
    {
        if (const auto found = m_locks.find(path); found != m_locks.end())
            return found->second;
        LockView lock{.path = path, .dialect = &dialect, .parentStat = m_directory.stat};
        return m_locks.emplace(path, std::move(lock)).first->second;
    }

    void recogniseChildren()
    {
        for (const auto& node : m_directory.children) {
            const auto found = m_recogniser.recognise(*node);
            if (found && isKnownByItsData(*found))
                m_reading.readNodes.push_back(node);
            if (!found)
                m_unrecognised.push_back(node);
            else if (found->dialect->layout == Layout::None)
                m_reading.nonLocks.push_back({node, found->dialect});
            else
                add(*found, node);
        }
    }

    void add(const Recognition& found, const NodePointer& node)
    {
        const auto& dialect = *found.dialect;
        const bool isOwnLock = dialect.isOneNode();
        if (isOwnLock || dialect.holdsIfData)
            m_reading.changingNodes.push_back(node->path);
        if (dialect.layout == Layout::Data && !dialect.holdsIfData->find(node->data) && node->readable)
            return addFreeDataLock(dialect, node);
        auto& lock = lockAt(isOwnLock && !found.name->lockIsParent ? node->path
                            : found.match.lock.empty()             ? m_directory.path
                                                                   : sharedFolderPath(found, *node),
                            dialect);
        if (dialect.isGuess && !m_context.rules.at(lock.path).dialect)
            lock.certainty = certaintyOfGuess(lock.path, *node);
        if (dialect.layout != Layout::Deadline || isBeforeDeadline(lock, node))
            lock.contenders.push_back(found.contenderFor(node));
    }

    /// Like any free lock, it is listed only if it is named or may have been used.
    void addFreeDataLock(const Dialect& dialect, const NodePointer& node)
    {
        const bool isDataUnread = node->data.empty() && node->stat.dataLength > 0;
        if (node->stat.version > 0 || isDataUnread || m_context.isNamed(node->path))
            lockAt(node->path, dialect).otherNodes.push_back(node);
    }

    /// Locks that share a folder have no node of their own, so each is named by how its nodes' names begin.
    static std::string sharedFolderPath(const Recognition& found, const Node& node)
    {
        const auto lockName = found.match.lock;
        const auto afterLockName = static_cast<std::size_t>(lockName.data() + lockName.size() - node.path.data());
        return node.path.substr(0, afterLockName) + '*';
    }

    bool isBeforeDeadline(LockView& lock, const NodePointer& node)
    {
        // Data that is no time locks for good.
        const auto deadline = deadlineIn(*node);
        if (deadline != 0 && deadline <= m_context.serverNow) {
            lock.otherNodes.push_back(node);
            return false;
        }
        lock.lockedUntil = deadline;
        if (deadline != 0 && (m_reading.validUntil == 0 || deadline < m_reading.validUntil))
            m_reading.validUntil = deadline;
        return true;
    }

    [[nodiscard]] Certainty certaintyOfGuess(const std::string& lockPath, const Node& node) const
    {
        const bool isSupported =
            PathWords::of(node.path).lock || m_context.isNamed(lockPath) || m_context.isNamed(node.path);
        return isSupported ? Certainty::Likely : Certainty::Possible;
    }

    void guessAtTheRest()
    {
        const bool besideKnownLock = m_locks.contains(m_directory.path);
        auto guess =
            m_recogniser.chosen() ? Guess() : guessLocks(m_directory, m_unrecognised, besideKnownLock, m_context);
        std::set<const Node*> taken;
        for (auto& contender : guess.queue) {
            auto& lock = lockAt(m_directory.path, *contender.dialect);
            if (!besideKnownLock && lock.certainty != Certainty::Likely)
                lock.certainty =
                    lock.isUnknown() ? Certainty::Possible : certaintyOfGuess(lock.path, *contender.node);
            taken.insert(contender.node.get());
            lock.contenders.push_back(std::move(contender));
        }
        for (auto& contender : guess.singleNodes) {
            const auto& path = contender.node->path;
            auto& lock = lockAt(path, *contender.dialect);
            lock.certainty = PathWords::of(path).lock ? Certainty::Likely : Certainty::OnlyNamed;
            m_reading.changingNodes.push_back(path);
            taken.insert(contender.node.get());
            lock.contenders.push_back(std::move(contender));
        }
        std::erase_if(m_unrecognised, [&](const NodePointer& node) { return taken.contains(node.get()); });
        for (const auto& node : m_unrecognised) {
            if (!node->hasStat() && !node->isSkipped)
                m_locks.try_emplace(node->path, problemAt(node->path, Directory::Problem::Unreadable));
            else if (node->isEphemeral() && !m_locks.contains(m_directory.path))
                m_reading.nonLocks.push_back({node, nullptr});
        }
    }

    /// A known system's election is listed even when nobody is in it, because that is the trouble.
    void addVacantElections()
    {
        for (const auto* dialect : m_context.rules.dialects()) {
            if (dialect->noLeaderWhere.empty() || !m_recogniser.meets(dialect->noLeaderWhere) ||
                (m_recogniser.chosen() && m_recogniser.chosen() != dialect))
                continue;
            const auto name = dialect->layout == Layout::Node ? dialect->names.front().pattern.fixedName() : "";
            const auto path = name.empty() ? m_directory.path : zk::childPath(m_directory.path, name);
            if (m_locks.contains(path) || (!name.empty() && m_directory.child(name)))
                continue;
            lockAt(path, *dialect).addFlaw({FindingKind::NoLeader});
        }
    }

    /// A free lock looks like any other empty node, so it is listed only if something says that it is a lock.
    void addFreeLock()
    {
        const auto& stat = m_directory.stat;
        const bool wasUsed = stat.cversion > 0;
        const bool isNamed = m_context.isNamed(m_directory.path);
        m_reading.isEmptyParent = stat.dataLength == 0 && (wasUsed || m_recogniser.words().lock);
        if (!wasUsed && !isNamed)
            return;
        const auto* dialect = m_recogniser.chosen();
        for (const auto* known : m_context.rules.dialects())
            if (!dialect && m_recogniser.meets(known->where) &&
                (known->layout == Layout::None || !known->system.isEmpty()))
                dialect = known;
        if (dialect && (dialect->layout == Layout::Queue || m_recogniser.chosen()) &&
            dialect->layout != Layout::None)
            lockAt(m_directory.path, *dialect);
        else if (!dialect && stat.dataLength == 0 && (isNamed || m_recogniser.words().lock))
            lockAt(m_directory.path, fallbackDialect(Layout::None));
    }

    void finishFolderLock()
    {
        const auto found = m_locks.find(m_directory.path);
        if (found == m_locks.end())
            return;
        auto& lock = found->second;
        lock.otherNodes = std::move(m_unrecognised);
        if (!m_recogniser.chosen() && differByWords(lock.contenders))
            lock.certainty = certaintyOfGuess(lock.path, *lock.at(0).node);
        if (!lock.contenders.empty() && isSemaphorePath(m_directory, m_context)) {
            // The semaphore has the path already, and its clients ignore these nodes.
            lock.path += "/*";
            lock.addFlaw({FindingKind::MixedDialects});
        }
    }

    void findOwners(LockView& lock)
    {
        // A library's locks are many, and few have data in their parent, so their parents are not all looked up.
        const bool skipsParent = lock.dialect->system.isEmpty() && m_directory.stat.dataLength == 0;
        const auto related = [&](std::string_view path, std::string_view owner) {
            if (skipsParent && path == ".")
                return NodePointer();
            auto node = relatedNode(path, owner);
            if (node)
                m_reading.readNodes.push_back(node);
            return node;
        };
        for (auto* list : {&lock.contenders, &lock.gateNodes}) {
            for (auto& contender : *list) {
                contender.owner = findOwner(contender, m_directory.path, related);
                m_reading.readNodes.push_back(contender.node);
            }
        }
    }

    NodePointer relatedNode(std::string_view relativePath, std::string_view owner)
    {
        const auto path = relatedPath(relativePath, m_directory.path, owner);
        const auto parent = path.empty() ? nullptr : m_context.lookUp(zk::parentPath(path));
        m_relatedIsHidden |= parent && parent->problem != Directory::Problem::None;
        auto node = parent ? parent->child(zk::nodeName(path)) : nullptr;
        if (node)
            m_reading.changingNodes.push_back(path);
        return node;
    }

    void addStandbys(LockView& lock)
    {
        const auto path = lock.dialect->standbys.empty()
                              ? std::string()
                              : relatedPath(lock.dialect->standbys, m_directory.path, {});
        const auto standbys = path.empty() ? nullptr : m_context.lookUp(path);
        for (const auto& node : standbys ? standbys->children : std::vector<NodePointer>())
            lock.contenders.push_back({.node = node,
                                       .ephemeralOwner = node->stat.ephemeralOwner,
                                       .dialect = lock.dialect,
                                       .part = Contender::Part::Standby,
                                       .queuedAt = node->stat.ctime});
    }

    /// Checks the holder against the other nodes that its system keeps about it.
    void checkRelatedNodes(LockView& lock)
    {
        const auto* holder = lock.firstHolder();
        const auto& dialect = *lock.dialect;
        if (!holder)
            return;
        if (const auto registration =
                dialect.registration.empty() ? nullptr : relatedNode(dialect.registration, holder->owner);
            registration && registration->isEphemeral() && holder->node->isEphemeral() &&
            registration->stat.ephemeralOwner != holder->session())
            lock.addFlaw({FindingKind::OtherSession, holder->node.get()});
        if (dialect.leaderNodes.empty())
            return;
        const auto isLeaderNode = [&](const std::string& path) {
            const auto node = relatedNode(path, holder->owner);
            return node && !node->isPersistent();
        };
        const int holderIndex = static_cast<int>(holder - lock.contenders.data());
        if (std::ranges::none_of(dialect.leaderNodes, isLeaderNode) && !m_relatedIsHidden)
            lock.addFlaw({FindingKind::NoLeader, holder->node.get(), holderIndex});
    }

    static Role roleOf(const LockView& lock)
    {
        if (lock.dialect->role)
            return *lock.dialect->role;
        // Election recipes are often built on a mutex, and then only the path tells them apart.
        const bool isMutex = std::ranges::count(lock.contenders, Mode::Shared, &Contender::mode) == 0;
        return isMutex && !lock.isUnknown() && PathWords::of(lock.path).election ? Role::Election : Role::Lock;
    }

    void complete(LockView lock)
    {
        const auto settings = m_context.rules.at(lock.path);
        if (settings.ignore.value_or(false))
            return;
        lock.readers = m_directory.readers;
        if (lock.problem != Directory::Problem::None)
            lock.addFlaw({lock.problem == Directory::Problem::Unreadable ? FindingKind::Unreadable
                                                                         : FindingKind::Oversized});
        addStandbys(lock);
        rank(lock);
        if (const auto first = std::ranges::find_if(
                lock.contenders,
                [](const Contender& contender) { return contender.dialect->layout != Layout::None; });
            first != lock.contenders.end())
            lock.dialect = first->dialect;
        // A node with a common name that we may not look at could as well be a folder.
        if (lock.dialect->isFallback && lock.dialect->layout == Layout::Node && !settings.dialect &&
            !lock.contenders.empty() && !lock.at(0).node->hasStat() && !m_recogniser.meets(lock.dialect->where)) {
            lock.contenders.front().state = State::Unknown;
            lock.count();
        }
        findOwners(lock);
        checkRelatedNodes(lock);
        lock.role = settings.role.value_or(roleOf(lock));
        noteCandidateQueuedTwice(lock);
        lock.waitThreshold = settings.waitThreshold;
        lock.threshold = settings.threshold;
        if (settings.role && !lock.isUnknown())
            lock.certainty = Certainty::Known;
        m_reading.locks.push_back(std::move(lock));
    }

    const Directory& m_directory;
    const ReadingContext& m_context;
    const Recogniser m_recogniser;
    std::map<std::string, LockView> m_locks;
    std::vector<NodePointer> m_unrecognised;
    bool m_relatedIsHidden = false;
    Reading m_reading;
};

bool accountsFor(const Reading& reading, const std::string& nodePath)
{
    return std::ranges::any_of(
               reading.locks,
               [&](const LockView& lock) { return lock.path == nodePath || lock.findNode(nodePath); }) ||
           std::ranges::any_of(reading.nonLocks, [&](const auto& other) { return other.node->path == nodePath; });
}

/// Whether a node with this name is the leader's node of some system, which may be vacant.
bool couldBeVacant(std::string_view path, const Rules& rules)
{
    return std::ranges::any_of(rules.dialects(), [&](const Dialect* dialect) {
        return dialect->layout == Layout::Node && !dialect->noLeaderWhere.empty() &&
               dialect->names.front().pattern.fixedName() == zk::nodeName(path);
    });
}

} // namespace

Reading readDirectory(const std::string& path, const ReadingContext& context)
{
    const auto directory = context.lookUp(path);
    // A named node that never had children may be a contender, and then its lock is found in its parent.
    const bool mayBeContender =
        path != "/" && context.isNamed(path) &&
        (directory ? directory->stat.cversion == 0 && directory->problem != Directory::Problem::Oversized
                   : couldBeVacant(path, context.rules));
    const auto parent = mayBeContender ? context.lookUp(zk::parentPath(path)) : nullptr;
    if (!directory)
        return {};
    const bool isEphemeral = directory->stat.ephemeralOwner != 0;
    if (parent && parent->problem != Directory::Problem::None && isEphemeral)
        return DirectoryReader(*directory, context).reportProblem(parent->problem);
    if (isEphemeral || (parent && accountsFor(DirectoryReader(*parent, context).read(), path)))
        return {};
    return DirectoryReader(*directory, context).read();
}

} // namespace lockscope::analysis
