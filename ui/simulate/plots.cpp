#include "ui/simulate/plots.h"

#include "lockscope/base/text.h"
#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/picture_export.h"
#include "ui/look/theme.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QContextMenuEvent>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QLegendMarker>
#include <QLineSeries>
#include <QLogValueAxis>
#include <QMenu>
#include <QScatterSeries>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace lockscope::ui {
namespace {

/// Qt Charts takes all its texts for markup.
QString plain(const QString& text)
{
    return escapeForDisplay(text.toStdString(), 80).toHtmlEscaped();
}

// Each series has its own dashes as well as its own colour.
QPen penOf(std::size_t index)
{
    const auto& c = colours();
    const std::array inks{c.readText, c.writeText, c.good, c.danger, c.muted};
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {inks.at(index % inks.size()), 2, dashes.at(index % dashes.size())};
}

} // namespace

Plot::Plot(const QString& name, const QString& spokenName)
{
    named(this, name, spokenName);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(80, fontMetrics().height() * 5);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMouseTracking(true);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({0, 0, 6, 0});
    chart()->setBackgroundVisible(false);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
}

void Plot::showLines(const Axis& x, const Axis& y, std::vector<Series> series)
{
    if (!m_hasBars && std::tie(x, y, series) == std::tie(m_x, m_y, m_series))
        return;
    m_hasBars = false;
    m_x = x;
    m_y = y;
    m_series = std::move(series);
    rebuild();
}

void Plot::showBars(const QString& title, std::vector<Series> series)
{
    if (m_hasBars && series == m_series)
        return;
    m_hasBars = true;
    m_y = {title};
    m_series = std::move(series);
    rebuild();
}

void Plot::rebuild()
{
    // Qt Charts deletes what it has drawn of these only later, and a frame could show it under the new ones.
    for (auto* marker : chart()->legend()->markers())
        marker->setVisible(false);
    chart()->removeAllSeries();
    for (auto* axis : chart()->axes()) {
        axis->setVisible(false);
        chart()->removeAxis(axis);
        delete axis;
    }
    setBackgroundBrush(colours().card);
    chart()->legend()->setFont(scaledFont(0.85, QFont::DemiBold));
    chart()->legend()->setLabelColor(colours().text);
    addContent();
    // The legend stays hidden until it is laid out, which would otherwise come a frame later and make it flicker.
    chart()->layout()->activate();
    chart()->legend()->layout()->activate();
}

void Plot::addContent()
{
    // Bars have their names beside them.
    chart()->legend()->setVisible(!m_hasBars);
    if (m_hasBars)
        addBars();
    else
        addLines();
}

void Plot::styleAxis(QAbstractAxis* axis, const QString& title) const
{
    axis->setTitleText(plain(title));
    axis->setTitleFont(scaledFont(0.82));
    axis->setTitleBrush(colours().muted);
    axis->setLabelsFont(scaledFont(0.8));
    axis->setLabelsColor(colours().muted);
    axis->setTruncateLabels(false);
    axis->setGridLineColor(colours().border);
    axis->setLinePenColor(colours().wait);
}

QAbstractAxis* Plot::addAxis(const Axis& axis, Qt::Alignment side, double least, double most)
{
    QAbstractAxis* made = nullptr;
    if (axis.isLogarithmic && least > 0 && least <= most) {
        auto* logarithmic = new QLogValueAxis;
        logarithmic->setRange(std::pow(10, std::floor(std::log10(least))),
                              std::pow(10, std::floor(std::log10(most)) + 1));
        logarithmic->setLabelFormat("%g");
        made = logarithmic;
    } else {
        const bool mayOmitZero = side == Qt::AlignBottom && !m_hasBars && least < most && least > most / 4;
        if (!mayOmitZero)
            least = 0;
        const double shortest = most > 0 && most < 1 ? 0.04 : 1;
        const double step = roundStep(std::max(most - least, shortest) * 100 / 4) / 100;
        auto* linear = new QValueAxis;
        linear->setRange(std::floor(least / step) * step,
                         std::ceil(std::max(most, least + shortest) / step) * step);
        linear->setTickCount(qRound((linear->max() - linear->min()) / step) + 1);
        linear->setLabelFormat("%g");
        made = linear;
    }
    styleAxis(made, axis.title);
    chart()->addAxis(made, side);
    return made;
}

void Plot::addLines()
{
    QPointF least(INFINITY, INFINITY);
    QPointF most;
    for (const auto& series : m_series) {
        for (const auto& value : series.values) {
            least = {std::min(least.x(), value.x), std::min(least.y(), value.most > 0 ? value.least : value.y)};
            most = {std::max(most.x(), value.x), std::max({most.y(), value.y, value.most})};
        }
    }
    const std::array axes{addAxis(m_x, Qt::AlignBottom, least.x(), most.x()),
                          addAxis(m_y, Qt::AlignLeft, least.y(), most.y())};
    const auto add = [&](QAbstractSeries* drawn) {
        chart()->addSeries(drawn);
        for (auto* axis : axes)
            drawn->attachAxis(axis);
    };
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        const auto& values = m_series[index].values;
        const auto lineOf = [&](double Value::*height) {
            QList<QPointF> points;
            for (const auto& value : values)
                points << QPointF(value.x, value.*height);
            auto* line = new QLineSeries;
            line->replace(points);
            return line;
        };
        const bool hasSpread = std::ranges::any_of(values, [](const Value& value) { return value.most > 0; });
        if (hasSpread) {
            auto* band = new QAreaSeries(lineOf(&Value::most), lineOf(&Value::least));
            band->upperSeries()->setParent(band);
            band->lowerSeries()->setParent(band);
            add(band);
            auto tint = penOf(index).color();
            tint.setAlpha(55);
            band->setBrush(tint);
            band->setPen(Qt::NoPen);
            chart()->legend()->markers(band).constFirst()->setVisible(false);
        }
        auto* line = lineOf(&Value::y);
        line->setName(plain(m_series[index].name));
        line->setPen(penOf(index));
        line->setPointsVisible(hasSpread);
        line->setMarkerSize(3);
        add(line);
    }
    // The marks are part of the chart, so that an exported picture has them too.
    QList<QPointF> lowerBounds;
    for (const auto& series : m_series)
        for (const auto& value : series.values)
            if (value.isLowerBound)
                lowerBounds << QPointF(value.x, value.y);
    if (lowerBounds.isEmpty())
        return;
    auto* marks = new QScatterSeries;
    marks->replace(lowerBounds);
    marks->setName(plain(tr("at least")));
    marks->setMarkerShape(QScatterSeries::MarkerShapeTriangle);
    marks->setMarkerSize(11);
    marks->setColor(colours().text);
    add(marks);
}

void Plot::addBars()
{
    auto* bars = new QBarSet(plain(m_y.title));
    auto* names = new QBarCategoryAxis;
    double most = 0;
    // The first bar is drawn at the bottom.
    for (auto series = m_series.rbegin(); series != m_series.rend(); ++series) {
        bars->append(series->values.front().y);
        // Two bars may have one label, which the axis would refuse.
        names->append(plain(labelOfBar(*series)) + QString(names->count(), QChar(0x200b)));
        most = std::max(most, series->values.front().y);
    }
    auto* drawn = new QHorizontalBarSeries;
    drawn->append(bars);
    chart()->addSeries(drawn);
    bars->setColor(colours().read);
    bars->setBorderColor(colours().read);
    styleAxis(names, {});
    names->setTitleVisible(false);
    names->setLabelsColor(colours().text);
    names->setGridLineVisible(false);
    chart()->addAxis(names, Qt::AlignLeft);
    auto* values = addAxis(m_y, Qt::AlignBottom, 0, most);
    const auto top = static_cast<QValueAxis*>(values)->max();
    drawn->attachAxis(names);
    drawn->attachAxis(values);
    values->setRange(0, top);
}

/// Qt Charts gives the labels at most two fifths of the width, and cuts off what is longer. So the name loses its
/// last parts instead, and the value stays whole.
QString Plot::labelOfBar(const Series& bar) const
{
    const QFontMetrics metrics(scaledFont(0.8));
    const auto value = ": " + textOf(bar.values.front());
    const int room = width() * 2 / 5 - metrics.horizontalAdvance(value) - metrics.height();
    auto name = escapeForDisplay(bar.name.toStdString(), 80);
    while (metrics.horizontalAdvance(name) > room && name.contains(", "))
        name = name.section(", ", 0, -2);
    return metrics.elidedText(name, Qt::ElideRight, std::max(room, 2 * metrics.height())) + value;
}

QString Plot::textOf(const Value& value) const
{
    const QString text = (value.isLowerBound ? "≥ " : "") + numberText(value.y);
    return value.most > value.least
               ? QString("%1 (%2–%3)").arg(text, numberText(value.least), numberText(value.most))
               : text;
}

QString Plot::describeAt(QPointF point) const
{
    if (chart()->series().isEmpty() || !chart()->plotArea().contains(point))
        return {};
    QStringList lines{m_y.title};
    const auto distance = [&](const Value& value) {
        return m_hasBars
                   ? 0
                   : std::abs(chart()->mapToPosition({value.x, 1}, chart()->series().constLast()).x() - point.x());
    };
    for (const auto& series : m_series) {
        if (series.values.empty())
            continue;
        const auto& nearest = *std::ranges::min_element(series.values, {}, distance);
        const auto name = escapeForDisplay(series.name.toStdString(), 80);
        lines << (m_hasBars
                      ? QString("%1: %2").arg(name, textOf(nearest))
                      : QString("%1: %2  ·  %3: %4").arg(name, textOf(nearest), m_x.title, numberText(nearest.x)));
    }
    return lines.join('\n');
}

bool Plot::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QChartView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(),
                       plainTip((describeAt(help->pos()) + '\n' + tr("Right-click to export.")).trimmed()), this);
    return true;
}

void Plot::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Export as SVG or PNG…"), this, [this] { askToExportPicture(*this, objectName()); });
    menu->popup(event->globalPos());
}

void Plot::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    if (m_hasBars && event->size().width() != event->oldSize().width())
        rebuild();
}

void Plot::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !chart()->axes().isEmpty())
        rebuild();
}

} // namespace lockscope::ui
