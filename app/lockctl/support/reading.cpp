#include "support/reading.h"

#include "support/terminal.h"

#include "lockscope/base/text.h"

namespace lockscope::cli {

void ReadingArguments::addTo(Options& command)
{
    command.texts("PATH", paths, Text::tr("Default /exclusive_lock and /shared_lock"));
    command.flag("--json", json, Text::tr("Print JSON"));
    command.text("--dialect", dialect, Text::tr("Read the paths in this dialect"), "NAME");
    addRulesOption(command, rules);
    command.text("--long-hold", longHold, Text::tr("Holds and waits this long are findings; default 1m"),
                 "DURATION");
    command.text("--filter", filter, Text::tr("Only locks whose path, system, owner or session has this text"));
    connection.addTo(command);
}

monitor::MonitorOptions ReadingArguments::monitorOptions(const Target& target) const
{
    monitor::MonitorOptions options{.session = target.access.session, .rules = rulesOf(target, rules)};
    if (!paths.empty() || !target.profile.roots.empty())
        options.roots = paths.empty() ? target.profile.roots : paths;
    for (auto& root : options.roots) {
        root = zk::cleanPath(root);
        if (dialect)
            options.rules.setDialect(root, &analysis::dialectNamed(*dialect, options.rules.dialects()));
    }
    options.longHold = durationOf("--long-hold", longHold, analysis::defaultLongHold);
    return options;
}

bool ReadingArguments::passesFilter(const analysis::LockView& lock) const
{
    return !filter || analysis::matchesFilter(lock, QString::fromStdString(*filter));
}

analysis::SnapshotPointer awaitLive(const monitor::Monitor& monitor, const std::stop_token& stop)
{
    auto snapshot = monitor.await(
        [](const analysis::Snapshot& next) { return next.link == analysis::Link::Live || next.failure; }, stop);
    if (snapshot && snapshot->failure)
        throw Error(*snapshot->failure);
    return snapshot;
}

std::shared_ptr<history::Recorder> startRecording(const std::string& file, const QString& source)
{
    auto recorder = std::make_shared<history::Recorder>(QString::fromStdString(file), source);
    if (!recorder->movedAsideTo().isEmpty())
        remark(Text::tr("The earlier %1 is now %2.")
                   .arg(escapeForDisplay(file), escapeForDisplay(recorder->movedAsideTo().toStdString())));
    return recorder;
}

bool finishRecording(history::Recorder& recorder)
{
    recorder.finish();
    if (!recorder.failure().isEmpty())
        complain(recorder.failure().toStdString());
    return recorder.failure().isEmpty();
}

} // namespace lockscope::cli
