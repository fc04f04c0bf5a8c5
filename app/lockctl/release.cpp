#include "commands.h"
#include "support/json_values.h"
#include "support/reading.h"
#include "support/terminal.h"

#include "lockscope/admin/bulk_release.h"
#include "lockscope/admin/follow_up.h"
#include "lockscope/analysis/release/aftermath.h"
#include "lockscope/base/text.h"

#include <QJsonArray>

namespace lockscope::cli {
namespace {

using namespace analysis;
using namespace std::chrono_literals;
using admin::ReleaseResult;
using Outcome = ReleaseResult::Outcome;

/// `paths` has one node, or with `session` or `owner` the paths to look at.
struct ReleaseArguments : ReadingArguments {
    Typed session;
    Typed owner;
    Typed czxid;
    Typed reason;
    Typed lookAgain;
    Typed keepOut;
    bool ask = false;
    bool dryRun = false;
    bool yes = false;
};

admin::ReleaseRequest requestOf(const ReleaseArguments& arguments, const Target& target)
{
    admin::ReleaseRequest request{target.access, {}, fromUtf8(arguments.reason.value_or(""))};
    if (arguments.dryRun)
        request.makeDryRun();
    return request;
}

/// Shows the preview and asks. Returns the result if the release ends here. The warnings are added to `json`.
std::optional<ReleaseResult> previewAndAsk(const ReleaseArguments& arguments, const admin::ReleaseRequest& request,
                                           const std::vector<Position>& targets, const QList<QStringList>& preview,
                                           QStringList warnings, const QString& question, QJsonObject& json)
{
    const auto auditFailure = admin::checkAuditLog(admin::defaultAuditFile());
    if (!auditFailure.isEmpty())
        warnings << auditFailure;
    json["warnings"] = QJsonArray::fromStringList(warnings);
    const auto show = arguments.json ? remark : say;
    show((QStringList{tabulate(preview)} + warnings).join("\n! "));
    if (arguments.dryRun)
        return ReleaseResult{Outcome::DryRun, Text::tr("Dry run: nothing was changed."), auditFailure};
    if (!arguments.yes && !userAgrees(question))
        return admin::logDeclined(request, !arguments.ask, targets);
    return {};
}

int exitCodeOf(const ReleaseResult& result)
{
    if (result.outcome == Outcome::Unknown || result.outcome == Outcome::NoServer)
        return NoServer;
    if (result.outcome == Outcome::NotPermitted)
        return NotPermitted;
    return result.succeeded() || result.outcome == Outcome::DryRun ? Done : No;
}

QJsonObject withResult(QJsonObject json, const ReleaseResult& result)
{
    json["outcome"] = result.outcomeId();
    json["message"] = result.message;
    if (!result.auditFailure.isEmpty())
        json["auditFailure"] = result.auditFailure;
    return json;
}

/// Prints the result, and returns its exit code.
int conclude(const ReleaseArguments& arguments, const ReleaseResult& result, const QJsonObject& json)
{
    if (!result.auditFailure.isEmpty() && !arguments.dryRun)
        complain(result.auditFailure);
    if (arguments.json)
        sayJson(withResult(json, result));
    else if (exitCodeOf(result) == Done)
        say(result.message);
    else
        remark("lockctl: " + result.message);
    return exitCodeOf(result);
}

QList<QStringList> previewOf(const ReleasePlan& plan)
{
    const auto& contender = *plan.target.contender;
    const auto& node = *contender.node;
    return {{Text::tr("Lock"), escapeForDisplay(plan.target.lock->path) + "  " + plan.target.lock->summary()},
            {Text::tr("Node"), escapeForDisplay(node.path)},
            {Text::tr("Owner"), contender.displayName()},
            {Text::tr("State"), contender.stateText() + ", " + contender.modeText()},
            {Text::tr("Session"), contender.sessionText()},
            {Text::tr("czxid"), node.hasStat() ? hexText(node.stat.czxid) : Text::tr("hidden")},
            {Text::tr("Afterwards"), plan.consequence}};
}

QJsonObject jsonOf(const ReleasePlan& plan)
{
    const auto& node = *plan.target.contender->node;
    QJsonArray next;
    for (const auto& successor : plan.next)
        next.append(fromUtf8(successor.node->path));
    return {{"node", fromUtf8(node.path)},
            {"czxid", czxidOrNull(node)},
            {"next", next},
            {"consequence", plan.consequence}};
}

/// Adds to the result what has come back.
void lookAgain(const monitor::MonitorOptions& scope, const std::vector<Position>& removed,
               std::chrono::milliseconds duration, ReleaseResult& result, QJsonObject& json)
{
    try {
        const auto returned = admin::lookAgain(scope, removed, duration);
        QJsonArray nodes;
        for (const auto& position : returned)
            nodes.append(fromUtf8(position.contender->node->path));
        json["cameBack"] = nodes;
        result.message = (result.message + ' ' + comeBackMessage(returned)).trimmed();
    } catch (const Error& error) {
        result.message += ' ' + Text::tr("Whether a node came back is not known: %1").arg(error.what());
    }
}

int releaseNode(const ReleaseArguments& arguments)
{
    if (arguments.paths.size() != 1)
        refuse(Text::tr("Name one NODE, as status lists it, or use --session or --owner."));
    if (arguments.keepOut)
        refuse(Text::tr("--keep-out needs --session."));
    const auto path = zk::cleanPath(arguments.paths.front());
    const auto czxid = arguments.czxid ? std::optional(numberOf("--czxid", *arguments.czxid)) : std::nullopt;
    // A client that watches its own node is back at once.
    const auto lookFor = durationOf("--look-again", arguments.lookAgain, 300ms);
    const auto target = targetOf(arguments.connection);
    auto request = requestOf(arguments, target);
    request.rules = rulesOf(target, arguments.rules);
    if (arguments.dialect)
        request.chooseDialect(path, dialectNamed(*arguments.dialect, request.rules.dialects()));

    const bool force = !arguments.ask;
    const auto planned = admin::planNamedRelease(request, force, path, czxid);
    if (const auto* refusal = std::get_if<ReleaseResult>(&planned))
        return conclude(arguments, *refusal, {{"node", fromUtf8(path)}});
    const auto& plan = std::get<ReleasePlan>(planned);
    request.target = plan.target;
    auto json = jsonOf(plan);
    const auto question = force ? Text::tr("Delete this node?") : Text::tr("Ask this holder to release?");
    const auto warnings = force ? plan.warnings : QStringList{plan.askingNote};
    if (const auto end =
            previewAndAsk(arguments, request, {plan.target}, previewOf(plan), warnings, question, json))
        return conclude(arguments, *end, json);
    auto result = force ? admin::forceRelease(request) : admin::askToRelease(request);
    lookAgain({.session = request.access.session, .rules = request.rules},
              admin::removedOf({plan.target}, {result}), lookFor, result, json);
    return conclude(arguments, result, json);
}

QList<QStringList> previewOf(const BulkPlan& plan)
{
    QList<QStringList> rows{{Text::tr("LOCK"), Text::tr("REMOVED"), Text::tr("AFTERWARDS")}};
    for (const auto& effect : plan.effects)
        rows.append({escapeForDisplay(effect.lock->path), effect.removedText(), effect.consequence});
    return rows;
}

QJsonArray jsonOf(const std::vector<Position>& steps, const std::vector<ReleaseResult>& results)
{
    QJsonArray nodes;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const auto& contender = *steps[i].contender;
        nodes.append(withResult({{"node", fromUtf8(contender.node->path)},
                                 {"lock", fromUtf8(steps[i].lock->path)},
                                 {"state", stateId(contender.state)},
                                 {"czxid", czxidOrNull(*contender.node)}},
                                results[i]));
    }
    return nodes;
}

/// Runs until it ends or is interrupted, and adds to the result what it did.
void keepOut(admin::KeepOut order, const Interruption& interruption, bool isQuiet, ReleaseResult& result,
             QJsonObject& json)
{
    remark(Text::tr("Keeping the session out for %1. Ctrl-C cancels that.").arg(durationText(order.duration)));
    order.onResult = [show = isQuiet ? remark : say](const Position& step, const ReleaseResult& one) {
        show(escapeForDisplay(step.lock->path) + "  " + one.message);
    };
    try {
        const auto kept = admin::keepOut(order, interruption.token());
        json["keepOut"] = QJsonObject{{"removed", kept.removed}, {"failed", kept.failed}, {"end", kept.endId()}};
        result.message += ' ' + kept.message();
        if (kept.failed > 0)
            result.outcome = Outcome::Incomplete;
        if (!kept.auditFailure.isEmpty())
            result.auditFailure = kept.auditFailure;
    } catch (const Error& error) {
        // What has been deleted before must still be reported.
        result.outcome = admin::resultOf(error).outcome;
        result.message += ' ' + Text::tr("Keeping out has failed: %1").arg(errorText(error));
    }
}

int releaseMany(const ReleaseArguments& arguments)
{
    const auto session =
        arguments.session ? std::optional(numberOf("--session", *arguments.session)) : std::nullopt;
    if (arguments.owner && zk::trimmed(*arguments.owner).empty())
        refuse(Text::tr("--owner needs a value, but it is empty."));
    const auto lookFor = durationOf("--look-again", arguments.lookAgain, 3s);
    const auto keepOutFor = durationOf("--keep-out", arguments.keepOut, 0s);
    const auto target = targetOf(arguments.connection);
    auto request = requestOf(arguments, target);
    request.access.requireChanges();
    if (arguments.dialect && arguments.paths.empty())
        refuse(Text::tr("--dialect needs the paths that it is for."));
    const auto options = arguments.optionsForOneLookEverywhere(target);
    request.rules = options.rules;
    const auto snapshot = takeSnapshot(options);
    refuseIfBlind(*snapshot, target);
    admin::NamedClient client{.session = session,
                              .owner = {},
                              .namesPaths = !arguments.paths.empty(),
                              .keepsOut = keepOutFor > 0s,
                              .notes = missingPathNotes(*snapshot)};
    if (arguments.owner)
        client.owner = fromUtf8(*arguments.owner);
    const auto planned = admin::planNamedBulkRelease(*snapshot, client);
    const auto& plan = planned.plan;

    QJsonObject json{{"nodes", QJsonArray()}, {"warnings", QJsonArray::fromStringList(planned.warnings)}};
    if (session)
        json["session"] = hexText(*session);
    if (arguments.owner)
        json["owner"] = fromUtf8(*arguments.owner);
    if (planned.refusal)
        return conclude(arguments, *planned.refusal, json);
    if (const auto end = previewAndAsk(arguments, request, plan.steps, previewOf(plan), planned.warnings,
                                       plan.question(), json)) {
        json["nodes"] = jsonOf(plan.steps, std::vector(plan.steps.size(), *end));
        return conclude(arguments, *end, json);
    }
    // No other thread is running at this point, as an Interruption requires.
    const auto interruption = keepOutFor > 0s ? std::make_unique<Interruption>() : nullptr;
    const auto results = admin::forceReleaseAll(request, plan.steps);
    json["nodes"] = jsonOf(plan.steps, results);
    int worstCode = Done;
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (!arguments.json)
            say(escapeForDisplay(plan.steps[i].lock->path) + "  " + results[i].message);
        if (!results[i].isOutOfTheWay())
            worstCode = std::max(worstCode, exitCodeOf(results[i]));
    }
    auto overall = admin::overallResult(plan.steps, results, planned.omissions);
    if (interruption)
        keepOut({request, options, {*session}, snapshot, keepOutFor}, *interruption, arguments.json, overall,
                json);
    else
        lookAgain(options, admin::removedOf(plan.steps, results), lookFor, overall, json);
    if (session && !json.value("cameBack").toArray().isEmpty())
        overall.message += ' ' + Text::tr("Until then, --keep-out 10m removes its new nodes.");
    return std::max(worstCode, conclude(arguments, overall, json));
}

} // namespace

void addRelease(CommandLine& commandLine)
{
    static ReleaseArguments arguments;
    auto options = commandLine.add(
        "release",
        Text::tr("Delete a contender's node, or all of a session's or an owner's, after showing what will follow"),
        "--server zk1 /exclusive_lock/lock --czxid 0x1c7 --reason 'host is gone'",
        [] { return arguments.session || arguments.owner ? releaseMany(arguments) : releaseNode(arguments); });
    options.texts(
        "NODE", arguments.paths,
        Text::tr("The node, as status lists it. With --session or --owner, the paths to look at; default all"));
    options.text("--session", arguments.session, Text::tr("Remove all the lock nodes of this session"), "HEX");
    options.text("--owner", arguments.owner,
                 Text::tr("Remove all the lock nodes of exactly this owner; * is a wildcard"));
    options.text("--keep-out", arguments.keepOut,
                 Text::tr("With --session: go on removing its new lock nodes for this long"), "DURATION");
    options.text("--look-again", arguments.lookAgain,
                 Text::tr("Watch this long for nodes that come back; default 3s, and 300ms for one node"),
                 "DURATION");
    options.text("--czxid", arguments.czxid, Text::tr("Refuse unless the node still has this czxid"), "Z");
    options.text("--reason", arguments.reason, Text::tr("For the audit log"));
    addDialectOption(options, arguments.dialect, Text::tr("Read the lock in this dialect"));
    addRulesOption(options, arguments.rules);
    options.flag("--ask", arguments.ask, Text::tr("Only ask the holder to release"));
    options.flag("--dry-run", arguments.dryRun, Text::tr("Show what would follow, and change nothing"));
    options.flag("-y,--yes", arguments.yes, Text::tr("Do not ask"));
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
    options.forbidTogether("--owner", "--keep-out");
    for (const auto* many : {"--session", "--owner"})
        for (const auto* single : {"--ask", "--czxid"})
            options.forbidTogether(many, single);
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli
