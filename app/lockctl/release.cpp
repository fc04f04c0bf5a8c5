#include "lockscope/monitor/release.h"

#include "connection.h"
#include "terminal.h"

#include "lockscope/monitor/fetch.h"
#include "lockscope/monitor/text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTextStream>
#include <unistd.h>

namespace lockscope::cli {
namespace {

using monitor::inert;
using Outcome = monitor::ReleaseResult::Outcome;

const monitor::Dialect* dialectFor(const ReleaseArguments& arguments, const monitor::Profile& profile,
                                   const std::string& node)
{
    const monitor::Dialect* dialect = nullptr;
    for (const auto& setting : profile.dialects)
        if (zk::isAtOrBelow(node, setting.first))
            dialect = setting.second;
    return arguments.dialect ? &monitor::dialectNamed(*arguments.dialect) : dialect;
}

QString preview(const monitor::ReleasePlan& plan, bool ask)
{
    const auto& contender = *plan.target.contender;
    const auto& node = *contender.node;
    QStringList lines{tabulate(
        {{Text::tr("Lock"), inert(plan.target.lock->path()) + "  " + plan.target.lock->summary()},
         {Text::tr("Node"), inert(node.path)},
         {Text::tr("Owner"), contender.displayName()},
         {Text::tr("State"), contender.stateText() + ", " + contender.modeText()},
         {Text::tr("Session"), node.isEphemeral() ? inert(zk::hex(contender.session())) : Text::tr("none")},
         {Text::tr("czxid"), inert(zk::hex(static_cast<std::uint64_t>(node.stat.czxid)))},
         {Text::tr("Afterwards"), plan.consequence}})};
    for (const auto& warning : ask ? QStringList{plan.askingNote} : plan.warnings)
        lines << "! " + warning;
    return lines.join('\n');
}

bool confirms(bool ask)
{
    if (!isatty(STDIN_FILENO))
        refuseUsage(Text::tr("There is no terminal to ask on. Add --yes, or --dry-run."));
    std::fputs(qUtf8Printable(ask ? Text::tr("Ask this holder to release? [y/N] ")
                                  : Text::tr("Delete this node? [y/N] ")),
               stderr);
    const auto answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == "y" || answer == "yes";
}

} // namespace

int release(const ReleaseArguments& arguments)
{
    const auto path = zk::cleanPath(arguments.node);
    const auto czxid = arguments.czxid ? numberOf("--czxid", *arguments.czxid) : 0;
    const auto target = targetOf(arguments.connection);
    const auto* dialect = dialectFor(arguments, target.profile, path);
    if (!arguments.dryRun)
        target.access.requireChanges();
    QJsonObject json{{"node", QString::fromStdString(path)}};
    const auto conclude = [&](int code, const QString& outcome, const QString& message) {
        json["outcome"] = outcome;
        json["message"] = message;
        if (arguments.json)
            sayJson(json);
        else
            code == Done ? say(message) : remark("lockctl: " + message);
        return code;
    };

    zk::BlockingSession session(target.access.session);
    const auto lock = monitor::fetchLockAround(session, path, dialect);
    const auto* contender = lock ? lock->find(path) : nullptr;
    if (!contender && session.call(zk::Request::exists(path)).code == zk::Code::NoNode)
        return conclude(No, "gone", Text::tr("%1 does not exist. Nothing was deleted.").arg(inert(path)));
    if (!contender)
        return conclude(
            No, "not-a-lock-node",
            Text::tr("%1 is not a lock node. Name a contender as status lists it. Nothing was deleted.")
                .arg(inert(path)));
    const auto actual = static_cast<std::uint64_t>(contender->node->stat.czxid);
    if (arguments.czxid && czxid != actual)
        return conclude(
            No, "replaced",
            Text::tr("The node's czxid is %1, so it is not the one that you named. Nothing was deleted.")
                .arg(inert(zk::hex(actual))));
    const auto plan = monitor::planRelease({lock, contender});
    if (!plan.refusal.isEmpty())
        return conclude(No, "not-a-lock-node", plan.refusal);
    if (arguments.ask && !plan.canAsk)
        return conclude(No, "not-holding", Text::tr("Only a holder with a session can be asked."));

    QJsonArray next;
    for (const auto& successor : plan.next)
        next.append(QString::fromStdString(successor.node->path));
    json["czxid"] = inert(zk::hex(actual));
    json["next"] = next;
    json["warnings"] = QJsonArray::fromStringList(plan.warnings);
    (arguments.json ? remark : say)(preview(plan, arguments.ask));
    if (arguments.dryRun)
        return conclude(Done, "dry-run", Text::tr("Dry run: nothing was changed."));
    if (!arguments.yes && !confirms(arguments.ask))
        return conclude(No, "declined", Text::tr("Nothing was changed."));

    const auto result = (arguments.ask ? monitor::askToRelease : monitor::forceRelease)(
        {target.access, plan.target, QString::fromStdString(arguments.reason)});
    if (!result.auditFailure.isEmpty())
        complain(result.auditFailure.toStdString());
    const int code = result.succeeded()                        ? Done
                     : result.outcome == Outcome::NotPermitted ? NotPermitted
                     : result.outcome == Outcome::Unknown      ? NoServer
                                                               : No;
    return conclude(code, result.outcomeId(), result.message);
}

} // namespace lockscope::cli
