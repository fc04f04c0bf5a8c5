// How a QueueView draws itself.

#include "ui/views/queue_view.h"

#include "ui/look/drawing.h"
#include "ui/look/theme.h"

#include <QPainterPath>

namespace lockscope::ui {

using analysis::Contender;
using analysis::State;

namespace {

/// What the arrows mean, in ever fewer words.
QStringList legendsOf(const QueueView::Watching& watching)
{
    if (watching.kind == QueueView::Watching::Kind::Assumed)
        return {QueueView::tr("arrows are assumed: each one should watch the node ahead"),
                QueueView::tr("arrows assumed")};
    return {QueueView::tr("arrows are the watches that were really set"), QueueView::tr("real watches")};
}

QString signOf(const QueueView::Watching& watching)
{
    if (watching.isMarked())
        return "⚠";
    return watching.isWoken ? "↯" : "";
}

} // namespace

void QueueView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    if (count() == 0)
        return drawPlaceholder(painter, viewport()->rect(), m_placeholder);
    const auto range = visibleRange();
    const double strength = m_stale ? 0.45 : 1;
    const double progress = isMoving() ? m_motion.currentValue().toDouble() : 1;
    painter.setOpacity(strength);
    for (int i = range.first; i < range.second; ++i)
        drawGround(painter, i);
    // An arrow from afar passes below the cards that are nearer to the holder.
    for (int i = range.first; isAround() && i < range.second; ++i)
        drawWait(painter, i);
    drawLegend(painter);
    // A card that leaves is faint from the first frame, or it would look like a second holder.
    painter.setOpacity(strength * (1 - progress) * 0.35);
    for (std::size_t i = 0; progress < 1 && i < m_departures.size(); ++i)
        drawCard(painter, m_departures[i].contender, m_departures[i].rect.translated(0, -20 * progress), {}, {});
    for (int i = range.first; i < range.second; ++i) {
        painter.setOpacity(strength * (progress < 1 && !m_origins.contains(keyOf(*at(i).node)) ? progress : 1));
        drawCard(painter, at(i), movingRect(i), m_footer(at(i)), watchingOf(i));
        if (!isAround())
            drawWait(painter, i);
    }
    if (m_selected >= 0) {
        painter.setPen(QPen(hasFocus() ? colours().accent : colours().text, hasFocus() ? 2.5 : 1.5));
        painter.setBrush(Qt::NoBrush);
        const int rim = m_grid.size == Size::Chip ? 1 : 3;
        painter.drawRoundedRect(movingRect(m_selected).adjusted(-rim, -rim, rim, rim), 8, 8);
    }
}

void QueueView::drawGround(QPainter& painter, int index) const
{
    const auto rect = cardRect(index);
    const auto state = at(index).state;
    const auto inSameRun = [&](int other) {
        return other < count() && at(other).state == state && other / m_grid.columns == index / m_grid.columns;
    };
    if ((index > 0 && inSameRun(index - 1)) || (isAround() && state != State::Holding))
        return;
    int last = index;
    while (inSameRun(last + 1))
        ++last;
    const int line = isFull() ? fontMetrics().height() + 2 : 0;
    const int rim = m_grid.size == Size::Chip ? 2 : 7;
    const auto run = rect.united(cardRect(last));
    if (state == State::Holding) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().goodFill);
        painter.drawRoundedRect(run.adjusted(-rim, -rim, rim, rim + line), 9, 9);
    }
    if (!isFull() || (index > 0 && at(index - 1).state == state))
        return;
    auto title = at(index).stateText().toUpper();
    if (m_lock->isAssumed() && state != State::Unknown)
        title = tr("%1, ASSUMED").arg(title);
    painter.setFont(scaledFont(0.85, QFont::DemiBold));
    const double room = state == State::Waiting ? viewport()->width() - run.left() - margin : run.width();
    if (state == State::Waiting) {
        QStringList titles;
        for (const auto& legend : legendsOf(watchingOf(index)))
            titles << title + "   " + legend;
        title = firstThatFits(titles << title, painter.fontMetrics(), room);
    }
    drawLine(painter, {run.left() + 2, run.bottom() + 6, room, static_cast<double>(line)}, title,
             state == State::Holding ? colours().good : colours().muted);
}

void QueueView::drawLegend(QPainter& painter) const
{
    if (legendHeight() == 0)
        return;
    painter.setFont(scaledFont(0.85));
    const QRectF area(margin, viewport()->height() - legendHeight(), viewport()->width() - 2 * margin,
                      legendHeight());
    drawLine(painter, area, firstThatFits(legendsOf(watchingOf(count() - 1)), painter.fontMetrics(), area.width()),
             colours().muted);
}

void QueueView::drawWait(QPainter& painter, int index) const
{
    const auto watching = watchingOf(index);
    const bool isAssumed = watching.kind == Watching::Kind::Assumed;
    const int blocker = isAssumed ? at(index).waitsForIndex : watching.target;
    if (blocker < 0 || m_grid.size == Size::Chip)
        return;
    const bool stressed = index == m_selected;
    QPen pen(stressed ? colours().accent : colours().muted, stressed ? 2 : 1.2,
             isAssumed && m_lock->isAssumed() ? Qt::DotLine : Qt::SolidLine);
    if (watching.isMarked())
        pen.setColor(colours().danger);
    const auto rect = movingRect(index);
    const bool sameRow = cardRect(blocker).top() == cardRect(index).top();
    if (isAround() && !sameRow) {
        const auto target = cardRect(blocker);
        const bool isAbove = rect.top() < target.top();
        const double x = std::clamp(rect.center().x(), target.left() + 8, target.right() - 8);
        return drawArrow(painter, {rect.center().x(), isAbove ? rect.bottom() : rect.top()},
                         {x, isAbove ? target.top() - 2 : target.bottom() + 2}, pen);
    }
    if (!isFull() && !isAround() && blocker == index - 1)
        return drawArrow(painter, {rect.left(), rect.center().y()},
                         {rect.left() - m_grid.gap + 3, rect.center().y()}, pen);
    const QPointF from(rect.left() + rect.width() * 0.3, rect.top());
    QPainterPath path(from);
    if (sameRow) {
        const auto target = movingRect(blocker);
        const double distance = std::abs(rect.left() - target.left()) / (rect.width() + m_grid.gap);
        const double inset = target.width() * std::min(0.1 + 0.12 * distance, isAround() ? 0.48 : 0.6);
        const QPointF to(rect.left() < target.left() ? target.left() + inset : target.right() - inset,
                         target.top() - 1);
        const auto rise = m_grid.headroom * std::min(0.55 + 0.2 * distance, 1.25);
        path.cubicTo(from - QPointF(0, rise), to - QPointF(0, rise), to);
    } else {
        // The blocker is in another row, so the arrow names it.
        const auto level = from.y() - 8;
        path.quadTo({from.x(), level}, {from.x() + 10, level});
        path.lineTo(from.x() + 20, level);
        painter.setFont(scaledFont(0.8));
        drawLine(painter, {from.x() + 23, level - 7, rect.width() * 0.7 - 10, 14},
                 at(blocker).sequence < 0 ? at(blocker).displayName() : QString("#%1").arg(at(blocker).sequence),
                 pen.color());
    }
    drawArrow(painter, path, pen);
}

void QueueView::drawCard(QPainter& painter, const Contender& contender, const QRectF& rect, const QString& footer,
                         const Watching& watching) const
{
    const auto& c = colours();
    const bool holds = contender.state == State::Holding;
    const bool reads = contender.mode == Mode::Shared;
    const bool isUnknown = contender.state == State::Unknown;
    const auto modeColour = reads ? c.readText : c.writeText;
    const auto tint = isUnknown ? c.muted : modeColour;
    if (holds) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(reads ? c.read : c.write);
    } else {
        painter.setPen(QPen(tint, 1, isUnknown ? Qt::DotLine : Qt::DashLine));
        painter.setBrush(c.card);
    }
    if (watching.isMarked())
        painter.setPen(QPen(c.danger, 1.5));
    if (watching.isWoken)
        painter.setBrush(c.selection);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (holds && m_lock->isAssumed()) {
        painter.setBrush(QBrush(QColor(255, 255, 255, 70), Qt::BDiagPattern));
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }

    const auto lineAt = [&](int number) { return lineOf(rect, number); };
    const auto inner = lineAt(0);
    const auto ink = [&](const QColor& colour) { return holds ? QColor(Qt::white) : colour; };
    if (m_grid.size == Size::Chip) {
        painter.setFont(scaledFont(0.85, holds ? QFont::DemiBold : QFont::Normal));
        // Readers have a mark, because colour must not be the only sign.
        const QString mark = signOf(watching) + (reads ? "◦" : "");
        const auto room = rect.width() - 6 - painter.fontMetrics().horizontalAdvance(mark);
        return drawLine(painter, rect.adjusted(2, 0, -2, 0),
                        mark + chipText(contender, painter.fontMetrics(), room), ink(c.text), Qt::AlignHCenter);
    }
    const auto number = contender.sequence < 0 ? QString() : QString("#%1").arg(contender.sequence);
    painter.setFont(scaledFont(isFull() ? 0.9 : 0.82));
    const auto numberWidth = std::min<double>(painter.fontMetrics().horizontalAdvance(number), inner.width() - 14);
    drawLine(painter, lineAt(0).adjusted(inner.width() - numberWidth, 0, 0, 0), number, ink(c.muted),
             Qt::AlignRight);
    if (isFull() && watching.isMarked())
        drawLine(painter, lineAt(2), watching.markText(), c.danger);
    else if (isFull())
        drawLine(painter, lineAt(2), watching.isWoken ? tr("woken") : footer, ink(c.text));
    painter.setFont(scaledFont(isFull() ? 0.9 : 0.82, QFont::DemiBold));
    const auto sign = signOf(watching);
    const auto mode = sign + contender.modeText();
    const bool fits = painter.fontMetrics().horizontalAdvance(mode) + numberWidth + 4 <= inner.width();
    drawLine(painter, lineAt(0), fits ? mode : mode.left(sign.size() + 1),
             watching.isMarked() ? c.danger : ink(tint));
    painter.setFont(scaledFont(isFull() ? 1.05 : 0.9, QFont::DemiBold));
    drawLine(painter, lineAt(1), fittingName(contender, painter.fontMetrics(), inner.width()), ink(c.text));
}

} // namespace lockscope::ui
