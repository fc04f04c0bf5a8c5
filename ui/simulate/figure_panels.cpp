#include "ui/simulate/figure_panels.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/simulate/plots.h"
#include "ui/views/row_view.h"

#include <QGridLayout>
#include <QSizePolicy>
#include <QVariant>

#include <algorithm>
#include <vector>

namespace lockscope::ui {

namespace {

const sim::Figure& figureIn(const std::vector<sim::Figure>& summary, const QString& id)
{
    return *std::ranges::find(summary, id, &sim::Figure::id);
}

QString titlesOf(const QString& ids, const QString& separator)
{
    QStringList titles;
    for (const auto& id : ids.split(separator))
        titles << builtInTitle(id);
    return titles.join(separator);
}

/// Figures name their scenario and recipes by ids, because they also go into files.
std::vector<sim::Figures> withTitles(std::vector<sim::Figures> runs)
{
    for (auto& run : runs) {
        run.scenario = builtInTitle(run.scenario);
        run.recipes = titlesOf(run.recipes, ", ");
        auto traits = run.traits();
        auto& recipes = traits.first();
        recipes = titlesOf(recipes, "/");
        run.traits = [traits] { return traits; };
    }
    return runs;
}

/// In bins of half a doubling, with an empty one at each end.
std::vector<Plot::Value> sharesOf(const Histogram& histogram)
{
    constexpr int width = Histogram::bucketsPerDoubling / 2;
    std::vector<Plot::Value> bins;
    for (int first = 0; first < Histogram::bucketCount && histogram.count() > 0; first += width) {
        std::int64_t count = 0;
        for (int bucket = first; bucket < first + width; ++bucket)
            count += histogram.countIn(bucket);
        if (bins.size() == 1 && bins.back().y == 0 && count == 0)
            bins.clear();
        bins.push_back({static_cast<double>(Histogram::middleOf(first + width / 2).count()) / 1000,
                        100.0 * static_cast<double>(count) / static_cast<double>(histogram.count())});
    }
    while (bins.size() > 2 && bins[bins.size() - 2].y == 0 && bins.back().y == 0)
        bins.pop_back();
    return bins;
}

/// "Stock: 10 → 9 → 9 ✕ lost → 8"
QString stockTrail(const sim::Figures& figures)
{
    const auto start = *figures.stock + figures.verdicts.updates;
    const bool isWhole = std::ssize(figures.stockWrites) < sim::Figures::maxStockWrites;
    QStringList steps{isWhole ? QString::number(start) : "…"};
    for (const auto& write : figures.stockWrites)
        steps << (write.hasLostAnUpdate ? LiveFigures::tr("%1 ✕ lost") : "%1").arg(write.value);
    return LiveFigures::tr("Stock: %1").arg(steps.join(" → "));
}

} // namespace

LiveFigures::LiveFigures()
    : m_verdicts(paragraph()), m_stock(paragraph()), m_rate(new Plot("rate", tr("Grants a second"))),
      m_queue(new Plot("queueLength", tr("Queue length"))),
      m_distribution(new Plot("distribution", tr("Distribution")))
{
    auto* tiles = row({}, 9);
    const auto summary = sim::summarise({});
    for (const auto& tile :
         std::initializer_list<std::pair<QString, QString>>{{"perSecond", tr("Grants/s")},
                                                            {"waitP50Ms", tr("Median wait")},
                                                            {"waitP99Ms", tr("99% wait")},
                                                            {"holdP50Ms", tr("Median hold")},
                                                            {"wakeUpsPerGrant", tr("Wakes/grant")},
                                                            {"requestsPerGrant", tr("Requests/grant")},
                                                            {"fairness", tr("Fairness")}}) {
        const auto meaning = figureIn(summary, tile.first).title;
        auto* value = m_values[tile.first] =
            named(new ElidedLabel(scaledFont(1.4, QFont::DemiBold)), tile.first, meaning);
        auto* title = new ElidedLabel(scaledFont(0.88), "muted");
        title->setText(tile.second);
        if (tile.first == "waitP99Ms")
            m_waitTitle = title;
        auto* both = framed(column({value, title}, 0, 0), "");
        both->setToolTip(meaning);
        both->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tiles->addWidget(both, 1);
    }
    // In a lower plot, Qt Charts replaces the titles of the axes with dots.
    m_rate->setMinimumHeight(fontMetrics().height() * 9);
    m_verdicts->setObjectName("verdicts");
    m_verdicts->setContentsMargins(9, 0, 9, 7);
    m_stock->setObjectName("stockTrail");
    m_stock->setContentsMargins(9, 0, 9, 7);
    m_stock->setFont(scaledFont(1.1, QFont::DemiBold));
    m_verdicts->setToolTip(tr("A violation means that the recipe failed.\nA stale holder was frozen or "
                              "force-released, which no recipe can prevent.\n"
                              "A stale write is refused by the resource for its outdated fencing token."));
    setLayout(column({framed(column({tiles, m_stock, m_verdicts}, 0, 0)),
                      {framed(row({{m_rate, 1}, {m_queue, 1}, {m_distribution, 1}}, 4, 2)), 1}}));
}

void LiveFigures::showFigures(const sim::Figures& figures)
{
    const auto summary = summarise(figures);
    for (const auto& value : m_values) {
        const auto measured = value.first == "holdP50Ms" ? figures.holds.count() : figures.acquisitions();
        value.second->setText(measured == 0 ? "–" : figureIn(summary, value.first).text);
    }
    QStringList verdicts;
    for (const auto* id : {"violations", "staleHolders", "staleWritesRefused", "lostUpdates", "orphans"})
        if (const auto& figure = figureIn(summary, id);
            !figure.value.isNull() && (figure.id != "orphans" || figures.orphans > 0))
            verdicts << figure.title + ": " + figure.text;
    const bool damaged = figures.verdicts.violations + figures.verdicts.lostUpdates + figures.orphans > 0;
    QString sign;
    if (damaged)
        sign = "⚠ ";
    else if (figures.acquisitions() > 0)
        sign = "✓ ";
    m_verdicts->setText(sign + verdicts.join("  ·  "));
    setRole(m_verdicts, damaged ? "alarm" : "muted");
    m_waitTitle->setText(figures.waitsHaveSettled() ? tr("99% wait") : tr("99%, rising"));
    m_stock->setVisible(figures.stock.has_value());
    if (figures.stock)
        m_stock->setText(stockTrail(figures));
    showPlots(figures);
}

void LiveFigures::showPlots(const sim::Figures& figures)
{
    Plot::Series rate{tr("Throughput"), {}};
    Plot::Series queue{tr("Queue length"), {}};
    for (const auto& sample : figures.samples) {
        const auto seconds = std::chrono::duration<double>(sample.at).count();
        rate.values.push_back({seconds, sample.perSecond});
        queue.values.push_back({seconds, static_cast<double>(sample.queueLength)});
    }
    m_rate->showLines({tr("Time (s)")}, {tr("Grants/s")}, {rate});
    m_queue->showLines({tr("Time (s)")}, {tr("Clients")}, {queue});
    // The charts are drawn anew each time, so this one too changes only with each sample.
    if (assignIfDifferent(m_sampledAt, figures.samples.empty() ? figures.elapsed : figures.samples.back().at))
        m_distribution->showLines(
            {tr("Duration (ms)"), true}, {tr("Share (%)")},
            {{tr("Waits"), sharesOf(figures.waits)}, {tr("Holds"), sharesOf(figures.holds)}});
}

Comparison::Comparison(Lab& lab)
    : m_lab(lab), m_key(named(paragraph(), "runsKey", {})),
      m_table(named(new RowView({}), "comparison", tr("Figures of each run")))
{
    auto* plots = new QGridLayout;
    plots->setContentsMargins(9, 9, 9, 9);
    plots->setHorizontalSpacing(18);
    const auto summary = sim::summarise({});
    for (const auto* id : {"wakeUpsPerGrant", "requestsPerGrant", "perSecond", "waitP99Ms"})
        plots->addWidget(m_plots[id] = new Plot(id, figureIn(summary, id).title), plots->count() / 2,
                         plots->count() % 2);
    m_table->setPlaceholder(
        tr("Each run gets a column here. Try herd, then change its recipe to mutex and start again."));
    auto* exportCsv = button(tr("Export CSV…"), "exportCsv", [this] {
        askToSave(this, tr("Export the figures"), "figures.csv",
                  [this](const QString& file) { saveFile(file, toCsv(m_lab.runs())); });
    });
    setLayout(
        column({m_key,
                {framed(plots), 5},
                {inCard(m_table), 3},
                row({Stretch(), button(tr("Forget earlier runs"), "forget", [this] { m_lab.forgetEarlierRuns(); }),
                     exportCsv})}));
}

void Comparison::refresh()
{
    const auto runs = withTitles(m_lab.runs());
    std::vector<std::vector<sim::Figure>> summaries;
    std::vector<RowView::Column> columns{{tr("Figure"), 21}};
    // Neither a bar nor a column has room for a whole label, so the runs are numbered.
    auto labels = labelsOf(runs);
    for (const auto& run : runs) {
        const auto number = QString("#%1").arg(summaries.size() + 1);
        auto& label = labels[std::ssize(summaries)];
        label = number + ' ' + escapeForDisplay(label.toStdString(), 80);
        columns.push_back({number, 0});
        summaries.push_back(summarise(run));
    }
    m_key->setText(labels.join("  ·  "));
    for (const auto& plot : m_plots) {
        const bool isWait = plot.first == "waitP99Ms";
        std::vector<Plot::Series> bars;
        for (const auto& run : runs) {
            const auto value = isWait ? std::chrono::duration<double, std::milli>(run.waitP99SoFar()).count()
                                      : figureIn(summaries[bars.size()], plot.first).value.toDouble();
            bars.push_back(
                {labels[std::ssize(bars)], {{.y = value, .isLowerBound = isWait && !run.waitsHaveSettled()}}});
        }
        plot.second->showBars(isWait ? tr("99% wait (ms)") : plot.second->accessibleName(), std::move(bars));
    }
    const auto textsOf = [summaries](std::size_t row) {
        QStringList texts{summaries.front()[row].title};
        for (const auto& summary : summaries)
            texts << summary[row].text;
        return texts;
    };
    m_table->setColumns(columns);
    m_table->setRowCount(summaries.empty() ? 0 : summaries.front().size(), textCells(textsOf));
}

} // namespace lockscope::ui
