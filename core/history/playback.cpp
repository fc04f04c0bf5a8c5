#include "lockscope/history/playback.h"

#include "lockscope/base/text.h"

namespace lockscope::history {

using namespace analysis;

QString Gap::text() const
{
    if (from && to)
        return Text::tr("Gap from %1 to %2: %3").arg(dateAndTime(*from), dateAndTime(*to), cause);
    if (to)
        return Text::tr("Nothing is known before %1: %2").arg(dateAndTime(*to), cause);
    // Playing may have stopped inside it, with more to follow.
    if (from && kind == Kind::Middle)
        return Text::tr("Gap from %1 on: %2").arg(dateAndTime(*from), cause);
    return from ? Text::tr("Nothing is known after %1: %2").arg(dateAndTime(*from), cause)
                : Text::tr("Gap: %1").arg(cause);
}

QStringList Coverage::notes(Period period) const
{
    constexpr std::size_t gapsTold = 10;
    QStringList notes;
    if (isExcerpt() && begin)
        notes << Text::tr("Only a part of this recording has been read, from %1 to %2.")
                     .arg(dateAndTime(*begin), dateAndTime(end));
    // After a gap a recording has the whole tree again, but a server's files may lack nodes from then on.
    if (isFromServer)
        period.from = Time::min();
    std::size_t gapCount = 0;
    for (const auto& gap : gaps) {
        if (!period.overlaps({gap.from.value_or(Time::min()), gap.to.value_or(Time::max())}))
            continue;
        if (gapCount < gapsTold)
            notes << gap.text();
        ++gapCount;
    }
    if (gapCount > gapsTold)
        notes << Text::tr("%n more gap(s) follow(s).", nullptr, static_cast<int>(gapCount - gapsTold));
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

const Gap* Coverage::gapAround(Time moment) const
{
    for (const auto& gap : gaps)
        if (gap.from && gap.to && *gap.from < moment && moment < *gap.to)
            return &gap;
    return nullptr;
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

Playback::Playback(PlaybackOptions options) : tracker(options.listener), m_options(std::move(options))
{
    tracker.configure(m_options.roots, m_options.rules, present());
    tracker.setLongHold(m_options.longHold.value_or(defaultLongHold));
}

bool Playback::reach(Time time)
{
    time = coverage.begin ? std::max(time, present() + Micros(1)) : time;
    m_hasPassedUntil |= time > m_options.until;
    if (isOver())
        return false;
    if (m_options.problems)
        m_options.problems->reach(tracker, time);
    coverage.begin = coverage.begin.value_or(time);
    coverage.end = time;
    tracker.turns.passTime(time);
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
    tracker.commit(present(), live, cause, session);
    if (!live || coverage.isFromServer)
        return;
    m_mayHaveMissedTurns |= cause != Step::Cause::Watched;
    coverage.isExact = !m_mayHaveMissedTurns;
}

void Playback::setSettings(std::vector<std::string> roots, Rules rules)
{
    if (roots == m_recordedRoots && rules == m_recordedRules)
        return;
    m_recordedRoots = std::move(roots);
    m_recordedRules = rules;
    rules.add(m_options.rules);
    tracker.configure(m_options.roots.empty() ? m_recordedRoots : m_options.roots, std::move(rules), present());
    tracker.commit(present(), false);
}

void Playback::setRecordedLongHold(Micros threshold)
{
    if (m_options.longHold || threshold == tracker.longHold())
        return;
    tracker.setLongHold(threshold);
    coverage.remarks << Text::tr("From %1 on, the recorder's threshold of %2 applies to holds and waits.")
                            .arg(dateAndTime(present()), durationText(threshold));
}

void Playback::beginGap(const QString& cause)
{
    if (isInGap())
        return;
    coverage.gaps.push_back({.from = present(), .cause = cause});
    coverage.isExact = false;
    m_mayHaveMissedTurns = true;
    tracker.beginGap(present());
}

void Playback::endGap()
{
    if (isInGap())
        coverage.gaps.back().to = present();
    tracker.endGap(present());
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

Snapshot Playback::picture(Time moment)
{
    auto snapshot = tracker.snapshot(tracker.gapStart().value_or(moment));
    snapshot.link = isInGap() ? Link::Stale : Link::Recorded;
    for (const auto& root : tracker.roots())
        if (!tree.directoryAt(root))
            snapshot.missing.push_back(root);
    return snapshot;
}

SnapshotPointer assessed(Snapshot picture, Micros longHold)
{
    picture.hasFinding.resize(picture.locks.size());
    picture.worstFinding.resize(picture.locks.size());
    if (picture.link != Link::Stale)
        assess(picture, longHold);
    return std::make_shared<const Snapshot>(std::move(picture));
}

} // namespace lockscope::history
