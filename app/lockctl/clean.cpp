#include "commands.h"
#include "support/connection.h"
#include "support/terminal.h"

#include "lockscope/admin/clean.h"
#include "lockscope/base/text.h"

#include <QJsonArray>

namespace lockscope::cli {
namespace {

struct CleanArguments {
    ServerArguments connection;
    std::string path;
    Typed idle;
    Typed reason;
    Typed rules;
    bool dryRun = false;
    bool yes = false;
    bool json = false;
};

int exitCodeOf(const admin::CleanResult& result)
{
    if (!result.failure.isEmpty())
        return NoServer;
    if (result.refused > 0)
        return NotPermitted;
    return result.isComplete() ? Done : No;
}

/// Returns the exit code. `json` gets the outcome and its message.
int removeParents(const CleanArguments& arguments, const admin::Access& access, const admin::CleanPlan& plan,
                  QJsonObject& json)
{
    const auto end = [&json](const QString& outcome, const QString& message, int code) {
        json["outcome"] = outcome;
        json["message"] = message;
        return code;
    };
    if (!plan.rootExists)
        return end("gone", Text::tr("Nothing was changed."), No);
    if (plan.parents.empty() && plan.unreadable > 0 && plan.unproven == 0)
        return end("not-permitted", permissionAdvice(access), NotPermitted);
    if (arguments.dryRun)
        return end("dry-run", Text::tr("Dry run: nothing was changed."), Done);
    if (plan.parents.empty())
        return end("gone", Text::tr("There is nothing to remove."), Done);
    if (!arguments.yes && !userAgrees(Text::tr("Remove them?")))
        return end("declined", Text::tr("Nothing was changed."), No);

    const Interruption interruption;
    const auto showDone = [&](std::size_t done) {
        showProgress(Text::tr("%1 of %2").arg(done).arg(plan.parents.size()));
    };
    const auto result =
        admin::clean({access, {}, fromUtf8(arguments.reason.value_or(""))}, plan, interruption.token(), showDone);
    showProgress({});
    json["removed"] = result.removed;
    json["usedAgain"] = result.usedAgain;
    json["refused"] = result.refused;
    if (!result.auditFailure.isEmpty()) {
        json["auditFailure"] = result.auditFailure;
        complain(result.auditFailure);
    }
    return end(result.outcomeId(), result.message(), exitCodeOf(result));
}

int cleanUp(const CleanArguments& arguments)
{
    admin::CleanOptions options{zk::cleanPath(arguments.path)};
    options.idle = durationOf("--idle", arguments.idle, options.idle);
    const auto target = targetOf(arguments.connection);
    if (!arguments.dryRun)
        target.access.requireChanges();
    options.rules = rulesOf(target, arguments.rules);
    options.onProgress = [](std::size_t visited) { showProgress(Text::tr("%1 nodes read").arg(visited)); };
    const auto plan = admin::planClean(target.access.session, options);
    showProgress({});

    auto warnings = plan.warnings() << admin::checkAuditLog(admin::defaultAuditFile());
    warnings.removeAll(QString());
    const auto show = arguments.json ? remark : say;
    show((QStringList{plan.summary()} + warnings).join("\n! "));
    QJsonObject json{{"path", fromUtf8(plan.root)},
                     {"idle", static_cast<qint64>(plan.parents.size())},
                     {"unproven", plan.unproven},
                     {"spared", plan.spared},
                     {"unreadable", plan.unreadable},
                     {"removed", 0},
                     {"warnings", QJsonArray::fromStringList(warnings)}};
    const int code = removeParents(arguments, target.access, plan, json);
    if (arguments.json)
        sayJson(json);
    else
        say(json["message"].toString());
    return code;
}

} // namespace

void addClean(CommandLine& commandLine)
{
    static CleanArguments arguments;
    auto options =
        commandLine.add("clean", Text::tr("Remove the empty parents of locks that nobody uses any more"),
                        "--server zk1 /locks --idle 7d --dry-run", [] { return cleanUp(arguments); });
    options.requiredText("PATH", arguments.path, Text::tr("Look below this path"));
    options.text("--idle", arguments.idle, Text::tr("Only those that are proven unused for this long; default 1d"),
                 "DURATION");
    options.text("--reason", arguments.reason, Text::tr("For the audit log"));
    addRulesOption(options, arguments.rules);
    options.flag("--dry-run", arguments.dryRun, Text::tr("Count them, and change nothing"));
    options.flag("-y,--yes", arguments.yes, Text::tr("Do not ask"));
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli
