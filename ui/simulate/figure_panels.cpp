#include "ui/simulate/figure_panels.h"

#include "lockscope/base/json_file.h"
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

} // namespace

LiveFigures::LiveFigures()
    : m_verdicts(paragraph()), m_rate(new Plot(tr("Grants a second"))), m_queue(new Plot(tr("Queue length"))),
      m_distribution(new Plot(tr("Distribution")))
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
        auto* both = framed(column({value, title}, 0, 0), "");
        both->setToolTip(meaning);
        both->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tiles->addWidget(both, 1);
    }
    m_verdicts->setObjectName("verdicts");
    m_verdicts->setContentsMargins(9, 0, 9, 7);
    m_verdicts->setToolTip(tr("A violation means that the recipe failed.\nA stale holder was frozen or "
                              "force-released, which no recipe can prevent.\n"
                              "A stale write is refused by the resource for its outdated fencing token."));
    setLayout(column({framed(column({tiles, m_verdicts}, 0, 0)),
                      {framed(row({{m_rate, 1}, {m_queue, 1}, {m_distribution, 1}}, 9, 18)), 1}}));
}

void LiveFigures::showFigures(const sim::Figures& figures)
{
    const auto summary = summarise(figures);
    for (const auto& value : m_values)
        value.second->setText(figures.acquisitions() == 0 ? "–" : figureIn(summary, value.first).text);
    QStringList verdicts;
    for (const auto* id : {"violations", "staleHolders", "staleWritesRefused", "lostUpdates", "orphans", "stock"})
        if (const auto& figure = figureIn(summary, id);
            !figure.value.isNull() && (figure.id != "orphans" || figures.orphans > 0))
            verdicts << figure.title + ": " + figure.text;
    const bool damaged = figures.verdicts.violations + figures.verdicts.lostUpdates + figures.orphans > 0;
    m_verdicts->setText((damaged ? "⚠ " : figures.acquisitions() > 0 ? "✓ " : "") + verdicts.join("  ·  "));
    setRole(m_verdicts, damaged ? "alarm" : "muted");
    m_rate->showSeries(figures.samples, &sim::Sample::perSecond);
    m_queue->showSeries(figures.samples, &sim::Sample::queueLength);
    m_distribution->showDistribution(figures.waits, figures.holds);
}

Comparison::Comparison(Lab& lab)
    : m_lab(lab), m_table(named(new RowView({}), "comparison", tr("Figures of each run")))
{
    auto* plots = new QGridLayout;
    plots->setContentsMargins(9, 9, 9, 9);
    plots->setHorizontalSpacing(18);
    const auto summary = sim::summarise({});
    for (const auto* id : {"wakeUpsPerGrant", "requestsPerGrant", "perSecond", "waitP99Ms"})
        plots->addWidget(m_plots[id] = new Plot(figureIn(summary, id).title), plots->count() / 2,
                         plots->count() % 2);
    m_table->setPlaceholder(
        tr("Each run gets a column here. Try herd, then change its recipe to mutex and start again."));
    auto* exportCsv = button(tr("Export CSV…"), "exportCsv", [this] {
        askToSave(this, tr("Export the figures"), "figures.csv",
                  [this](const QString& file) { saveFile(file, toCsv(m_lab.runs())); });
    });
    setLayout(
        column({{framed(plots), 2},
                {framed(column({m_table}, 3)), 3},
                row({Stretch(), button(tr("Forget earlier runs"), "forget", [this] { m_lab.forgetEarlierRuns(); }),
                     exportCsv})}));
}

void Comparison::refresh()
{
    std::vector<std::vector<sim::Figure>> summaries;
    std::vector<RowView::Column> columns{{tr("Figure"), 21}};
    for (const auto& run : m_lab.runs()) {
        summaries.push_back(summarise(run));
        columns.push_back(
            {QString("%1. %2").arg(summaries.size()).arg(run.recipes.contains(',') ? run.scenario : run.recipes),
             0});
    }
    for (const auto& plot : m_plots) {
        std::vector<Plot::Bar> bars;
        for (const auto& summary : summaries)
            bars.push_back({columns[bars.size() + 1].title, figureIn(summary, plot.first).value.toDouble(),
                            figureIn(summary, plot.first).text});
        plot.second->showBars(std::move(bars));
    }
    std::vector<quint64> keys(summaries.empty() ? 0 : summaries.front().size());
    std::iota(keys.begin(), keys.end(), 0);
    m_table->setColumns(columns);
    m_table->setRows(
        keys,
        [summaries](std::size_t index, int column, int role) -> QVariant {
            if (role != Qt::DisplayRole)
                return {};
            return column == 0 ? summaries.front()[index].title
                               : summaries[static_cast<std::size_t>(column - 1)][index].text;
        },
        RowView::keepSelection);
}

} // namespace lockscope::ui
