#include "support/reports/problem_report.h"

#include "support/json_values.h"

#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/base/text.h"

#include <QJsonArray>

namespace lockscope::cli {

using namespace analysis;

QJsonObject problemAsJson(const Problem& problem, const QString& message)
{
    QJsonArray sessions;
    for (const auto session : problem.sessions)
        sessions.append(hexText(session));
    QJsonArray locks;
    for (const auto& lock : problem.locks)
        locks.append(fromUtf8(lock->path));
    return {{"kind", problemId(problem.kind)},
            {"urgent", problem.isUrgent},
            {"certain", problem.isCertain},
            {"owner", textOrNull(problem.owner)},
            {"sessions", sessions},
            {"locks", locks},
            {"blocked", problem.blocked ? *problem.blocked : QJsonValue()},
            {"since", millisecondsOrNull(problem.since)},
            {"message", message},
            {"advice", problemAdvice(problem)}};
}

QString problemLine(const Problem& problem, const QString& message)
{
    return QString("%1 %2: %3").arg(problem.isUrgent ? "!!" : " !", problemTitle(problem), message);
}

} // namespace lockscope::cli
