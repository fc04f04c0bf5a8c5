#include "lockscope/analysis/locks/ranking.h"

#include "lockscope/locks/scheme.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory_resource>
#include <set>

namespace lockscope::analysis {
namespace {

using Part = Contender::Part;

void waitFor(const LockView& lock, Contender& waiter, int index)
{
    waiter.state = State::Waiting;
    waiter.waitsForIndex = index;
    waiter.waitsFor = index < 0 ? nullptr : lock.at(index).node.get();
}

void setState(Contender& contender, State state)
{
    contender.state = state;
    contender.waitsForIndex = -1;
    contender.waitsFor = nullptr;
}

/// The contenders of one family so far, as indexes into the lock.
struct Line {
    int last = -1;
    int firstWriter = -1;
    int lastWriter = -1;

    void add(const Contender& contender, int index)
    {
        if (!contender.blocksNobody)
            last = index;
        if (contender.mode == Mode::Exclusive) {
            lastWriter = index;
            firstWriter = firstWriter < 0 ? index : firstWriter;
        }
    }

    /// The earlier contender that this one waits for, or -1.
    [[nodiscard]] int blockerOf(const Contender& contender) const
    {
        if (contender.mode == Mode::Exclusive)
            return last;
        return contender.dialect->readerWatchesFirstWriter && !contender.node->hasRecord ? firstWriter
                                                                                         : lastWriter;
    }
};

/// A writer can downgrade by adding a read node. Since Curator 5.5 that node has the write node's number.
void recogniseDowngrade(const Contender& writer, Contender& reader)
{
    if (writer.sequence == reader.sequence)
        setState(reader, State::Holding);
    // Curator 5.4's downgrade looks the same as another thread of that session waiting to read.
    else if (writer.session() == reader.session() && writer.state == State::Holding && !reader.node->hasRecord)
        setState(reader, State::Unknown);
}

/// The first few hold, and the tree does not say how many unless holders mark their nodes.
void rankCounted(const LockView& lock, Contender& contender, const Line& line)
{
    const auto& mark = contender.dialect->holdsIfData;
    if (!mark || !contender.node->readable)
        setState(contender, line.last < 0 ? State::Holding : State::Unknown);
    else if (mark->find(contender.node->data))
        setState(contender, State::Holding);
    else
        waitFor(lock, contender, line.last);
}

/// Whether the contenders outside this family all wait for it, so that only its own settings can go wrong.
bool isAwaitedByAllOthers(const LockView& lock, std::string_view family)
{
    return std::ranges::all_of(lock.contenders, [&](const Contender& contender) {
        return contender.dialect->family == family || contender.dialect->sharesWith == family;
    });
}

/// Applies the queue rule to each family of dialects on its own. A single node is a queue of one.
void rankQueue(LockView& lock)
{
    // This runs for every grant, and nearly always finds one family.
    std::array<std::byte, 256> room;
    std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
    std::pmr::map<std::string_view, Line> lines(&memory);
    for (int i = 0; i < std::ssize(lock.contenders); ++i) {
        auto& contender = lock.contenders[static_cast<std::size_t>(i)];
        const auto& dialect = *contender.dialect;
        if (dialect.layout == Layout::None)
            continue;
        if (contender.part == Part::Standby) {
            waitFor(lock, contender, lock.at(0).part == Part::Standby ? -1 : 0);
            continue;
        }
        auto& line = lines[dialect.family];
        int blocker = line.blockerOf(contender);
        if (const auto shared = lines.find(dialect.sharesWith); shared != lines.end())
            blocker = std::max(blocker, shared->second.blockerOf(contender));
        if (dialect.layout == Layout::Counted) {
            rankCounted(lock, contender, line);
        } else if (blocker >= 0) {
            waitFor(lock, contender, blocker);
            if (contender.mode == Mode::Shared && dialect.allowsDowngrade && line.firstWriter >= 0)
                recogniseDowngrade(lock.at(line.firstWriter), contender);
        } else {
            // Whether it waits for another library's node depends on settings that we cannot see.
            setState(contender, lines.size() > 1 ? State::Unknown : State::Holding);
        }
        line.add(contender, i);
    }
    if (lines.size() == 2 &&
        (isAwaitedByAllOthers(lock, lines.begin()->first) || isAwaitedByAllOthers(lock, lines.rbegin()->first)))
        lock.addFlaw({FindingKind::CompatibleDialects});
    else if (lines.size() > 1)
        lock.addFlaw({FindingKind::MixedDialects});
}

/// Names with different prefixes could be one queue or a queue for each prefix. Only what follows from both is
/// said.
void doubtAcrossPrefixes(LockView& lock)
{
    std::set<std::string_view> prefixes;
    for (auto& contender : lock.contenders) {
        const auto name = contender.node->name();
        const bool isFirstOfPrefix = prefixes.insert(name.substr(0, name.size() - locks::sequenceDigits)).second;
        const bool mayHold = isFirstOfPrefix || contender.mode == Mode::Shared;
        if (mayHold && prefixes.size() > 1 && contender.state == State::Waiting)
            setState(contender, State::Unknown);
    }
}

void applyStrays(LockView& lock)
{
    for (auto& contender : lock.contenders) {
        const auto strays = contender.dialect->strays;
        if (contender.state != State::Holding || contender.node->hasRecord || strays == Dialect::Strays::Ignored)
            continue;
        const auto name = contender.node->name();
        const auto sortKey = name.substr(name.size() - std::min(name.size(), locks::sequenceDigits));
        for (const auto& stray : lock.otherNodes) {
            if (strays == Dialect::Strays::Fatal) {
                lock.addFlaw({FindingKind::StrayChild, stray.get()});
            } else if (contender.mode == Mode::Exclusive && stray->name() < sortKey) {
                lock.addFlaw({FindingKind::StrayChild, stray.get()});
                // If the stray came later, the contender may have held by then.
                const bool cameFirst = stray->hasStat() && stray->stat.czxid <= contender.node->stat.czxid;
                contender.state = cameFirst ? State::Waiting : State::Unknown;
                contender.waitsFor = cameFirst ? stray.get() : nullptr;
            }
        }
    }
}

/// Leases hold and the gate's nodes wait, except that Curator's first waiter creates its lease in advance.
void rankSemaphore(LockView& lock)
{
    auto& contenders = lock.contenders;
    const auto gate = std::ranges::find(contenders, Part::Gate, &Contender::part);
    auto holders = static_cast<int>(gate - contenders.begin());
    auto* newestLease = holders > 0 && lock.dialect->waiterCreatesLease ? &*std::prev(gate) : nullptr;
    // Without its gate or its session, a lease that was created in advance cannot be told from a held one.
    const bool newestInDoubt =
        newestLease && (lock.problem != Directory::Problem::None ||
                        (gate != contenders.end() && !(gate->node->hasStat() && newestLease->node->hasStat())));
    if (gate != contenders.end()) {
        gate->isFirstAtGate = true;
        if (newestLease && !newestInDoubt && newestLease->session() == gate->session() &&
            newestLease->node->stat.czxid > gate->node->stat.czxid) {
            --holders;
            newestLease->gateNode = gate->node.get();
            newestLease->queuedAt = gate->queuedAt;
            lock.gateNodes.push_back(std::move(*gate));
            lock.gateNodes.back().state = State::Waiting;
            contenders.erase(gate);
        }
    }
    for (int i = 0; i < std::ssize(contenders); ++i) {
        auto& contender = contenders[static_cast<std::size_t>(i)];
        if (i < holders)
            setState(contender, State::Holding);
        else
            waitFor(lock, contender, i - 1);
    }
    if (newestInDoubt)
        setState(*newestLease, State::Unknown);
    for (const auto& stray : lock.otherNodes)
        lock.addFlaw({FindingKind::StrayChild, stray.get()});
}

void noteFlawsOfNodes(LockView& lock)
{
    for (auto& contender : lock.contenders) {
        const auto* node = contender.node.get();
        if (!node->readable && !node->isSkipped)
            lock.addFlaw({FindingKind::Unreadable, node});
        if (contender.dialect->layout == Layout::None)
            continue;
        if (contender.dialect->layout == Layout::Data && !node->readable)
            setState(contender, State::Unknown);
        if (contender.sequence >= locks::lastSequence) {
            lock.addFlaw({FindingKind::SequenceExhausted, node});
            setState(contender, State::Unknown);
        }
        if (node->isPersistent() && contender.dialect->persistent != Dialect::Persistent::Normal)
            lock.addFlaw({FindingKind::NoSession, node});
    }
}

void noteWaitForSelf(LockView& lock)
{
    // With several permits out, any other holder could free one.
    if (lock.waiting == 0 || (lock.isSemaphore() && lock.holding != 1))
        return;
    std::set<std::pair<zk::SessionId, std::size_t>> holders;
    for (int i = 0; i < std::ssize(lock.contenders); ++i) {
        const auto& contender = lock.at(i);
        if (contender.session() == 0 || contender.part == Part::Standby)
            continue;
        if (contender.state == State::Holding)
            holders.emplace(contender.session(), contender.node->threadKey);
        else if (contender.state == State::Waiting &&
                 holders.contains({contender.session(), contender.node->threadKey}))
            return lock.addFlaw({FindingKind::SelfWait, contender.node.get(), i});
    }
}

/// Notes the cases in which a library's versions or classes differ, and the tree does not say which one is in use.
void noteDoubtsAboutReaders(LockView& lock)
{
    const auto writer = std::ranges::find(lock.contenders, Mode::Exclusive, &Contender::mode);
    if (writer == lock.contenders.end() || writer == lock.contenders.begin() || lock.at(0).state != State::Holding)
        return;
    const auto& reader = *std::prev(writer);
    if (!reader.node->hasRecord && !reader.dialect->readerBeforeWriterHint.isEmpty())
        lock.addFlaw({FindingKind::ReaderMayWait, reader.node.get()});
    if (!writer->node->hasRecord && !writer->dialect->writerBehindReadersHint.isEmpty())
        lock.addFlaw({FindingKind::WriterMayHold, writer->node.get()});
}

/// When did the holder certainly hold? It did whenever nothing ahead of it can have been deleted since.
std::int64_t provenToHoldAt(const LockView& lock, const Contender& holder, const Contender* lastArrival)
{
    if (holder.dialect->holdsIfData)
        return holder.node->stat.mtime;
    const bool nothingWasDeleted = lock.parentStat.cversion == lock.parentStat.numChildren;
    if (holder.sequence <= 0 || nothingWasDeleted || !holder.dialect->waitersVisible)
        return holder.queuedAt;
    return lastArrival ? lastArrival->node->stat.ctime : 0;
}

} // namespace

void decideWhoHolds(LockView& lock)
{
    if (!std::ranges::is_sorted(lock.contenders, {}, placeInQueue))
        std::ranges::stable_sort(lock.contenders, {}, placeInQueue);
    if (lock.dialect->layout == Layout::Semaphore) {
        rankSemaphore(lock);
    } else {
        rankQueue(lock);
        if (lock.isAssumed() && (lock.dialect->isFallback || lock.dialect->prefixIsId) &&
            lock.dialect->layout == Layout::Queue)
            doubtAcrossPrefixes(lock);
        applyStrays(lock);
        noteDoubtsAboutReaders(lock);
    }
    noteFlawsOfNodes(lock);

    // The parent's pzxid names its latest change. If that was an arrival, nothing has been deleted since.
    const auto* lastArrival = lock.findByToken(lock.parentStat.pzxid);
    for (auto& contender : lock.contenders)
        if (contender.state == State::Holding)
            contender.provenToHoldAt = provenToHoldAt(lock, contender, lastArrival);
}

void rank(LockView& lock)
{
    decideWhoHolds(lock);
    lock.count();
    noteWaitForSelf(lock);
}

} // namespace lockscope::analysis
