#include "commands.h"
#include "support/past.h"
#include "support/reports/contention_report.h"
#include "support/terminal.h"

#include "lockscope/analysis/contention/background_tally.h"
#include "lockscope/analysis/contention/ledger.h"
#include "lockscope/analysis/contention/load.h"
#include "lockscope/analysis/contention/wording.h"
#include "lockscope/base/text.h"
#include "lockscope/sim/experiments/what_if.h"
#include "lockscope/sim/scenario_file.h"

#include <QJsonArray>

namespace lockscope::cli {
namespace {

using analysis::contention::BackgroundTally;
using analysis::contention::Book;
using analysis::contention::Entry;
using analysis::contention::Ledger;
using analysis::contention::Selection;

struct ContentionArguments : ReadingArguments {
    Typed source;
    Typed logs;
    Typed from;
    Typed to;
    Typed duration;
    Typed csv;
    Typed scenario;
    std::optional<int> top;
    bool byOwner = false;
};

/// What either kind of source gives.
struct Measured {
    Book book;
    Period period;
    analysis::contention::Profile profile;
    bool isExact = false;
    QStringList notes;
};

/// A path with a star names a family, which is found by reading the folder above its first key.
ReadingArguments withFoldersForFamilies(ReadingArguments arguments)
{
    for (auto& path : arguments.paths)
        if (const auto star = path.find('*'); star != std::string::npos)
            path = zk::parentPath(path.substr(0, star + 1));
    return arguments;
}

Selection selectionOf(const std::vector<std::string>& paths)
{
    if (std::ranges::none_of(paths, [](const std::string& path) { return path.find('*') != std::string::npos; }))
        return {};
    std::vector<Selection> families;
    for (const auto& path : paths)
        families.push_back(analysis::contention::matching(path));
    return [=](const std::string& lock) {
        return std::ranges::any_of(paths, [&](const std::string& path) { return zk::isAtOrBelow(lock, path); }) ||
               std::ranges::any_of(families, [&](const Selection& family) { return family(lock); });
    };
}

Measured measureFiles(const ContentionArguments& arguments)
{
    for (const auto& output : {arguments.csv, arguments.scenario})
        refuseToWriteIntoSource(*arguments.source, arguments.logs, output);
    const auto asked = periodOf(arguments.from, arguments.to);
    Measured measured;
    measured.period = asked;
    if (arguments.from)
        measured.period.from = std::chrono::floor<std::chrono::milliseconds>(asked.from);
    if (arguments.to)
        measured.period.to = std::chrono::floor<std::chrono::milliseconds>(asked.to);

    // Only a scenario needs the entries again. Otherwise they are summed as they come.
    analysis::contention::Tally tally(measured.period);
    BackgroundTally summing(tally);
    Ledger::Options keeping;
    if (!arguments.scenario)
        keeping.onEntry = [&](const Entry& entry, const Book& book) { summing.add(entry, book); };
    Ledger ledger(keeping);
    auto options = playbackOptionsOf(withFoldersForFamilies(arguments));
    options.listener = ledger.listening({});
    history::Playback playback(std::move(options));
    playback.tracker.turns.countsTurns = false;
    playSource(*arguments.source, arguments.logs, playback);

    const auto& coverage = playback.coverage;
    checkPeriod(asked, coverage);
    measured.book = ledger.close(playback.tracker.turns, coverage.begin.value_or(Time()), coverage.end);
    summing.finish(measured.book);
    measured.book.forEach([&](const Entry& entry) { tally.add(entry, measured.book); });
    measured.profile = profileOf(tally, measured.book, selectionOf(arguments.paths));
    measured.isExact = coverage.isExact;
    measured.notes = coverage.notes(asked);
    return measured;
}

Measured measureLive(const ContentionArguments& arguments)
{
    const auto duration = durationOf("--duration", arguments.duration, {});
    if (duration.count() == 0)
        refuse(Text::tr("--duration must be above zero."));
    const auto target = targetOf(arguments.connection);
    const Interruption interruption;
    Measured measured;
    auto options = withFoldersForFamilies(arguments).monitorOptionsOrAll(target);
    options.keepsTimeline = false;
    options.backlog = 0;
    options.ledger = std::make_shared<Ledger>(Ledger::Options{.begin = now()});
    const monitor::Monitor monitor(options);
    if (const auto first = monitor.awaitLive(interruption.token()))
        refuseIfBlind(*first, target);

    const auto begin = std::chrono::ceil<std::chrono::milliseconds>(now());
    showProgress(Text::tr("Measuring for %1…").arg(durationText(duration)));
    if (!interruption.sleepFor(duration))
        measured.notes << Text::tr("The measurement was interrupted.");
    showProgress({});
    measured.book = options.ledger->book(now());
    measured.period = {begin, measured.book.end};
    measured.profile = profileOf(measured.book, measured.period, selectionOf(arguments.paths));
    const auto snapshot = monitor.snapshot();
    measured.isExact = snapshot->coverage.isExact && measured.profile.unseen == Micros(0);
    measured.notes << snapshot->coverage.notes() << missingPathNotes(*snapshot);
    return measured;
}

/// The one lock or family that the user means, who may have named only its folder.
std::string nameOfTheLoad(const ContentionArguments& arguments, const Measured& measured)
{
    if (arguments.paths.size() == 1) {
        const auto& path = arguments.paths.front();
        if (path.find('*') != std::string::npos ||
            std::ranges::count(measured.book.locks, path, &Book::Lock::path) > 0)
            return path;
    }
    const auto& rows = measured.profile.locks;
    if (rows.size() == 1)
        return rows.front().path;
    if (const auto families = familiesOf(measured.profile);
        families.size() == 1 && families.front().members == std::ssize(rows))
        return families.front().path;
    if (rows.empty())
        refuse(Text::tr("No lock was used in this period, so there is no load for --scenario."));
    refuse(Text::tr("--scenario needs the path of one lock or family, such as %1.")
               .arg(escapeForDisplay(rows.front().path, 200)));
}

void printProfile(const ContentionArguments& arguments, const Measured& measured)
{
    if (arguments.json) {
        auto object = contentionAsJson(measured.profile);
        object["exact"] = measured.isExact;
        object["notes"] = QJsonArray::fromStringList(measured.notes);
        return sayJson(object);
    }
    say(contentionAsText(withFamiliesSummed(measured.profile), arguments.byOwner,
                         static_cast<std::size_t>(arguments.top.value_or(10))));
    for (const auto& note : measured.notes)
        say("! " + note);
    if (!measured.isExact)
        say("! " + Text::tr("Some turns may have gone unseen."));
    if (measured.profile.locks.empty())
        remark(whyNoLocks(measured.profile));
}

int showContention(ContentionArguments arguments)
{
    if (arguments.duration && arguments.source)
        arguments.paths.insert(arguments.paths.begin(), *arguments.source);
    else if (!arguments.duration && (!arguments.source || arguments.connection.server))
        refuse(Text::tr("Name a server's folder or a recording, or measure a server with --duration."));
    for (auto& path : arguments.paths)
        path = zk::cleanPath(path);

    const auto measured = arguments.duration ? measureLive(arguments) : measureFiles(arguments);
    printProfile(arguments, measured);
    if (arguments.csv)
        saveFile(fromUtf8(*arguments.csv), contentionAsCsv(measured.profile, arguments.byOwner));
    if (arguments.scenario) {
        const auto name = nameOfTheLoad(arguments, measured);
        const auto load = loadOf(measured.book, measured.period, name, lockOrFamily(measured.book, name));
        sim::saveScenario(fromUtf8(*arguments.scenario), sim::scenarioOf(load));
    }
    return Done;
}

} // namespace

void addContention(CommandLine& commandLine)
{
    static ContentionArguments arguments;
    auto options =
        commandLine.add("contention", Text::tr("Rank the locks by the waiting they cost, and say who causes it"),
                        "/var/lib/zookeeper /jobs --from -2h", [] { return showContention(arguments); });
    options.text("SOURCE", arguments.source,
                 Text::tr("A server's data folder, a recording, or a folder of recordings; none with --duration"));
    options.texts("PATH", arguments.paths,
                  Text::tr("A folder, a lock, or a family such as /accounts/*; default: every lock"));
    addLogsOption(options, arguments.logs);
    options.text("--from", arguments.from, Text::tr("Such as 2026-03-01T03:00, 03:00 or -2h"), "TIME");
    options.text("--to", arguments.to, Text::tr("Only what lies inside the period counts"), "TIME");
    options.text("--duration", arguments.duration, Text::tr("Measure a server for this long instead"), "DURATION");
    for (const auto* other : {"--from", "--to", "--logs"})
        options.forbidTogether("--duration", other);
    options.flag("--by-owner", arguments.byOwner, Text::tr("Rank the owners instead"));
    options.number("--top", arguments.top, 1, INT_MAX,
                   Text::tr("Rows to print; default 10. JSON and CSV have all"));
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
    options.text("--csv", arguments.csv, Text::tr("Write the locks, or with --by-owner the owners"), "FILE");
    options.text("--scenario", arguments.scenario,
                 Text::tr("Write the load of one lock or family, for simulate and experiment"), "FILE");
    addDialectOption(options, arguments.dialect, Text::tr("Read the paths in this dialect"));
    addRulesOption(options, arguments.rules);
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli
