#include "commands.h"
#include "support/reading.h"
#include "support/reports/problem_report.h"
#include "support/screen.h"
#include "support/terminal.h"

#include "lockscope/analysis/locks/non_locks.h"
#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/analysis/reports/overview.h"
#include "lockscope/base/text.h"

#include <QDeadlineTimer>

namespace lockscope::cli {
namespace {

using namespace analysis;
using namespace std::chrono_literals;

struct TopArguments : ReadingArguments {
    Typed sort;
    Typed interval;
    std::optional<int> count;
    bool hideElections = false;
    bool hideFree = false;
    bool all = false;
};

OverviewOptions overviewOptionsOf(const TopArguments& arguments)
{
    const auto column =
        overviewColumnIds().indexOf(fromUtf8(arguments.sort.value_or("finding")).trimmed().toLower());
    if (column < 0)
        refuse(Text::tr("--sort takes one of: %1.").arg(overviewColumnIds().join(", ")));
    return {.filter = fromUtf8(arguments.filter.value_or("")),
            .hideElections = arguments.hideElections,
            .hideFree = arguments.hideFree,
            .sortBy = static_cast<OverviewColumn>(column),
            .foldsFamilies = !arguments.all};
}

QStringList headlines(const Snapshot& snapshot, const std::string& servers)
{
    QStringList lines{QStringList{timeOfDay(snapshot.present()).chopped(4), escapeForDisplay(servers, 200),
                                  Text::tr("%n lock(s)", nullptr, static_cast<int>(snapshot.locks.size())),
                                  Text::tr("%n finding(s)", nullptr, static_cast<int>(snapshot.findings.size()))}
                          .join("  ")};
    if (snapshot.link != Link::Live && snapshot.link != Link::Loading)
        lines << Text::tr("STALE: the connection is down, and this is how things last stood.");
    constexpr std::size_t mostProblems = 5;
    const auto shown = std::min(snapshot.problems.size(), mostProblems);
    for (const auto& problem : std::span(snapshot.problems).first(shown))
        lines << problemLine(problem, problemMessage(problem, snapshot));
    if (shown < snapshot.problems.size())
        lines << Text::tr("%n more problem(s).", nullptr, static_cast<int>(snapshot.problems.size() - shown));
    if (snapshot.isServerReadOnly)
        lines << readOnlyServerNote();
    lines << missingPathNotes(snapshot) << snapshot.coverage.notes();
    if (snapshot.locks.empty() && snapshot.unrecognisedNodes > 0)
        lines << unexplainedNote(snapshot);
    if (snapshot.contenders > 0 && !snapshot.clock.confirmed)
        lines << clockNote(snapshot);
    return lines;
}

/// If the table is too wide, the longest paths lose their middles.
QString table(const Snapshot& snapshot, const OverviewOptions& options, qsizetype maxRows, qsizetype width)
{
    QList<QStringList> rows(1);
    for (int column = 0; column < overviewColumns; ++column)
        rows[0] << overviewTitle(static_cast<OverviewColumn>(column)).toUpper() +
                       (column == static_cast<int>(options.sortBy) ? "▾" : "");
    for (const auto& row : overviewRows(snapshot, options)) {
        if (rows.size() > maxRows)
            break;
        rows.emplace_back();
        for (int column = 0; column < overviewColumns; ++column)
            rows.last() << overviewCell(snapshot, row, static_cast<OverviewColumn>(column));
    }
    const auto pathRoom = std::max<qsizetype>(24, width * 2 / 5);
    for (auto& row : rows)
        if (row[0].size() > pathRoom)
            row[0] = row[0].first(pathRoom / 3) + "…" + row[0].last(pathRoom - pathRoom / 3 - 1);
    return tabulate(rows);
}

void showLive(const monitor::Monitor& monitor, const std::string& servers, OverviewOptions options,
              std::chrono::milliseconds interval, const Interruption& interruption)
{
    const Screen screen;
    for (char key = 0; key != 'q' && !interruption.happened();
         key = screen.awaitKey(interval, interruption.token())) {
        if (key == 's')
            options.sortBy = static_cast<OverviewColumn>((static_cast<int>(options.sortBy) + 1) % overviewColumns);
        options.reversed ^= key == 'r';
        options.hideElections ^= key == 'e';
        options.hideFree ^= key == 'f';
        options.foldsFamilies ^= key == 'a';
        const auto snapshot = monitor.snapshot();
        auto lines = headlines(*snapshot, servers);
        lines << Text::tr(
            "q quits, s sorts by the next column, r reverses, e and f hide elections and free locks, a unfolds");
        screen.show(lines + table(*snapshot, options, screen.rows(), screen.columns()).split('\n'));
    }
}

int top(const TopArguments& arguments)
{
    const auto overview = overviewOptionsOf(arguments);
    const auto interval =
        std::max<std::chrono::milliseconds>(100ms, durationOf("--interval", arguments.interval, 1s));
    const auto target = targetOf(arguments.connection);
    const Interruption interruption;
    const auto options = arguments.monitorOptionsOrAll(target);
    monitor::Monitor monitor(options);
    const auto first = monitor.awaitLive(interruption.token());
    if (!first)
        return Done;
    refuseIfBlind(*first, target);
    monitor.lookUpConnections();
    if (Screen::isAvailable() && !arguments.count) {
        showLive(monitor, options.session.servers, overview, interval, interruption);
        return Done;
    }
    // The first table also waits for one interval, in which the turns are counted.
    for (int shown = 0;
         shown < arguments.count.value_or(1) && !outputIsClosed() && interruption.sleepFor(interval); ++shown) {
        constexpr qsizetype unlimited = std::numeric_limits<int>::max();
        const auto snapshot = monitor.snapshot();
        say((shown > 0 ? "\n" : "") + headlines(*snapshot, options.session.servers).join('\n'));
        say(table(*snapshot, overview, unlimited, unlimited));
    }
    return Done;
}

} // namespace

void addTop(CommandLine& commandLine)
{
    static TopArguments arguments;
    auto options = commandLine.add("top", Text::tr("Show a live table of all locks, worst first"),
                                   "--server zk1 --sort turns", [] { return top(arguments); });
    arguments.addTo(options, ReadingArguments::Kind::Table);
    options.text("--sort", arguments.sort, overviewColumnIds().join(", "), "COLUMN");
    options.suggest(overviewColumnIds);
    options.flag("--hide-elections", arguments.hideElections, Text::tr("Leave out healthy elections"));
    options.flag("--hide-free", arguments.hideFree, Text::tr("Leave out free locks"));
    options.flag("--all", arguments.all, Text::tr("List each member of a family"));
    options.text("--interval", arguments.interval, Text::tr("Between tables; default 1s"), "DURATION");
    options.number("--count", arguments.count, 1, 1'000'000,
                   Text::tr("Print this many tables as plain text, and end"));
}

} // namespace lockscope::cli
