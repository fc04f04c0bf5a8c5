#include "ui/simulate/plots.h"

#include "ui/look/drawing.h"
#include "ui/look/theme.h"

#include <QColor>
#include <QPaintEvent>
#include <QPolygonF>
#include <QTransform>

#include <algorithm>

namespace lockscope::ui {

namespace {

constexpr int bucketsPerBar = 4;

QColor translucent(QColor colour)
{
    colour.setAlpha(50);
    return colour;
}

/// Labels both ends of the bottom edge, and returns the room above it.
QRectF drawBaseline(QPainter& painter, const QRectF& area, const QString& left, const QString& right)
{
    const double line = painter.fontMetrics().height();
    const QRectF labels(area.left(), area.bottom() - line, area.width(), line);
    drawLine(painter, labels, left, colours().muted);
    drawLine(painter, labels, right, colours().muted, Qt::AlignRight);
    painter.fillRect(QRectF(area.left(), labels.top() - 1, area.width(), 1), colours().border);
    return area.adjusted(0, line + 2, 0, -line - 1);
}

std::vector<double> sharesOf(const Histogram& histogram)
{
    std::vector<double> shares(Histogram::bucketCount / bucketsPerBar);
    for (int bucket = 0; bucket < Histogram::bucketCount && histogram.count() > 0; ++bucket)
        shares[static_cast<std::size_t>(bucket / bucketsPerBar)] += static_cast<double>(histogram.countIn(bucket));
    const auto most = std::max(1.0, std::ranges::max(shares));
    for (auto& share : shares)
        share /= most;
    return shares;
}

} // namespace

Plot::Plot(const QString& title)
{
    setAccessibleName(title);
    setMinimumSize(80, fontMetrics().height() * 5);
}

void Plot::setDrawing(std::function<void(QPainter&, const QRectF&)> draw)
{
    m_draw = std::move(draw);
    update();
}

void Plot::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int line = fontMetrics().height();
    painter.setFont(scaledFont(0.9, QFont::DemiBold));
    drawLine(painter, QRectF(0, 0, width(), line), accessibleName(), colours().muted);
    painter.setFont(scaledFont(0.82));
    if (m_draw)
        m_draw(painter, rect().adjusted(0, line + 2, 0, 0));
    else
        drawPlaceholder(painter, rect().adjusted(0, line, 0, 0), tr("No figures yet"));
}

void Plot::showSeries(const std::deque<sim::Sample>& samples,
                      const std::function<double(const sim::Sample&)>& value)
{
    if (samples.size() < 2)
        return setDrawing({});
    QPolygonF points;
    for (const auto& sample : samples)
        points << QPointF(static_cast<double>(sample.at.count()), value(sample));
    setDrawing(
        [points, from = samples.front().at, to = samples.back().at](QPainter& painter, const QRectF& whole) {
            const auto area = drawBaseline(painter, whole, clockText(from), clockText(to));
            const auto bounds = points.boundingRect();
            const auto top = roundStep(std::max(1.0, bounds.bottom()));
            painter.fillRect(QRectF(area.left(), area.top(), area.width(), 1), colours().border);
            drawLine(painter, {whole.topLeft(), area.topRight()}, QString::number(top), colours().muted);
            auto curve = QTransform()
                             .translate(area.left(), area.bottom())
                             .scale(area.width() / bounds.width(), -area.height() / top)
                             .translate(-bounds.left(), 0)
                             .map(points);
            // Lines of one pixel take the rasteriser's quick way.
            painter.setPen(QPen(colours().accent, 1));
            painter.drawPolyline(curve);
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.setPen(Qt::NoPen);
            painter.setBrush(translucent(colours().accent));
            painter.drawPolygon(curve << area.bottomRight() << area.bottomLeft());
        });
}

void Plot::showDistribution(const Histogram& waits, const Histogram& holds)
{
    if (waits.count() == 0)
        return setDrawing({});
    setDrawing([waits = sharesOf(waits), holds = sharesOf(holds)](QPainter& painter, const QRectF& whole) {
        std::size_t first = waits.size();
        std::size_t last = 0;
        for (std::size_t bar = 0; bar < waits.size(); ++bar) {
            if (waits[bar] + holds[bar] > 0) {
                first = std::min(first, bar - std::min<std::size_t>(bar, 1));
                last = std::min(bar + 1, waits.size() - 1);
            }
        }
        const auto timeAt = [](std::size_t bar) {
            return durationText(Histogram::middleOf(static_cast<int>(bar) * bucketsPerBar));
        };
        const auto area = drawBaseline(painter, whole, timeAt(first), timeAt(last + 1));
        drawLine(painter, {whole.topLeft(), area.topRight()}, "■ " + tr("waits"), colours().muted);
        drawLine(painter, {whole.topLeft(), area.topRight()}, "— " + tr("holds"), colours().writeText,
                 Qt::AlignRight);
        const auto width = area.width() / static_cast<double>(last + 1 - first);
        QPolygonF outline;
        for (auto bar = first; bar <= last; ++bar) {
            const auto left = area.left() + static_cast<double>(bar - first) * width;
            const auto height = waits[bar] > 0 ? std::max(1.0, waits[bar] * area.height()) : 0;
            painter.fillRect(QRectF(left, area.bottom() - height, width * 0.85, height), colours().wait);
            outline << QPointF(left + width / 2, area.bottom() - holds[bar] * area.height());
        }
        painter.setPen(QPen(colours().writeText, 1.5));
        painter.drawPolyline(outline);
    });
}

void Plot::showBars(std::vector<Bar> bars)
{
    if (bars.empty())
        return setDrawing({});
    setDrawing([bars = std::move(bars)](QPainter& painter, const QRectF& area) {
        const auto most = std::max(1e-9, std::ranges::max(bars, {}, &Bar::value).value);
        const double line = painter.fontMetrics().height();
        const auto step = std::min(area.height() / static_cast<double>(bars.size()), line * 2);
        const auto nameWidth = std::min(area.width() * 0.35, line * 8);
        QRectF strip(area.left(), area.top(), area.width(), step);
        for (const auto& bar : bars) {
            drawLine(painter, {strip.topLeft(), QSizeF(nameWidth - 6, step)}, bar.name, colours().text);
            const QRectF shape(strip.left() + nameWidth, strip.top() + step * 0.15,
                               std::max(1.0, (strip.width() - nameWidth - line * 4) * bar.value / most),
                               step * 0.7);
            painter.fillRect(shape, colours().read);
            drawLine(painter, {shape.right() + 5, strip.top(), line * 4, step}, bar.text, colours().text);
            strip.translate(0, step);
        }
    });
}

} // namespace lockscope::ui
