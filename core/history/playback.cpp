#include "lockscope/history/playback.h"

#include "lockscope/analysis/locks/lock_index.h"
#include "lockscope/analysis/problems/wait_graph.h"
#include "lockscope/base/text.h"

namespace lockscope::history {

using namespace analysis;

QString Gap::text() const
{
    if (from && to)
        return Text::tr("Gap from %1 to %2: %3").arg(dateAndTime(*from), dateAndTime(*to), cause);
    if (to)
        return Text::tr("Nothing is known before %1: %2").arg(dateAndTime(*to), cause);
    return from ? Text::tr("Nothing is known after %1: %2").arg(dateAndTime(*from), cause)
                : Text::tr("Gap: %1").arg(cause);
}

QStringList Coverage::notes() const
{
    constexpr std::size_t gapsTold = 10;
    QStringList notes;
    for (const auto& gap : std::span(gaps).first(std::min(gaps.size(), gapsTold)))
        notes << gap.text();
    if (gaps.size() > gapsTold)
        notes << Text::tr("%n more gap(s) follow(s).", nullptr, static_cast<int>(gaps.size() - gapsTold));
    notes << remarks;
    if (unconfirmedFrom != Time::max())
        notes << Text::tr("What happened from %1 on is unconfirmed: a server logs a write before the ensemble "
                          "has agreed on it.")
                     .arg(dateAndTime(unconfirmedFrom));
    if (!missingDialects.isEmpty())
        notes << Text::tr(
                     "These dialects of the recording are not installed, so its paths are read without them: %1.")
                     .arg(escapeForDisplay(missingDialects.join(", ").toStdString()));
    return notes;
}

void Coverage::addGapsTo(Timeline& timeline) const
{
    for (const auto& gap : gaps) {
        if (gap.kind == Gap::Kind::Middle) {
            timeline.beginGap(*gap.from);
            timeline.endGap(gap.to.value_or(end));
        }
    }
}

Playback::Playback(PlaybackOptions options)
    : tracker(
          tree, clock, options.onTurn ? options.onTurn : [](auto&&...) {}),
      m_options(std::move(options))
{
    configureTracker();
}

void Playback::configureTracker()
{
    auto rules = m_recordedRules;
    rules.add(m_options.rules);
    tracker.configure(std::move(rules), m_options.roots.empty() ? m_recordedRoots : m_options.roots,
                      {present(), present()});
}

bool Playback::reach(Time time)
{
    time = coverage.begin ? std::max(time, present() + Micros(1)) : time;
    m_hasPassedUntil |= time > m_options.until;
    if (isOver())
        return false;
    coverage.begin = coverage.begin.value_or(time);
    coverage.end = time;
    tracker.passTime(time);
    return true;
}

void Playback::setUntil(Time until)
{
    m_options.until = until;
    m_hasPassedUntil = false;
}

void Playback::commit(bool live, Step::Cause cause, zk::SessionId session)
{
    if (tree.edits().empty())
        return;
    const auto unseenSince = m_isInGap ? coverage.gaps.back().from
                             : live    ? std::nullopt
                                       : std::optional(present());
    if (!coverage.isFromServer)
        for (const auto& edit : tree.edits())
            if (edit.kind == Tree::Edit::Kind::Added)
                clock.observe(edit.node->stat.mtime, present(),
                              !unseenSince && edit.node->stat.czxid == edit.folder->stat.pzxid);
    const Step step{present(), unseenSince, cause, session};
    tracker.follow(step);
    m_options.onStep ? m_options.onStep(step) : void(tracker.placer().takeLockFolders());
    tree.forgetEdits();
}

void Playback::setSettings(std::vector<std::string> roots, Rules rules)
{
    if (roots == m_recordedRoots && rules == m_recordedRules)
        return;
    m_recordedRoots = std::move(roots);
    m_recordedRules = std::move(rules);
    configureTracker();
    if (m_options.onSettings)
        m_options.onSettings(present());
}

void Playback::beginGap(const QString& cause)
{
    if (std::exchange(m_isInGap, true))
        return;
    coverage.gaps.push_back({.from = present(), .cause = cause});
    coverage.isExact = false;
    if (m_options.onLink)
        m_options.onLink(present(), false);
}

void Playback::endGap()
{
    if (!std::exchange(m_isInGap, false))
        return;
    coverage.gaps.back().to = present();
    if (m_options.onLink)
        m_options.onLink(present(), true);
}

void Playback::setLink(bool isCurrent)
{
    if (isCurrent)
        endGap();
    else
        beginGap(Text::tr("the recorder was not connected."));
}

void Playback::reportProgress(double share) const
{
    if (m_options.onProgress)
        m_options.onProgress(share);
}

Snapshot Playback::picture(Time moment) const
{
    const auto& roots = tracker.placer().roots();
    LockIndex index;
    index.setRules(tracker.placer().rules(), moment);
    for (const auto& entry : tree.folders()) {
        auto directory = tree.directoryAt(entry.first);
        for (const auto& child : directory->children)
            if (child->isPersistent() && !tree.find(child->path))
                if (auto leaf = tree.directoryAt(child->path))
                    index.store({child->path, std::move(leaf), moment});
        index.store({entry.second->path, std::move(directory), moment});
    }
    std::vector<std::string> missing;
    for (const auto& root : roots) {
        const auto directory = tree.directoryAt(root);
        directory ? index.store({root, directory, moment}) : missing.push_back(root);
    }
    index.clock() = clock;
    index.setRoots(roots, moment);

    auto snapshot = index.snapshot(moment);
    snapshot.link = m_isInGap ? Link::Stale : Link::Recorded;
    snapshot.missing = std::move(missing);
    // The nodes alone do not say when a hold began, or since when an election has been empty.
    for (auto& lock : snapshot.locks) {
        const auto tracked = tracker.locks().find(lock->path);
        if (tracked == tracker.locks().end())
            continue;
        auto exact = std::make_shared<LockView>(*lock);
        exact->emptySince = exact->contenders.empty() ? tracked->second.emptySince : Time();
        for (auto& contender : exact->contenders) {
            const auto* turn = contender.state == State::Holding ? tracker.turnOf(*contender.node) : nullptr;
            if (turn && turn->grantedAt) {
                contender.holdingSince = *turn->grantedAt;
                contender.sawHandOver = turn->sawGrant;
            }
        }
        lock = std::move(exact);
    }
    return snapshot;
}

SnapshotPointer assessed(Snapshot picture, Micros longHold)
{
    picture.hasFinding.resize(picture.locks.size());
    picture.worstFinding.resize(picture.locks.size());
    if (picture.link != Link::Stale)
        assess(picture, longHold, findDeadlocks(picture, longHold).cycles);
    return std::make_shared<const Snapshot>(std::move(picture));
}

} // namespace lockscope::history
