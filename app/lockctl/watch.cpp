#include "commands.h"
#include "support/json_values.h"
#include "support/reading.h"
#include "support/terminal.h"

#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/base/text.h"

#include <QDeadlineTimer>
#include <set>

namespace lockscope::cli {
namespace {

using namespace analysis;
using namespace std::chrono_literals;

struct WatchArguments : ReadingArguments {
    Typed duration;
    Typed record;
};

/// Prints each change once, and each finding when it begins.
class EventPrinter {
public:
    explicit EventPrinter(const WatchArguments& arguments) : m_arguments(arguments) {}

    void printChange(const LockChange& change) const
    {
        QJsonObject fields{{"event", change.id()}};
        if (change.kind == LockChange::Kind::Gap) {
            fields["since"] = isoText(change.since);
            fields["dropped"] = static_cast<qint64>(change.dropped);
        }
        if (!change.isAboutContender())
            return printEvent(change.at, {}, change.text(), fields);
        const auto& contender = change.contender;
        const auto& node = *contender.node;
        if (!passesFilter(change.lock) && !passesFilter(contender.owner) &&
            !passesFilter(zk::hex(contender.session())) && !passesFilter(contender.dialect->system.toStdString()))
            return;
        fields["node"] = fromUtf8(node.path);
        fields["mode"] = modeId(contender.mode);
        fields["owner"] = textOrNull(contender.owner);
        fields["session"] = hexOrNull(node.stat.ephemeralOwner);
        fields["czxid"] = czxidOrNull(node);
        fields["exact"] = change.seenAtOnce;
        printEvent(change.at, change.lock, change.text(), fields);
    }

    void printNews(const SnapshotPointer& snapshot)
    {
        if (snapshot->link != Link::Live || snapshot == m_last)
            return;
        m_last = snapshot;
        for (const auto& path : snapshot->missing)
            if (std::ranges::count(m_missing, path) == 0)
                printMissing(path);
        m_missing = snapshot->missing;
        if (snapshot->isServerReadOnly && !m_wasServerReadOnly)
            remark(readOnlyServerNote());
        m_wasServerReadOnly = snapshot->isServerReadOnly;
        const auto before = std::exchange(m_findings, {});
        for (const auto& finding : snapshot->findings) {
            const std::pair key(finding.lock->path, finding.kind);
            if (m_findings.insert(key).second && !before.contains(key) && m_arguments.passesFilter(*finding.lock))
                printEvent(now(), key.first, "! " + findingMessage(finding, *snapshot),
                           {{"event", "finding"}, {"kind", findingId(finding.kind)}});
        }
    }

private:
    // A script that reads the JSON expects changes to locks on standard output, so there this is only a remark.
    void printMissing(const std::string& path) const
    {
        const auto message =
            Text::tr("%1 does not exist. It is watched in case it appears.").arg(escapeForDisplay(path));
        if (m_arguments.json)
            remark(message);
        else
            printEvent(now(), {}, message, {});
    }

    [[nodiscard]] bool passesFilter(std::string_view text) const
    {
        return !m_arguments.filter ||
               escapeForDisplay(text).contains(fromUtf8(*m_arguments.filter).trimmed(), Qt::CaseInsensitive);
    }

    void printEvent(Time at, const std::string& path, const QString& text, QJsonObject fields) const
    {
        if (!m_arguments.json)
            return say(timeOfDay(at) + "  " + (path.empty() ? QString() : escapeForDisplay(path) + "  ") + text);
        fields["time"] = isoText(at);
        fields["path"] = textOrNull(path);
        fields["message"] = text;
        sayJson(fields);
    }

    const WatchArguments& m_arguments;
    SnapshotPointer m_last;
    bool m_wasServerReadOnly = false;
    std::vector<std::string> m_missing;
    std::set<std::pair<std::string, FindingKind>> m_findings;
};

int watch(const WatchArguments& arguments)
{
    auto options = arguments.monitorOptions(targetOf(arguments.connection));
    // Enough for the first picture of a large tree, and for a reader that pauses for a while.
    options.backlog = 250'000;
    const auto duration = durationOf("--duration", arguments.duration, {});
    const Interruption interruption;
    monitor::Monitor monitor(options);
    const auto first = monitor.awaitLive(interruption.token());
    if (!first)
        return Done;
    const auto recorder =
        arguments.record ? startRecording(*arguments.record, escapeForDisplay(options.session.servers)) : nullptr;
    monitor.setJournal(recorder);
    monitor.lookUpConnections();
    remark(first->coverage.isExact
               ? Text::tr("Watching. This is exact: every turn is seen, unless a gap is announced.")
               : Text::tr("Watching. Holds of a few milliseconds can pass unseen."));

    const auto deadline = arguments.duration ? QDeadlineTimer(duration) : QDeadlineTimer(QDeadlineTimer::Forever);
    EventPrinter printer(arguments);
    for (bool goesOn = true; goesOn;) {
        goesOn = !deadline.hasExpired() && !interruption.happened() && !outputIsClosed() &&
                 (!recorder || recorder->failure().isEmpty());
        // The snapshot is taken first, so that no finding is printed before the change that caused it.
        const auto snapshot = monitor.snapshot();
        for (const auto& change : monitor.takeChanges())
            printer.printChange(change);
        printer.printNews(snapshot);
        if (goesOn)
            interruption.sleepFor(25ms);
    }
    if (recorder && !finishRecording(*recorder))
        return BadFile;
    return Done;
}

} // namespace

void addWatch(CommandLine& commandLine)
{
    static WatchArguments arguments;
    auto options = commandLine.add("watch", Text::tr("Print a line for each change"),
                                   "--server zk1 /jobs --record night.lockrec", [] { return watch(arguments); });
    arguments.addTo(options);
    options.text("--record", arguments.record, Text::tr("Also write a recording"), "FILE");
    options.text("--duration", arguments.duration, Text::tr("Stop after this long"), "DURATION");
}

} // namespace lockscope::cli
