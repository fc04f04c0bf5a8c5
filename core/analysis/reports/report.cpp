#include "lockscope/analysis/reports/report.h"

#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/analysis/reports/markdown.h"
#include "lockscope/base/text.h"

namespace lockscope::analysis {
namespace {

using namespace markdown;

constexpr std::size_t maxRows = 50;

QStringList contenderTable(const Snapshot& snapshot, const LockView& lock)
{
    QStringList lines{tableRow({Text::tr("State"), Text::tr("Owner"), Text::tr("Session"),
                                Text::tr("In the queue"), Text::tr("Held"), Text::tr("Node")}),
                      "|---|---|---|---|---|---|"};
    for (std::size_t i = 0; i < std::min(maxRows, lock.contenders.size()); ++i) {
        const auto& contender = lock.contenders[i];
        lines << tableRow({contender.stateText(), quoted(escapeForDisplay(contender.owner, 100)),
                           contender.sessionText(), snapshot.queuedFor(contender).full(),
                           contender.state == State::Holding ? snapshot.heldFor(contender).full() : QString(),
                           quoted(escapeForDisplay(contender.node->name(), 200))});
    }
    if (lock.contenders.size() > maxRows)
        lines << "" << Text::tr("These are the first %1 of %2.").arg(maxRows).arg(lock.contenders.size());
    return lines;
}

QStringList summaryOf(const Snapshot& snapshot, const std::vector<std::string>& paths,
                      const std::vector<Deed>& deeds)
{
    constexpr int mostProblems = 4;
    const std::set<std::string_view> reported(paths.begin(), paths.end());
    const auto isReported = [&](const LockPointer& lock) { return reported.contains(lock->path); };
    QStringList lines;
    int problems = 0;
    for (const auto& problem : snapshot.problems) {
        if ((!problem.locks.empty() && std::ranges::none_of(problem.locks, isReported)) ||
            ++problems > mostProblems)
            continue;
        lines << QString("- **%1:** %2").arg(problemTitle(problem), escaped(problemMessage(problem, snapshot)));
        for (const auto& line : problemEvidence(problem, snapshot) + QStringList{problemAdvice(problem)})
            lines << "  - " + escaped(line);
    }
    if (problems > mostProblems)
        lines << "- " + Text::tr("%n more problem(s).", nullptr, problems - mostProblems);
    if (problems == 0)
        lines << "- " + Text::tr("No problem involves these locks now.");
    std::set<std::string_view> changed;
    for (const auto& deed : deeds)
        if (reported.contains(deed.lock))
            changed.insert(deed.lock);
    return lines << "- " + Text::tr("Locks in this report: %1. Changed from this window: %2.")
                               .arg(paths.size())
                               .arg(changed.size());
}

} // namespace

QString lockAsMarkdown(const Snapshot& snapshot, const std::string& path)
{
    const auto lock = snapshot.lockAt(path);
    if (!lock)
        return Text::tr("No lock is at this path.");
    QStringList lines{escaped(lock->summary()), ""};
    for (const auto* list : {&snapshot.findings, &snapshot.hints})
        for (const auto& finding : *list)
            if (finding.lock->path == path)
                lines << QString("- **%1:** %2")
                             .arg(list == &snapshot.hints ? Text::tr("Hint") : findingTitle(finding.kind),
                                  escaped(findingMessage(finding, snapshot)));
    if (lines.size() == 2)
        lines << Text::tr("There is no finding.");
    if (!lock->contenders.empty())
        lines << "" << contenderTable(snapshot, *lock);
    return lines.join('\n');
}

QString reportAsMarkdown(const QString& ensemble, const Snapshot& snapshot, const std::vector<std::string>& paths,
                         const std::vector<Deed>& deeds)
{
    QStringList blocks{"# " + Text::tr("Lock report"), "- " + Text::tr("Ensemble: %1").arg(quoted(ensemble)) +
                                                           "\n- " +
                                                           Text::tr("Time: %1").arg(isoText(snapshot.present()))};
    if (snapshot.link != Link::Live && snapshot.link != Link::Recorded)
        blocks << Text::tr("The connection was not live, so this may be out of date.");
    if (snapshot.isServerReadOnly)
        blocks << readOnlyServerNote();
    if (const auto note = clockNote(snapshot); !note.isEmpty())
        blocks << note;
    blocks << "## " + Text::tr("Summary") << summaryOf(snapshot, paths, deeds).join('\n');
    for (const auto& path : paths) {
        blocks << "## " + quoted(escapeForDisplay(path));
        bool wasChanged = false;
        for (const auto& deed : deeds) {
            if (deed.lock != path)
                continue;
            wasChanged = true;
            QStringList results;
            for (const auto& result : deed.results)
                results << "- " + escaped(result);
            if (!deed.reason.isEmpty())
                results << "- " + Text::tr("Reason: %1").arg(escaped(escapeForDisplay(deed.reason.toStdString())));
            blocks << "### " + Text::tr("Before %1").arg(isoText(deed.at)) << deed.stateBefore
                   << "### " + Text::tr("What was done") << results.join('\n');
        }
        if (wasChanged)
            blocks << "### " + Text::tr("Now");
        blocks << lockAsMarkdown(snapshot, path);
        if (!wasChanged)
            blocks << Text::tr("Nothing was done to it from this window.");
    }
    return blocks.join("\n\n") + '\n';
}

} // namespace lockscope::analysis
