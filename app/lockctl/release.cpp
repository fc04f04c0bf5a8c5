#include "commands.h"
#include "support/release_arguments.h"
#include "support/terminal.h"

#include "lockscope/admin/release.h"
#include "lockscope/base/text.h"
#include "lockscope/monitor/fetch.h"

#include <QTextStream>
#include <unistd.h>

namespace lockscope::cli {
namespace {

using namespace analysis;
using Outcome = admin::ReleaseResult::Outcome;

QString preview(const ReleasePlan& plan, const QStringList& warnings)
{
    const auto& contender = *plan.target.contender;
    const auto& node = *contender.node;
    QStringList lines{tabulate(
        {{Text::tr("Lock"), escapeForDisplay(plan.target.lock->path) + "  " + plan.target.lock->summary()},
         {Text::tr("Node"), escapeForDisplay(node.path)},
         {Text::tr("Owner"), contender.displayName()},
         {Text::tr("State"), contender.stateText() + ", " + contender.modeText()},
         {Text::tr("Session"), contender.sessionText()},
         {Text::tr("czxid"), node.hasStat() ? hexText(node.stat.czxid) : Text::tr("hidden")},
         {Text::tr("Afterwards"), plan.consequence}})};
    for (const auto& warning : warnings)
        lines << "! " + warning;
    return lines.join('\n');
}

/// One run of the command, from reading the node to reporting the outcome.
class Release {
public:
    explicit Release(const ReleaseArguments& arguments)
        : m_arguments(arguments), m_path(zk::cleanPath(arguments.paths.front())),
          m_czxid(arguments.czxid ? numberOf("--czxid", *arguments.czxid) : 0),
          m_target(targetOf(arguments.connection)), m_rules(rulesOf(m_target, arguments.rules)),
          m_entry(m_target.access, !arguments.ask, m_path, fromUtf8(arguments.reason.value_or(""))),
          m_json{{"node", fromUtf8(m_path)}}
    {
        if (!arguments.dialect)
            return;
        // The dialect is that of the node's lock. Its path is the node, the parent, or for a semaphore further up.
        const auto& dialect = dialectNamed(*arguments.dialect, m_rules.dialects());
        m_rules.setDialect(m_path, &dialect);
        m_rules.setDialect(dialect.layout == Layout::Semaphore ? "/" : zk::parentPath(m_path), &dialect);
    }

    int run()
    {
        const auto reading = readNode();
        if (reading.parentProblem == Directory::Problem::Unreadable && !reading.contender)
            return refuse(NotPermitted, "not-permitted",
                          permissionAdvice(m_target.access) + ' ' + Text::tr("Nothing was deleted."));
        if (reading.parentProblem == Directory::Problem::Oversized && !reading.contender)
            return refuse(No, "not-a-lock-node",
                          Text::tr("The node's parent is too large to read. Nothing was deleted."));
        if (!reading.exists)
            return refuse(No, "gone",
                          Text::tr("%1 does not exist. Nothing was deleted.").arg(escapeForDisplay(m_path)));
        if (!reading.contender)
            return refuse(No, "not-a-lock-node", refusalForNonLock(m_path, reading.nonLock));
        const auto& node = *reading.contender->node;
        m_entry.data = node.data;
        m_entry.stat = node.stat;
        if (m_arguments.czxid && !node.hasStat())
            return refuse(
                NotPermitted, "not-permitted",
                Text::tr("The server hides this node's czxid, so it cannot be compared. Nothing was deleted."));
        if (m_arguments.czxid && m_czxid != static_cast<std::uint64_t>(node.stat.czxid))
            return refuse(
                No, "replaced",
                Text::tr("The node's czxid is %1, so it is not the one that you named. Nothing was deleted.")
                    .arg(hexText(node.stat.czxid)));
        const auto plan = planRelease({reading.lock, reading.contender});
        if (const auto refusal = admin::refusalOf(plan, !m_arguments.ask))
            return refuse(No, refusal->outcomeId(), refusal->message);
        return previewAndCarryOut(plan);
    }

private:
    monitor::NodeReading readNode()
    {
        try {
            if (!m_arguments.dryRun)
                m_target.access.requireChanges();
            zk::BlockingSession session(m_target.access.session.forReading());
            return monitor::fetchNode(session, m_path, m_rules);
        } catch (const Error& error) {
            audit(admin::outcomeIdOf(error));
            throw;
        }
    }

    int previewAndCarryOut(const ReleasePlan& plan)
    {
        const auto& node = *plan.target.contender->node;
        auto warnings = m_arguments.ask ? QStringList{plan.askingNote} : plan.warnings;
        if (const auto failure = admin::checkAuditLog(admin::defaultAuditFile()); !failure.isEmpty()) {
            warnings << failure;
            m_json["auditFailure"] = failure;
        }
        QJsonArray next;
        for (const auto& successor : plan.next)
            next.append(fromUtf8(successor.node->path));
        m_json["czxid"] = node.hasStat() ? hexText(node.stat.czxid) : QJsonValue();
        m_json["next"] = next;
        m_json["consequence"] = plan.consequence;
        m_json["warnings"] = QJsonArray::fromStringList(warnings);
        (m_arguments.json ? remark : say)(preview(plan, warnings));
        if (m_arguments.dryRun)
            return conclude(Done, "dry-run", Text::tr("Dry run: nothing was changed."));
        if (!m_arguments.confirms(m_arguments.ask ? Text::tr("Ask this holder to release?")
                                                  : Text::tr("Delete this node?")))
            return refuse(No, "declined", Text::tr("Nothing was changed."));

        const auto result = (m_arguments.ask ? admin::askToRelease : admin::forceRelease)(
            {.access = m_target.access, .target = plan.target, .reason = m_entry.reason, .rules = m_rules});
        m_json.remove("auditFailure");
        noteAuditFailure(result.auditFailure);
        return conclude(exitCodeOf(result), result.outcomeId(), result.message);
    }

    void noteAuditFailure(const QString& failure)
    {
        if (failure.isEmpty())
            return;
        complain(failure.toStdString());
        m_json["auditFailure"] = failure;
    }

    void audit(const QString& outcome)
    {
        if (!m_arguments.dryRun)
            noteAuditFailure(admin::appendToAuditLog(admin::defaultAuditFile(), m_entry, outcome));
    }

    int refuse(int code, const QString& outcome, const QString& message)
    {
        audit(outcome);
        return conclude(code, outcome, message);
    }

    int conclude(int code, const QString& outcome, const QString& message)
    {
        m_json["outcome"] = outcome;
        m_json["message"] = message;
        if (m_arguments.json)
            sayJson(m_json);
        else
            code == Done ? say(message) : remark("lockctl: " + message);
        return code;
    }

    const ReleaseArguments& m_arguments;
    const std::string m_path;
    const std::uint64_t m_czxid;
    const Target m_target;
    Rules m_rules;
    admin::AuditEntry m_entry;
    QJsonObject m_json;
};

int release(const ReleaseArguments& arguments)
{
    if (arguments.session)
        return releaseSession(arguments);
    if (arguments.paths.size() != 1)
        refuseUsage(Text::tr("Name one NODE, as status lists it, or a session with --session."));
    return Release(arguments).run();
}

} // namespace

bool ReleaseArguments::confirms(const QString& question) const
{
    if (yes)
        return true;
    if (!isatty(STDIN_FILENO))
        refuseUsage(Text::tr("There is no terminal to ask on. Add --yes, or --dry-run."));
    std::fputs(qUtf8Printable(Text::tr("%1 [y/N] ").arg(question)), stderr);
    const auto answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == "y" || answer == "yes";
}

int exitCodeOf(const admin::ReleaseResult& result)
{
    if (result.outcome == Outcome::Unknown || result.outcome == Outcome::NoServer)
        return NoServer;
    return result.succeeded() ? Done : result.outcome == Outcome::NotPermitted ? NotPermitted : No;
}

void addRelease(CommandLine& commandLine)
{
    static ReleaseArguments arguments;
    auto options = commandLine.add(
        "release", Text::tr("Delete a contender's node, or all of a session's, after showing what will follow"),
        "--server zk1 /exclusive_lock/lock --czxid 0x1c7 --reason 'host is gone'",
        [] { return release(arguments); });
    options.texts("NODE", arguments.paths,
                  Text::tr("The node, as status lists it. With --session, the paths to look at"));
    options.text("--session", arguments.session, Text::tr("Remove all the lock nodes of this session"), "HEX");
    options.text("--czxid", arguments.czxid, Text::tr("Refuse unless the node still has this czxid"), "Z");
    options.text("--reason", arguments.reason, Text::tr("For the audit log"));
    options.text("--dialect", arguments.dialect, Text::tr("Read the lock in this dialect"), "NAME");
    options.suggest(dialectIds);
    addRulesOption(options, arguments.rules);
    options.flag("--ask", arguments.ask, Text::tr("Only ask the holder to release"));
    options.flag("--dry-run", arguments.dryRun, Text::tr("Show what would follow, and change nothing"));
    options.flag("-y,--yes", arguments.yes, Text::tr("Do not ask"));
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
    options.forbidTogether("--session", "--ask");
    options.forbidTogether("--session", "--czxid");
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli
