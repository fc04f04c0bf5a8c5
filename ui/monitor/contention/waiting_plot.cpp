#include "ui/monitor/contention/waiting_plot.h"

#include "lockscope/base/text.h"
#include "ui/look/drawing.h"
#include "ui/look/theme.h"

#include <QAreaSeries>
#include <QDateTime>
#include <QDateTimeAxis>
#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

#include <algorithm>
#include <array>

namespace lockscope::ui {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t namedLayers = 4;
constexpr double leastDragPixels = 4;

/// Each layer has its own hatching as well as its own colour.
QBrush brushOfLayer(std::size_t index)
{
    const auto& c = colours();
    const std::array inks{c.readText, c.writeText, c.good, c.danger, c.muted};
    constexpr std::array patterns{Qt::SolidPattern, Qt::Dense2Pattern, Qt::Dense4Pattern, Qt::DiagCrossPattern,
                                  Qt::Dense6Pattern};
    return {inks.at(index), patterns.at(index)};
}

QString timeFormatFor(Micros span)
{
    if (span < 10s)
        return "HH:mm:ss.zzz";
    return span < 24h ? "HH:mm:ss" : "MM-dd HH:mm";
}

} // namespace

WaitingPlot::WaitingPlot() : Plot("waitingPlot", tr("Waiting over time"))
{
    viewport()->setCursor(Qt::CrossCursor);
    // The legend of Qt Charts shows no hatching, and cuts off the end of a path, which tells most.
    chart()->legend()->hide();
    chart()->setMargins({0, fontMetrics().height() + 2, 6, 0});
}

void WaitingPlot::showProfile(const analysis::contention::Profile& profile)
{
    m_period = profile.period;
    m_layers.clear();
    m_gaps = profile.gaps;
    // A part that a gap reaches into has the mean of the time that was seen.
    std::vector<double> secondsSeen;
    const auto edge = [this](std::int64_t part) {
        return m_period.from + (m_period.to - m_period.from) * part / std::int64_t{parts};
    };
    for (std::int64_t part = 0; part < std::int64_t{parts}; ++part)
        secondsSeen.push_back(profile.seenOf({edge(part), edge(part + 1)}).count());
    for (const auto& lock : profile.locks) {
        if (lock.overTime.empty())
            break;
        if (m_layers.size() <= namedLayers)
            m_layers.push_back({escapeForDisplay(lock.path, 200), std::vector<double>(parts)});
        else
            m_layers.back().name = tr("Other locks");
        for (std::size_t part = 0; part < parts; ++part)
            if (secondsSeen[part] > 0)
                m_layers.back().waiters[part] += lock.overTime[part] / secondsSeen[part];
    }
    rebuild();
}

void WaitingPlot::setBands(std::vector<Band> bands)
{
    m_bands = std::move(bands);
    viewport()->update();
}

void WaitingPlot::addContent()
{
    if (m_period.from >= m_period.to)
        return;
    const auto edgeOf = [this](std::size_t part) {
        return static_cast<double>(m_period.from / 1ms) +
               static_cast<double>((m_period.to - m_period.from) / 1ms) * static_cast<double>(part) / parts;
    };
    std::vector<double> heights(parts);
    const auto outline = [&] {
        QList<QPointF> points;
        for (std::size_t part = 0; part < parts; ++part)
            points << QPointF(edgeOf(part), heights[part]) << QPointF(edgeOf(part + 1), heights[part]);
        auto* line = new QLineSeries;
        line->replace(points);
        return line;
    };
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        auto* lower = outline();
        std::ranges::transform(heights, m_layers[index].waiters, heights.begin(), std::plus());
        auto* area = new QAreaSeries(outline(), lower);
        area->upperSeries()->setParent(area);
        lower->setParent(area);
        chart()->addSeries(area);
        area->setBrush(brushOfLayer(index));
        area->setPen(Qt::NoPen);
    }

    auto* times = new QDateTimeAxis;
    times->setFormat(timeFormatFor(m_period.to - m_period.from));
    styleAxis(times, {});
    chart()->addAxis(times, Qt::AlignBottom);
    auto* waiters =
        static_cast<QValueAxis*>(addAxis({tr("Waiters")}, Qt::AlignLeft, 0, std::ranges::max(heights)));
    // Attaching a series to an axis changes its range.
    const double top = waiters->max();
    for (auto* series : chart()->series()) {
        series->attachAxis(times);
        series->attachAxis(waiters);
    }
    waiters->setRange(0, top);
    times->setRange(QDateTime::fromMSecsSinceEpoch(m_period.from / 1ms),
                    QDateTime::fromMSecsSinceEpoch(m_period.to / 1ms));
}

double WaitingPlot::xOf(Time time) const
{
    const auto area = chart()->plotArea();
    const auto passed =
        static_cast<double>((std::clamp(time, m_period.from, m_period.to) - m_period.from).count());
    return area.left() +
           area.width() * passed / static_cast<double>(std::max(m_period.to - m_period.from, 1us).count());
}

Time WaitingPlot::timeAt(double x) const
{
    const auto area = chart()->plotArea();
    const double share = std::clamp((x - area.left()) / std::max(area.width(), 1.0), 0.0, 1.0);
    return m_period.from + std::chrono::round<std::chrono::milliseconds>((m_period.to - m_period.from) * share);
}

QString WaitingPlot::describeAt(QPointF point) const
{
    if (m_layers.empty() || !chart()->plotArea().contains(point))
        return {};
    const auto at = timeAt(point.x());
    if (std::ranges::any_of(m_gaps, [at](const Period& gap) { return at > gap.from && at < gap.to; }))
        return gapText();
    const auto area = chart()->plotArea();
    const auto part =
        std::min(static_cast<std::size_t>((point.x() - area.left()) / area.width() * parts), parts - 1);
    QStringList lines{tr("Clients waiting at %1").arg(dateAndTime(at).chopped(4))};
    for (const auto& layer : m_layers)
        lines << QString("%1: %2").arg(layer.name, numberText(layer.waiters[part]));
    lines << tr("Drag to choose a period.");
    return lines.join('\n');
}

void WaitingPlot::drawBand(QPainter& painter, const Band& band) const
{
    auto area = chart()->plotArea();
    area.setLeft(xOf(band.period.from));
    area.setRight(xOf(band.period.to));
    area = area.normalized();
    auto tint = colours().accent;
    tint.setAlpha(45);
    painter.setBrush(tint);
    painter.setPen(colours().accent);
    painter.drawRect(area);
    painter.setFont(scaledFont(0.85, QFont::DemiBold));
    if (band.title.isEmpty())
        return;
    const QRectF label(area.topLeft() + QPointF(1, 1), painter.fontMetrics().size(0, band.title) + QSizeF(8, 2));
    painter.fillRect(label, colours().card);
    drawLine(painter, label, band.title, colours().text, Qt::AlignHCenter);
}

void WaitingPlot::drawLegend(QPainter& painter) const
{
    painter.setFont(scaledFont(0.85, QFont::DemiBold));
    const auto metrics = painter.fontMetrics();
    const double line = metrics.height();
    double left = line / 2;
    auto layersLeft = static_cast<double>(m_layers.size());
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        const double room = (viewport()->width() - left) / layersLeft-- - 2 * line;
        const auto name = metrics.elidedText(m_layers[index].name, Qt::ElideLeft, static_cast<int>(room));
        const QRectF label(left + line + 3, 3, metrics.horizontalAdvance(name) + 2, line);
        painter.fillRect(QRectF(left, 4, line - 2, line - 2), brushOfLayer(index));
        drawLine(painter, label, name, colours().text);
        left = label.right() + line - 5;
    }
}

void WaitingPlot::drawForeground(QPainter* painter, const QRectF&)
{
    for (const auto& gap : m_gaps) {
        auto band = chart()->plotArea();
        band.moveLeft(xOf(gap.from));
        band.setWidth(std::max(2.0, xOf(gap.to) - band.left()));
        drawGap(*painter, band);
    }
    // The words would cross those of a gap.
    if (m_layers.empty() && m_gaps.empty())
        drawPlaceholder(*painter, m_period.from < m_period.to ? chart()->plotArea().toRect() : viewport()->rect(),
                        tr("No waiting was seen."));
    drawLegend(*painter);
    for (const auto& band : m_bands)
        drawBand(*painter, band);
    if (m_drag)
        drawBand(*painter, {*m_drag, {}});
}

void WaitingPlot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && m_period.from < m_period.to)
        m_drag = Period{timeAt(event->position().x()), timeAt(event->position().x())};
}

void WaitingPlot::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag)
        return Plot::mouseMoveEvent(event);
    m_drag->to = timeAt(event->position().x());
    viewport()->update();
}

void WaitingPlot::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() != Qt::LeftButton)
        return;
    const auto start = m_drag->from;
    const auto end = timeAt(event->position().x());
    m_drag.reset();
    viewport()->update();
    if (std::abs(xOf(end) - xOf(start)) >= leastDragPixels)
        Q_EMIT dragged({std::min(start, end), std::max(start, end)});
}

} // namespace lockscope::ui
