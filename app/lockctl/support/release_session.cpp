#include "support/reading.h"
#include "support/release_arguments.h"
#include "support/terminal.h"

#include "lockscope/analysis/release/bulk_plan.h"
#include "lockscope/base/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lockscope::cli {
namespace {

using namespace analysis;

QString preview(const BulkPlan& plan, const QStringList& warnings)
{
    QList<QStringList> rows{{Text::tr("LOCK"), Text::tr("REMOVED"), Text::tr("AFTERWARDS")}};
    for (const auto& effect : plan.effects)
        rows.append({escapeForDisplay(effect.lock->path), effect.removedText(), effect.consequence});
    QStringList lines{tabulate(rows)};
    for (const auto& warning : warnings)
        lines << "! " + warning;
    return lines.join('\n');
}

class SessionRelease {
public:
    explicit SessionRelease(const ReleaseArguments& arguments)
        : m_arguments(arguments), m_session(numberOf("--session", *arguments.session)),
          m_target(targetOf(arguments.connection))
    {
    }

    int run()
    {
        if (!m_arguments.dryRun)
            m_target.access.requireChanges();
        ReadingArguments reading;
        reading.paths = m_arguments.paths;
        reading.dialect = m_arguments.dialect;
        reading.rules = m_arguments.rules;
        auto options = reading.monitorOptionsOrSearch(m_target, {}, &m_blindSpots);
        options.follow = false;
        const auto snapshot = takeSnapshot(options);
        m_plan = planBulkRelease(snapshot->positionsOf(m_session), *snapshot);
        m_blindSpots << blindSpotsIn(*snapshot);
        m_warnings = m_plan.leftAlone + m_blindSpots + m_plan.warnings;
        for (const auto& path : snapshot->missing)
            m_warnings << Text::tr("%1 does not exist.").arg(escapeForDisplay(path));
        if (m_plan.steps.empty())
            return conclude(
                No, coversEveryNode() ? "gone" : "incomplete",
                (QStringList{
                     Text::tr("The session %1 has no lock node that can be removed here. Nothing was deleted.")
                         .arg(hexText(m_session))} +
                 m_warnings)
                    .join(' '));
        if (const auto failure = admin::checkAuditLog(admin::defaultAuditFile()); !failure.isEmpty())
            m_warnings << failure;
        (m_arguments.json ? remark : say)(preview(m_plan, m_warnings));
        if (m_arguments.dryRun)
            return conclude(Done, "dry-run", Text::tr("Dry run: nothing was changed."));
        if (!m_arguments.confirms(m_plan.question()))
            return conclude(No, "declined", Text::tr("Nothing was changed."));
        return carryOut(options.rules);
    }

private:
    [[nodiscard]] bool coversEveryNode() const { return m_blindSpots.isEmpty() && m_plan.leftAlone.isEmpty(); }

    int carryOut(const Rules& rules)
    {
        m_results = admin::forceReleaseAll({.access = m_target.access,
                                            .target = {},
                                            .reason = fromUtf8(m_arguments.reason.value_or("")),
                                            .rules = rules},
                                           m_plan.steps);
        int code = coversEveryNode() ? Done : No;
        QStringList auditFailures;
        for (std::size_t i = 0; i < m_results.size(); ++i) {
            if (!m_arguments.json)
                say(escapeForDisplay(m_plan.steps[i].lock->path) + "  " + m_results[i].message);
            // A node that has gone by itself needs nothing more.
            if (!m_results[i].isOutOfTheWay())
                code = std::max(code, exitCodeOf(m_results[i]));
            if (const auto& failure = m_results[i].auditFailure;
                !failure.isEmpty() && !auditFailures.contains(failure))
                complain(auditFailures.emplace_back(failure).toStdString());
        }
        return conclude(code, code == Done ? "deleted" : "incomplete",
                        (QStringList{admin::summaryOf(m_results)} + m_plan.leftAlone + m_blindSpots).join(' '));
    }

    [[nodiscard]] int conclude(int code, const QString& outcome, const QString& message) const
    {
        if (!m_arguments.json) {
            code == Done ? say(message) : remark("lockctl: " + message);
            return code;
        }
        QJsonArray nodes;
        for (std::size_t i = 0; i < m_plan.steps.size(); ++i) {
            const auto& contender = *m_plan.steps[i].contender;
            QJsonObject node{{"node", fromUtf8(contender.node->path)},
                             {"lock", fromUtf8(m_plan.steps[i].lock->path)},
                             {"state", contender.state == State::Holding   ? "holding"
                                       : contender.state == State::Waiting ? "waiting"
                                                                           : "unknown"},
                             {"czxid", hexText(contender.node->stat.czxid)},
                             {"outcome", m_results.empty() ? outcome : m_results[i].outcomeId()}};
            if (!m_results.empty())
                node["message"] = m_results[i].message;
            if (!m_results.empty() && !m_results[i].auditFailure.isEmpty())
                node["auditFailure"] = m_results[i].auditFailure;
            nodes.append(node);
        }
        sayJson({{"session", hexText(m_session)},
                 {"outcome", outcome},
                 {"message", message},
                 {"nodes", nodes},
                 {"warnings", QJsonArray::fromStringList(m_warnings)}});
        return code;
    }

    const ReleaseArguments& m_arguments;
    const zk::SessionId m_session;
    const Target m_target;
    BulkPlan m_plan;
    QStringList m_blindSpots;
    QStringList m_warnings;
    std::vector<admin::ReleaseResult> m_results;
};

} // namespace

int releaseSession(const ReleaseArguments& arguments)
{
    return SessionRelease(arguments).run();
}

} // namespace lockscope::cli
