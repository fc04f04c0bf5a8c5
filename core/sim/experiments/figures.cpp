#include "lockscope/sim/experiments/figures.h"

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

bool Figures::waitsHaveSettled() const
{
    const auto usual = waits.percentile(0.99) * 5 / 4 + std::chrono::milliseconds(50);
    const auto unusual = std::ranges::count_if(openWaits, [&](Micros wait) { return wait > usual; });
    return !someAwaitFirstTurn && unusual * 100 <= acquisitions();
}

Micros Figures::waitP99SoFar() const
{
    if (waitsHaveSettled())
        return waits.percentile(0.99);
    auto all = waits;
    for (const auto wait : openWaits)
        all.add(wait);
    return std::max(all.percentile(0.99), waits.percentile(0.99));
}

void Figures::addSample(Micros at, Micros lastGrant, int queueLength)
{
    using Seconds = std::chrono::duration<double>;
    Sample sample{at, 0, queueLength, acquisitions(), lastGrant};
    const Sample* base = nullptr;
    for (auto earlier = samples.rbegin(); earlier != samples.rend() && earlier->grants > 0; ++earlier) {
        if (earlier->grants < sample.grants)
            base = &*earlier;
        if (base && at - base->at >= std::chrono::seconds(2))
            break;
    }
    if (base) {
        const auto count = static_cast<double>(sample.grants - base->grants);
        const auto span = Seconds(lastGrant - base->lastGrantAt).count();
        // The rate falls once the next grant is overdue.
        sample.perSecond =
            count / std::max(span + std::max(0.0, Seconds(at - lastGrant).count() - 1.5 * span / count), 1e-3);
    } else if (sample.grants > 1) {
        sample.perSecond = static_cast<double>(sample.grants - 1) / Seconds(at).count();
    }
    samples.push_back(sample);
    if (samples.size() > maxSamples)
        samples.pop_front();
}

QStringList labelsOf(const std::vector<Figures>& runs)
{
    QList<QStringList> traitsOfRuns;
    for (const auto& run : runs)
        traitsOfRuns.append(run.traits());
    QStringList labels;
    for (const auto& traits : std::as_const(traitsOfRuns)) {
        QStringList differences;
        for (qsizetype i = 0; i < traits.size(); ++i)
            if (std::ranges::any_of(traitsOfRuns,
                                    [&](const QStringList& other) { return other.value(i) != traits[i]; }))
                differences << traits[i];
        differences.removeDuplicates();
        labels << (differences.isEmpty() ? traits.value(0) : differences.mid(0, 3).join(", "));
    }
    const auto plain = labels;
    for (qsizetype i = 0; i < labels.size(); ++i)
        if (plain.count(plain[i]) > 1)
            labels[i] = Text::tr("%1, run %2").arg(plain[i]).arg(plain.first(i + 1).count(plain[i]));
    return labels;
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
        // A slow lock is granted far less than once a second.
        if (value > 0 && value < 0.1)
            return Figure{id, title, numberText(value).toDouble(), numberText(value)};
        int decimals = 0;
        if (value < 10)
            decimals = 2;
        else if (value < 100)
            decimals = 1;
        return Figure{id, title, std::round(value * 1000) / 1000, QString::number(value, 'f', decimals)};
    };
    const auto time = [](const char* id, const QString& title, Micros value) {
        return Figure{id, title, static_cast<double>(value.count()) / 1000, durationText(value)};
    };
    auto p99 = time("waitP99Ms", Text::tr("Wait, 99th percentile"), figures.waits.percentile(0.99));
    if (!figures.waitsHaveSettled())
        p99.text = "≥ " + durationText(figures.waitP99SoFar());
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
        p99,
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
        {"waitsSettled", Text::tr("The waits have settled"), figures.waitsHaveSettled(),
         figures.waitsHaveSettled() ? Text::tr("yes") : Text::tr("no")},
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
