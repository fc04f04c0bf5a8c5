#include "support/watching.h"

#include "lockscope/analysis/problems/finding_text.h"

namespace lockscope::testing {

analysis::SnapshotPointer awaitLive(const monitor::Monitor& monitor,
                                    const std::function<bool(const analysis::Snapshot&)>& condition)
{
    analysis::SnapshotPointer snapshot;
    const auto isMet = [&] {
        snapshot = monitor.snapshot();
        return snapshot->link == analysis::Link::Live && (!condition || condition(*snapshot));
    };
    if (!eventually(isMet, 180s))
        throw std::runtime_error("The monitor never showed what was expected.");
    return snapshot;
}

analysis::SnapshotPointer readOnce(const std::string& root, const zk::SessionOptions& session)
{
    return awaitLive(monitor::Monitor({.session = session, .roots = {root}, .follow = false}));
}

QStringList linesOf(const analysis::Snapshot& snapshot)
{
    QStringList lines;
    for (const auto& lock : snapshot.locks)
        for (const auto& contender : lock->contenders)
            lines << QStringList{text(contender.node->path), QString::number(contender.node->stat.czxid),
                                 contender.stateText(), text(contender.owner),
                                 contender.waitsFor ? text(contender.waitsFor->name()) : ""}
                         .join(' ');
    return lines;
}

QStringList findingsOf(const analysis::Snapshot& snapshot)
{
    QStringList kinds;
    for (const auto& finding : snapshot.findings)
        kinds << findingId(finding.kind);
    return kinds;
}

analysis::SnapshotPointer judgedAfter(Micros wait, analysis::Snapshot snapshot, Micros threshold)
{
    snapshot.takenAt += wait;
    snapshot.link = analysis::Link::Recorded;
    assess(snapshot, threshold);
    return std::make_shared<const analysis::Snapshot>(std::move(snapshot));
}

QStringList findingsAfter(Micros wait, const analysis::Snapshot& snapshot, Micros threshold)
{
    return findingsOf(*judgedAfter(wait, snapshot, threshold));
}

QString statesOf(const analysis::LockPointer& lock)
{
    QString states;
    for (std::size_t i = 0; lock && i < lock->contenders.size(); ++i)
        states += "Hw?"[static_cast<int>(lock->contenders[i].state)];
    return states;
}

} // namespace lockscope::testing
