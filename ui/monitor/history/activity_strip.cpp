#include "ui/monitor/history/activity_strip.h"

#include "lockscope/base/text.h"
#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace lockscope::ui {

using analysis::Incident;

namespace {

constexpr int steps = 10'000;
constexpr double markRadius = 5;

} // namespace

ActivityStrip::ActivityStrip() : QSlider(Qt::Horizontal)
{
    named(this, "moment", tr("Moment of the history"));
    setRange(0, steps);
    setSingleStep(steps / 500);
    setPageStep(steps / 20);
    connect(this, &QSlider::valueChanged, this, [this](int value) {
        if (m_replay)
            Q_EMIT momentChosen(timeAtShare(static_cast<double>(value) / steps));
    });
}

void ActivityStrip::setReplay(const history::Replay* replay, Period period)
{
    m_replay = replay;
    m_period = period;
    update();
}

void ActivityStrip::setMoment(Time moment)
{
    m_moment = moment;
    const QSignalBlocker quiet(this);
    setValue(qRound((xOf(moment) - plot().left()) / plot().width() * steps));
    update();
}

QRectF ActivityStrip::plot() const
{
    return QRectF(rect()).adjusted(markRadius + 1, markRadius, -markRadius - 1, -fontMetrics().height());
}

Time ActivityStrip::timeAtShare(double share) const
{
    const auto length = static_cast<double>((m_period.to - m_period.from).count());
    return m_period.from + Micros(std::llround(length * std::clamp(share, 0.0, 1.0)));
}

Time ActivityStrip::timeAt(double x) const
{
    return timeAtShare((x - plot().left()) / plot().width());
}

double ActivityStrip::xOf(Time moment) const
{
    const auto length = static_cast<double>(std::max(m_period.to - m_period.from, Micros(1)).count());
    return plot().left() +
           plot().width() * std::clamp(static_cast<double>((moment - m_period.from).count()) / length, 0.0, 1.0);
}

const Incident* ActivityStrip::incidentAt(double x) const
{
    const auto distance = [&](const Incident& incident) { return std::abs(xOf(incident.at) - x); };
    const auto nearest = std::ranges::min_element(m_replay->incidents(), {}, distance);
    return nearest != m_replay->incidents().end() && distance(*nearest) <= markRadius ? &*nearest : nullptr;
}

QString ActivityStrip::describeAt(double x) const
{
    if (const auto* incident = incidentAt(x))
        return dateAndTime(incident->at) + "  " + escapeForDisplay(incident->lock, 200) + '\n' + incident->text();
    const auto at = timeAt(x);
    if (const auto* gap = m_replay->coverage().gapAround(at))
        return gap->text();
    if (at < m_replay->begin() || at > m_replay->end())
        return dateAndTime(at) + '\n' + tr("Not read yet. A click reads this part first.");
    return dateAndTime(at);
}

void ActivityStrip::drawBars(QPainter& painter) const
{
    auto area = plot();
    area.setLeft(xOf(m_replay->begin()));
    area.setRight(std::max(xOf(m_replay->end()), area.left() + 1));
    const auto& activity = m_replay->activity();
    std::vector<double> bars(
        std::clamp<std::size_t>(static_cast<std::size_t>(area.width() / 3), 1, activity.size()));
    auto bins = bars;
    for (std::size_t i = 0; i < activity.size(); ++i) {
        bars[i * bars.size() / activity.size()] += activity[i];
        ++bins[i * bars.size() / activity.size()];
    }
    std::ranges::transform(bars, bins, bars.begin(), std::divides());
    const auto highest = *std::ranges::max_element(bars);
    const auto width = area.width() / static_cast<double>(bars.size());
    for (std::size_t i = 0; i < bars.size(); ++i)
        if (const auto height = std::max(2.0, bars[i] / highest * (area.height() - markRadius)); bars[i] > 0)
            painter.fillRect(
                QRectF(area.left() + width * static_cast<double>(i), area.bottom() - height, width, height),
                colours().wait);
}

void ActivityStrip::drawUnread(QPainter& painter) const
{
    auto before = plot();
    auto after = plot();
    before.setRight(xOf(m_replay->begin()));
    after.setLeft(xOf(m_replay->end()));
    const auto text = tr("Not read yet");
    for (const auto& area : {before, after}) {
        painter.fillRect(area, QBrush(colours().border, Qt::Dense5Pattern));
        if (area.width() > 1.5 * painter.fontMetrics().horizontalAdvance(text))
            drawLine(painter, area, text, colours().muted, Qt::AlignHCenter);
    }
}

void ActivityStrip::drawDates(QPainter& painter) const
{
    painter.setFont(scaledFont(0.85));
    const QRectF line(plot().left(), plot().bottom(), plot().width(), fontMetrics().height());
    const auto textOf = [](Time time) { return dateAndTime(time).chopped(4); };
    drawLine(painter, line, textOf(m_period.from), colours().muted);
    drawLine(painter, line, textOf(m_period.to), colours().muted, Qt::AlignRight);
    if (line.width() > 4 * painter.fontMetrics().horizontalAdvance(textOf({})))
        drawLine(painter, line, textOf(timeAtShare(0.5)), colours().muted, Qt::AlignHCenter);
}

void ActivityStrip::paintEvent(QPaintEvent*)
{
    if (!m_replay)
        return;
    QPainter painter(this);
    const auto area = plot();
    painter.fillRect(area, colours().card);
    drawBars(painter);
    if (m_replay->coverage().isExcerpt())
        drawUnread(painter);
    for (const auto& gap : m_replay->coverage().gaps)
        if (gap.kind == history::Gap::Kind::Middle)
            painter.fillRect(QRectF(xOf(*gap.from), area.top(),
                                    std::max(3.0, xOf(gap.to.value_or(m_replay->end())) - xOf(*gap.from)),
                                    area.height()),
                             QBrush(colours().muted, Qt::BDiagPattern));
    painter.setPen(hasFocus() ? colours().accent : colours().border);
    painter.drawRect(area);
    drawDates(painter);
    painter.fillRect(QRectF(xOf(m_moment) - 1.5, 0, 3, area.bottom() + 2), colours().accent);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().card);
    painter.setBrush(colours().danger);
    double lastX = -markRadius;
    for (const auto& incident : m_replay->incidents()) {
        const auto x = xOf(incident.at);
        if (x - lastX < 3)
            continue;
        lastX = x;
        const auto y = area.top();
        painter.drawPolygon(
            QPolygonF({{x - markRadius, y}, {x, y - markRadius}, {x + markRadius, y}, {x, y + markRadius}}));
    }
}

void ActivityStrip::mousePressEvent(QMouseEvent* event)
{
    const auto* incident = event->position().y() <= 3 * markRadius ? incidentAt(event->position().x()) : nullptr;
    if (incident)
        Q_EMIT incidentChosen(*incident);
    else
        mouseMoveEvent(event);
}

void ActivityStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (m_replay && event->buttons() != Qt::NoButton)
        Q_EMIT momentChosen(timeAt(event->position().x()));
}

bool ActivityStrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_replay)
        return QSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(describeAt(help->pos().x())), this);
    return true;
}

} // namespace lockscope::ui
