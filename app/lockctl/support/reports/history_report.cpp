#include "support/reports/history_report.h"

#include "support/json_values.h"
#include "support/past.h"
#include "support/reports/problem_report.h"
#include "support/terminal.h"

#include "lockscope/base/csv.h"
#include "lockscope/base/text.h"
#include "lockscope/history/trace_export.h"

namespace lockscope::cli {
namespace {

using namespace analysis;

constexpr std::size_t incidentsShown = 10;

QJsonValue timeOrNull(Time time)
{
    return time == PastTurn::never ? QJsonValue() : millisecondsOrNull(time);
}

bool isUnconfirmed(const PastTurn& turn, const history::Coverage& coverage)
{
    return std::ranges::any_of(std::array{turn.queuedAt, turn.grantedAt, turn.endedAt},
                               [&](Time at) { return at != PastTurn::never && at >= coverage.unconfirmedFrom; });
}

QJsonObject turnAsJson(const LockHistory& lock, const PastTurn& turn, const history::Coverage& coverage)
{
    const auto& detail = lock.details[turn.number];
    return {{"czxid", hexOrNull(turn.token)},
            {"deletedBy", hexOrNull(detail.deletedBy)},
            {"end", turn.endedAt == PastTurn::never ? QJsonValue() : endingId(detail.ending)},
            {"endedAt", timeOrNull(turn.endedAt)},
            {"estimated", !detail.isExact},
            {"grantedAt", timeOrNull(turn.grantedAt)},
            {"mode", modeId(turn.mode)},
            {"node", fromUtf8(detail.node)},
            {"owner", detail.hasOwner ? fromUtf8(turn.client) : QJsonValue()},
            {"queuedAt", timeOrNull(turn.queuedAt)},
            {"session", hexOrNull(detail.session)},
            {"unconfirmed", isUnconfirmed(turn, coverage)}};
}

QJsonObject holdAsJson(const Incident& hold)
{
    return {
        {"node", fromUtf8(hold.node)}, {"owner", textOrNull(hold.owner)}, {"session", hexOrNull(hold.session)}};
}

QJsonObject lockAsJson(const LockHistory& lock)
{
    const auto& identity = *lock.identity;
    QJsonObject object{{"path", fromUtf8(identity.path)},
                       {"dialect", fromUtf8(identity.dialect->reportedId)},
                       {"system", textOrNull(identity.dialect->system)},
                       {"role", roleId(identity.role)},
                       {"assumed", identity.certainty != LockView::Certainty::Known},
                       {"grants", qint64{lock.holds.count()}},
                       {"holdAtMostMs", millisecondsOrNull(lock.holdAtMost)},
                       {"incidentCount", qint64{lock.incidentCount}},
                       {"longestHold", QJsonValue()}};
    const auto addSpread = [&](const QString& name, const Histogram& durations) {
        for (const int percent : {50, 90, 99})
            object[QString("%1P%2Ms").arg(name).arg(percent)] = millisecondsOrNull(
                std::chrono::round<std::chrono::milliseconds>(durations.percentile(percent / 100.0)));
        object[name + "MaxMs"] = millisecondsOrNull(durations.longest());
    };
    addSpread("hold", lock.holds);
    addSpread("wait", lock.waits);
    if (lock.longestHold) {
        auto hold = holdAsJson(*lock.longestHold);
        hold["grantedAt"] = timeOrNull(lock.longestHold->at);
        object["longestHold"] = hold;
    }
    QJsonObject endings;
    for (std::size_t ending = 0; ending < endingCount; ++ending)
        endings[endingId(static_cast<Ending>(ending))] = qint64{lock.endings.at(ending)};
    object["endings"] = endings;
    QJsonArray incidents;
    for (const auto& incident : lock.incidents) {
        auto entry = holdAsJson(incident);
        entry["kind"] = incident.id();
        entry["at"] = timeOrNull(incident.at);
        entry["deletedBy"] = hexOrNull(incident.deletedBy);
        entry["message"] = incident.text();
        incidents.append(entry);
    }
    object["incidents"] = incidents;
    return object;
}

/// The caller fills in the two times.
QString headingFor(const history::Coverage& coverage)
{
    if (coverage.isFromServer)
        return Text::tr("From %1 to %2, by the server's own files.");
    if (coverage.isExact)
        return Text::tr("From %1 to %2, by a recording that has every turn.");
    return Text::tr("From %1 to %2, by a recording, in which short holds can pass unseen.");
}

QString spreadText(const Histogram& durations)
{
    return Text::tr("median %1, 90% within %2, 99% within %3, longest %4")
        .arg(durationText(durations.percentile(0.5)), durationText(durations.percentile(0.9)),
             durationText(durations.percentile(0.99)), durationText(durations.longest()));
}

QStringList summaryText(const LockHistory& lock)
{
    QStringList lines{escapeForDisplay(lock.identity->path) + "  " + lock.identity->emptyView().kindText() +
                      " · " + Text::tr("%n grant(s)", nullptr, static_cast<int>(lock.holds.count()))};
    QList<QStringList> rows;
    if (const auto& longest = lock.longestHold)
        rows << QStringList{Text::tr("Holds"), spreadText(lock.holds)}
             << QStringList{Text::tr("Longest hold"),
                            Text::tr("by %1, from %2")
                                .arg(clientName(longest->owner, longest->session), dateAndTime(longest->at))};
    if (lock.holdAtMost > lock.holds.longest())
        rows << QStringList{Text::tr("Uncertain"),
                            Text::tr("the start or the end of a hold went unseen, and it may have lasted %1")
                                .arg(durationText(lock.holdAtMost))};
    if (lock.waits.longest() > Micros(0))
        rows << QStringList{Text::tr("Waits"), spreadText(lock.waits)};
    QStringList endings;
    for (std::size_t ending = 1; ending < endingCount; ++ending)
        if (lock.endings.at(ending) > 0)
            endings << QString("%1: %2").arg(endingText(static_cast<Ending>(ending))).arg(lock.endings.at(ending));
    if (!endings.isEmpty())
        rows << QStringList{Text::tr("Other endings"), endings.join(", ")};
    if (!rows.isEmpty())
        lines << tabulate(rows, "  ");
    const auto shown = std::min(lock.incidents.size(), incidentsShown);
    if (const auto earlier = lock.incidentCount - static_cast<std::int64_t>(shown); earlier > 0)
        lines << "  ! " + Text::tr("%n earlier incident(s). Narrow the period with --from and --to.", nullptr,
                                   static_cast<int>(earlier));
    for (const auto& incident : std::span(lock.incidents).last(shown))
        lines << "  ! " + dateAndTime(incident.at) + "  " + incident.text();
    return lines;
}

} // namespace

// Written in pieces, because one document for a million turns would dwarf the history.
void HistoryReport::printJson() const
{
    QJsonArray problems;
    for (const auto& past : m_problems) {
        auto entry = problemAsJson(past.problem, past.message);
        entry["raisedAt"] = millisecondsOrNull(past.raisedAt);
        entry["until"] = millisecondsOrNull(past.endedAt);
        problems.append(entry);
    }
    QJsonArray leaderChanges;
    for (const auto at : m_coverage.leaderChanges)
        leaderChanges.append(millisecondsOrNull(at));
    auto output = toJsonLine({{"exact", m_coverage.isExact},
                              {"problems", problems},
                              {"leaderChanges", leaderChanges},
                              {"begin", millisecondsOrNull(m_coverage.begin)},
                              {"end", millisecondsOrNull(m_coverage.end)},
                              {"gaps", gapsAsJson(m_coverage)},
                              {"notes", QJsonArray::fromStringList(m_coverage.notes(m_period))}})
                      .chopped(1) +
                  R"(,"locks":[)";
    const auto printIfLong = [&] {
        if (output.size() > 1 << 16)
            print(std::exchange(output, {}));
    };
    for (const auto* lock : m_locks) {
        printIfLong();
        output += (lock == m_locks.front() ? "\n" : ",\n") + toJsonLine(lockAsJson(*lock));
        if (!m_withTurns)
            continue;
        const auto order = lock->turns.inOrderOfQueueing();
        output.chop(1);
        output += R"(,"turns":[)";
        for (const auto& turn : order) {
            printIfLong();
            output += (&turn == &order.front() ? "\n" : ",\n") + toJsonLine(turnAsJson(*lock, turn, m_coverage));
        }
        output += "]}";
    }
    print(output + "]}\n");
}

QString HistoryReport::turnTable(const LockHistory& lock) const
{
    QList<QStringList> rows{{Text::tr("QUEUED"), Text::tr("WAITED"), Text::tr("HELD"), Text::tr("MODE"),
                             Text::tr("OWNER"), Text::tr("SESSION"), Text::tr("END"), Text::tr("NODE")}};
    for (const auto& turn : lock.turns.inOrderOfQueueing()) {
        const auto& detail = lock.details[turn.number];
        const auto until = std::min(turn.endedAt, m_coverage.end);
        const QString doubt = detail.isExact ? "" : "~";
        auto ending =
            turn.endedAt == PastTurn::never ? Text::tr("not yet") : endingText(detail.ending, detail.deletedBy);
        if (isUnconfirmed(turn, m_coverage))
            ending = Text::tr("%1 (unconfirmed)").arg(ending);
        rows.append({dateAndTime(turn.queuedAt),
                     doubt + durationText(std::min(turn.grantedAt, until) - turn.queuedAt),
                     turn.grantedAt == PastTurn::never ? QString() : doubt + durationText(until - turn.grantedAt),
                     turn.mode == Mode::Shared ? Text::tr("shared") : Text::tr("exclusive"),
                     detail.hasOwner ? escapeForDisplay(turn.client, 40) : QString(),
                     detail.session != 0 ? hexText(detail.session) : "?", ending,
                     escapeForDisplay(zk::nodeName(detail.node))});
    }
    return tabulate(rows, "  ");
}

QStringList HistoryReport::problemsText() const
{
    constexpr std::size_t mostLines = 30;
    // If there are too many, the urgent ones are told first.
    std::vector<const PastProblem*> told;
    for (const auto& past : m_problems)
        told.push_back(&past);
    std::stable_partition(told.begin(), told.end(),
                          [](const PastProblem* past) { return past->problem.isUrgent; });
    told.resize(std::min(told.size(), mostLines));
    std::multimap<Time, QString> byTime;
    for (const auto* past : told)
        byTime.emplace(past->problem.since,
                       problemLine(past->problem, past->message) + ' ' +
                           (past->endedAt ? Text::tr("It ended at %1.").arg(dateAndTime(*past->endedAt))
                                          : Text::tr("It had not ended.")));
    for (const auto at :
         std::span(m_coverage.leaderChanges).last(std::min(m_coverage.leaderChanges.size(), mostLines)))
        byTime.emplace(at, "   " + Text::tr("The ensemble has a new leader."));
    QStringList lines;
    for (const auto& entry : byTime)
        lines << dateAndTime(entry.first) + "  " + entry.second;
    if (told.size() < m_problems.size())
        lines << Text::tr("%n more problem(s).", nullptr, static_cast<int>(m_problems.size() - told.size())) +
                     ' ' + Text::tr("Narrow the list with --filter, --from and --to.");
    return lines;
}

void HistoryReport::printText() const
{
    const auto covered = [this](Time time) {
        return dateAndTime(std::clamp(time, m_coverage.begin.value_or(Time()), m_coverage.end));
    };
    say(headingFor(m_coverage).arg(covered(m_period.from), covered(m_period.to)));
    for (const auto& note : notesOn(m_coverage, m_period))
        say(note);
    if (const auto lines = problemsText(); !lines.isEmpty())
        say('\n' + lines.join('\n'));
    for (const auto* lock : m_locks) {
        say('\n' + summaryText(*lock).join('\n'));
        if (m_withTurns)
            say(turnTable(*lock));
    }
}

QByteArray HistoryReport::turnsAsCsv() const
{
    const QStringList columns{"path",      "node",    "owner", "session",   "mode",      "queuedAt",
                              "grantedAt", "endedAt", "end",   "deletedBy", "estimated", "unconfirmed"};
    auto csv = csvHeader(columns);
    for (const auto* lock : m_locks) {
        for (const auto& turn : lock->turns.inOrderOfQueueing()) {
            auto fields = turnAsJson(*lock, turn, m_coverage);
            fields["path"] = fromUtf8(lock->identity->path);
            csv += csvRowOf(fields, columns);
        }
    }
    return csv;
}

QByteArray HistoryReport::locksAsCsv() const
{
    QStringList columns{"path",      "dialect",   "role",      "grants",        "holdP50Ms",
                        "holdP90Ms", "holdP99Ms", "holdMaxMs", "longestHolder", "waitP50Ms",
                        "waitP90Ms", "waitP99Ms", "waitMaxMs", "incidentCount"};
    for (std::size_t ending = 0; ending < endingCount; ++ending)
        columns << endingId(static_cast<Ending>(ending));
    auto csv = csvHeader(columns);
    for (const auto* lock : m_locks) {
        auto fields = lockAsJson(*lock);
        fields.insert("longestHolder", fields.value("longestHold")["owner"]);
        const auto endings = fields.value("endings").toObject();
        for (const auto& ending : endings.keys())
            fields.insert(ending, endings[ending]);
        csv += csvRowOf(fields, columns);
    }
    return csv;
}

QByteArray HistoryReport::toTrace() const
{
    Timeline timeline(m_coverage.isFromServer || m_coverage.isExact);
    m_coverage.addGapsTo(timeline);
    for (const auto* lock : m_locks)
        lock->addTo(timeline);
    return history::toTrace(timeline, m_coverage.end);
}

} // namespace lockscope::cli
