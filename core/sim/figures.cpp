#include "lockscope/sim/figures.h"

#include "lockscope/base/csv.h"
#include "lockscope/base/text.h"

namespace lockscope::sim {

double Figures::perSecond() const
{
    return elapsed.count() == 0
               ? 0
               : static_cast<double>(acquisitions()) / std::chrono::duration<double>(elapsed).count();
}

double Figures::perGrant(std::uint64_t total) const
{
    return acquisitions() == 0 ? 0 : static_cast<double>(total) / static_cast<double>(acquisitions());
}

std::vector<Figure> summarise(const Figures& figures)
{
    const auto text = [](const char* id, const QString& title, const QString& value) {
        return Figure{id, title, value, escapeForDisplay(value.toStdString(), 80)};
    };
    const auto count = [](const char* id, const QString& title, qint64 value) {
        return Figure{id, title, value, QString::number(value)};
    };
    const auto ratio = [](const char* id, const QString& title, double value) {
        return Figure{id, title, std::round(value * 1000) / 1000,
                      QString::number(value, 'f',
                                      value < 10    ? 2
                                      : value < 100 ? 1
                                                    : 0)};
    };
    const auto time = [](const char* id, const QString& title, Micros value) {
        return Figure{id, title, static_cast<double>(value.count()) / 1000, durationText(value)};
    };
    return {
        text("scenario", Text::tr("Scenario"), figures.scenario),
        text("recipe", Text::tr("Recipe"), figures.recipes),
        count("clients", Text::tr("Clients"), figures.clients),
        time("elapsedMs", Text::tr("Ran for"), figures.elapsed),
        count("acquisitions", Text::tr("Grants"), figures.acquisitions()),
        ratio("perSecond", Text::tr("Grants a second"), figures.perSecond()),
        ratio("wakeUpsPerGrant", Text::tr("Wake-ups per grant"), figures.perGrant(figures.wakeUps)),
        ratio("requestsPerGrant", Text::tr("Requests per grant"), figures.perGrant(figures.requests)),
        time("waitP50Ms", Text::tr("Wait, median"), figures.waits.percentile(0.5)),
        time("waitP90Ms", Text::tr("Wait, 90th percentile"), figures.waits.percentile(0.9)),
        time("waitP99Ms", Text::tr("Wait, 99th percentile"), figures.waits.percentile(0.99)),
        time("waitMaxMs", Text::tr("Wait, longest"), figures.waits.longest()),
        time("holdP50Ms", Text::tr("Hold, median"), figures.holds.percentile(0.5)),
        time("holdP99Ms", Text::tr("Hold, 99th percentile"), figures.holds.percentile(0.99)),
        ratio("meanQueueLength", Text::tr("Mean queue length"), figures.meanQueueLength),
        ratio("fairness", Text::tr("Fairness (1 is even)"), figures.fairness),
        count("faults", Text::tr("Faults"), figures.faults),
        count("interrupted", Text::tr("Interrupted attempts"), figures.interrupted),
        count("violations", Text::tr("Violations"), figures.verdicts.violations),
        count("orphans", Text::tr("Orphans"), figures.orphans),
        count("staleHolders", Text::tr("Stale holders"), figures.verdicts.staleHolders),
        count("staleWritesRefused", Text::tr("Stale writes refused"), figures.verdicts.staleWrites),
        count("lostUpdates", Text::tr("Lost updates"), figures.verdicts.lostUpdates),
        figures.stock ? count("stock", Text::tr("Stock left"), *figures.stock)
                      : Figure{"stock", Text::tr("Stock left"), {}, {}},
    };
}

QJsonObject toJson(const Figures& figures)
{
    QJsonObject object;
    for (const auto& figure : summarise(figures))
        if (!figure.value.isNull())
            object[figure.id] = figure.value;
    return object;
}

QByteArray toCsv(const std::vector<Figures>& runs)
{
    QStringList names;
    for (const auto& figure : summarise({}))
        names << figure.id;
    auto csv = csvHeader(names);
    for (const auto& run : runs) {
        QList<QJsonValue> cells;
        for (const auto& figure : summarise(run))
            cells << figure.value;
        csv += csvRow(cells);
    }
    return csv;
}

} // namespace lockscope::sim
