#include "lockscope/analysis/turns/tracker.h"

namespace lockscope::analysis {

Tracker::Tracker(TurnTracker::Listener listener)
    : turns(tree, clock, listener), m_onChange(std::move(listener.onChange)), m_onGap(std::move(listener.onGap)),
      m_onLongHold(std::move(listener.onLongHold))
{
}

void Tracker::configure(std::vector<std::string> roots, Rules rules, Time at)
{
    turns.configure(std::move(rules), std::move(roots), {at, at});
    locks.noteSettings();
    ++m_settingsVersion;
}

void Tracker::setLongHold(Micros threshold)
{
    m_longHold = threshold;
    ++m_settingsVersion;
    if (m_onLongHold)
        m_onLongHold(threshold);
}

void Tracker::commit(Time at, bool live, Step::Cause cause, zk::SessionId session)
{
    Step step{at, m_gapStart, cause, session};
    if (!live && !m_gapStart)
        step.unseenSince = at;
    if (learnsClock)
        learnClock(step);
    if (learnsClock && m_gapStart && !outages.empty())
        shortenOutage(step);
    if (followsTurns) {
        turns.passTime(at);
        turns.follow(step);
    }
    locks.noteEdits();
    if (m_journal)
        m_journal->write(*this, step);
    turns.placer().takeLockFolders();
    tree.forgetEdits();
}

/// A node that was seen at once, and is its folder's latest change, has the server's present time.
void Tracker::learnClock(const Step& step)
{
    for (const auto& edit : tree.edits()) {
        if (edit.kind == Tree::Edit::Kind::Added)
            clock.observe(step.unseenSince ? edit.node->stat.mtime : edit.node->stat.ctime, step.at,
                          !step.unseenSince && edit.node->stat.czxid == edit.folder->stat.pzxid);
        else if (edit.kind == Tree::Edit::Kind::Rewritten)
            clock.observe(edit.node->stat.mtime, step.at, false);
        else if (edit.kind == Tree::Edit::Kind::Opened)
            clock.observe(edit.folder->stat.mtime, step.at, false);
    }
}

void Tracker::noteOutage(Outage outage)
{
    constexpr std::size_t mostKept = 32;
    if (!outages.empty() && outages.back().to == Outage::lasting) {
        outages.back().to = outage.to;
        return;
    }
    if (outages.size() == mostKept)
        outages.erase(outages.begin());
    outages.push_back(outage);
}

/// A node that was created meanwhile shows that only we were cut off until then. Clients that could reconnect a
/// moment before us show nothing.
void Tracker::shortenOutage(const Step& step)
{
    auto& outage = outages.back();
    const auto end = std::min(outage.to, step.at) - std::chrono::seconds(3);
    for (const auto& edit : tree.edits())
        if (edit.kind == Tree::Edit::Kind::Added && edit.node->hasStat())
            if (const auto created = step.at - clock.since(edit.node->stat.ctime, step.at); created < end)
                outage.from = std::max(outage.from, created);
}

void Tracker::beginGap(Time at)
{
    if (m_gapStart)
        return;
    turns.stopAwaitingLeases(Time::max());
    m_gapStart = at;
    if (m_onGap)
        m_onGap(true, at);
    announce({at, LockChange::Kind::Stale});
    commit(at, false);
}

void Tracker::endGap(Time at)
{
    if (!m_gapStart)
        return;
    const auto since = *m_gapStart;
    m_gapStart.reset();
    if (m_onGap)
        m_onGap(false, at);
    announce({.at = at, .kind = LockChange::Kind::Gap, .since = since});
    announce({at, LockChange::Kind::Live});
    commit(at, false);
}

void Tracker::announce(LockChange change) const
{
    if (m_onChange)
        m_onChange(std::move(change));
}

void Tracker::setJournal(std::shared_ptr<Journal> journal, Time at)
{
    m_journal = std::move(journal);
    if (!m_journal)
        return;
    locks.noteSettings();
    commit(at, false);
}

void Tracker::markReadNodes(Time at)
{
    locks.refresh(at);
    for (const auto& node : locks.needs.readNodes)
        tree.markAsRead(*node);
}

void Tracker::markNewContenders()
{
    // Marking adds edits.
    for (std::size_t i = 0, count = tree.edits().size(); i < count; ++i)
        if (const auto node = tree.edits()[i].node; node && turns.find(*node))
            tree.markAsRead(*node);
}

Snapshot Tracker::snapshot(Time at)
{
    turns.passTime(at);
    locks.refresh(at);
    auto snapshot = locks.snapshot(at);
    snapshot.outages = outages;
    return snapshot;
}

} // namespace lockscope::analysis
