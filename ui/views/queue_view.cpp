#include "ui/views/queue_view.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QColor>
#include <QEasingCurve>
#include <QFrame>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainterPath>
#include <QResizeEvent>
#include <QScrollBar>
#include <QSet>
#include <QToolTip>

namespace lockscope::ui {

using analysis::Contender;
using analysis::State;

namespace {

constexpr int margin = 14;
// Names are compared at the front of the queue only, because this is done at every change.
constexpr int maxComparedNames = 600;

} // namespace

quint64 keyOf(const analysis::Node& node)
{
    return qHashBits(node.path.data(), node.path.size(), static_cast<std::size_t>(node.stat.czxid));
}

QueueView::QueueView()
{
    named(this, "queue", tr("Queue"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(gridFor(Size::Compact).rowHeight + 12);
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setDuration(220);
    m_motion.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, [this] { viewport()->update(); });
}

void QueueView::setLock(analysis::LockPointer lock, const Contender* selected, Footer footer, bool stale)
{
    if (!lock || !m_lock || lock->path != m_lock->path) {
        m_motion.stop();
        verticalScrollBar()->setValue(0);
    } else if (lock != m_lock && isVisible()) {
        startMotion(*lock);
    }
    const bool hasChanged = assignIfDifferent(m_lock, std::move(lock));
    if (hasChanged)
        shortenNames();
    m_selected = selected ? static_cast<int>(selected - m_lock->contenders.data()) : -1;
    m_footer = std::move(footer);
    m_stale = stale;
    setAccessibleDescription(count() > 0 ? m_lock->summary() : m_placeholder);
    arrange();
}

void QueueView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void QueueView::startMotion(const analysis::LockView& next)
{
    QSet<quint64> staying;
    for (const auto& contender : next.contenders)
        staying.insert(keyOf(*contender.node));
    QHash<quint64, QRectF> origins;
    m_departures.clear();
    for (auto range = visibleRange(); range.first < range.second; ++range.first) {
        const auto key = keyOf(*at(range.first).node);
        if (staying.contains(key))
            origins.insert(key, movingRect(range.first));
        else
            m_departures.push_back({at(range.first), movingRect(range.first)});
    }
    // A line that moves faster than the animation would never be readable.
    const bool wasMoving = isMoving() && m_motion.currentTime() < m_motion.duration() / 3 && !m_departures.empty();
    m_origins = std::move(origins);
    m_motion.stop();
    if (!wasMoving)
        m_motion.start();
}

void QueueView::shortenNames()
{
    QStringList names;
    for (int i = 0; i < std::min(count(), maxComparedNames); ++i)
        names << at(i).displayName();
    names.sort();
    // In a busy queue the same clients come round again, so the short forms rarely have to be worked out anew.
    const bool areKnown =
        std::ranges::includes(m_namesShortened, names) && 2 * names.size() > m_namesShortened.size();
    if (areKnown)
        return;
    m_namesShortened = names;
    m_names = analysis::ShortNames(names);
    std::ranges::sort(names, {}, &QString::size);
    m_typicalName = names.value(names.size() / 2);
    QString longest;
    for (const auto& name : std::as_const(names))
        if (const auto shortest = m_names.formsOf(name).last(); shortest.size() > longest.size())
            longest = shortest;
    const int line = fontMetrics().height();
    m_chipWidth = std::clamp(QFontMetrics(scaledFont(0.85, QFont::DemiBold)).horizontalAdvance(longest) + line,
                             2 * line, 7 * line);
}

QString QueueView::fittingName(const Contender& contender, const QFontMetrics& metrics, double width) const
{
    // If most names have to be shortened, all are, so that the cards look alike.
    const auto typical = m_names.formsOf(m_typicalName);
    const auto forms = m_names.formsOf(contender.displayName());
    const auto level = std::min(typical.indexOf(firstThatFits(typical, metrics, width)), forms.size() - 1);
    return firstThatFits(forms.sliced(level), metrics, width);
}

QueueView::Grid QueueView::gridFor(Size size) const
{
    const int line = fontMetrics().height();
    const int gap = size == Size::Chip ? 4 : 16;
    const int room = viewport()->width() - 2 * margin + gap;
    const int leastWidth = size == Size::Full ? 6 * line : size == Size::Compact ? 5 * line : m_chipWidth;
    // Chips grow into any spare room, so that they can show more of each name.
    const int chipRows = std::max(1, (viewport()->height() - 10) / (line + 2 + gap));
    const int wanted =
        size == Size::Chip ? std::max(room / (7 * line), (count() + chipRows - 1) / chipRows) : room;
    const int columns = std::max(1, std::min(wanted, room / (leastWidth + gap)));
    const int width = room / columns - gap;
    switch (size) {
    case Size::Full: return {size, gap, columns, QSizeF(width, 3 * line + 18), 2 * line + 4, 6 * line + 34};
    case Size::Compact: return {size, gap, columns, QSizeF(width, 2 * line + 4), line, 3 * line + 4};
    case Size::Chip: break;
    }
    return {size, gap, columns, QSizeF(width, line + 2), gap, line + 2 + gap};
}

void QueueView::arrange()
{
    int height = 0;
    for (const auto size : {Size::Full, Size::Compact, Size::Chip}) {
        m_grid = gridFor(size);
        height = (count() + m_grid.columns - 1) / m_grid.columns * m_grid.rowHeight + (isFull() ? 0 : 10);
        if (height <= viewport()->height())
            break;
    }
    m_top = std::max(0, (viewport()->height() - height) / 3);
    verticalScrollBar()->setRange(0, height - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(m_grid.rowHeight / 2);
    viewport()->update();
}

QRectF QueueView::cardRect(int index) const
{
    const int line = index / m_grid.columns;
    return {QPointF(margin + index % m_grid.columns * (m_grid.card.width() + m_grid.gap),
                    m_top + line * m_grid.rowHeight + m_grid.headroom - verticalScrollBar()->value()),
            m_grid.card};
}

QRectF QueueView::movingRect(int index) const
{
    auto rect = cardRect(index);
    const auto origin = isMoving() ? m_origins.value(keyOf(*at(index).node), rect) : rect;
    // A card that changes rows comes in from the side, instead of across the others.
    const auto start = origin.top() == rect.top()
                           ? origin.left()
                           : rect.left() + (origin.top() > rect.top() ? rect.width() + m_grid.gap : 0);
    rect.moveLeft(start + (rect.left() - start) * m_motion.currentValue().toDouble());
    return rect;
}

std::pair<int, int> QueueView::visibleRange() const
{
    const int top = verticalScrollBar()->value();
    return {top / m_grid.rowHeight * m_grid.columns,
            std::min(count(), ((top + viewport()->height()) / m_grid.rowHeight + 1) * m_grid.columns)};
}

int QueueView::indexAt(QPointF point) const
{
    for (auto range = visibleRange(); range.first < range.second; ++range.first)
        if (cardRect(range.first).contains(point))
            return range.first;
    return -1;
}

void QueueView::revealSelection()
{
    if (m_selected >= 0 && !QRectF(viewport()->rect()).contains(cardRect(m_selected)))
        verticalScrollBar()->setValue(m_selected / m_grid.columns * m_grid.rowHeight -
                                      (viewport()->height() - m_grid.rowHeight) / 2);
}

QRectF QueueView::lineOf(const QRectF& card, int number) const
{
    const auto inner = !isFull() ? card.adjusted(6, 2, -6, -2) : card.adjusted(9, 6, -9, -6);
    const auto height = inner.height() / (!isFull() ? 2 : 3);
    return {inner.left(), inner.top() + number * height, inner.width(), height};
}

void QueueView::showAges()
{
    for (auto range = visibleRange(); isFull() && range.first < range.second; ++range.first)
        viewport()->update(lineOf(cardRect(range.first), 2).toAlignedRect());
}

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
    // A card that leaves is faint from the first frame, or it would look like a second holder.
    painter.setOpacity(strength * (1 - progress) * 0.35);
    for (std::size_t i = 0; progress < 1 && i < m_departures.size(); ++i)
        drawCard(painter, m_departures[i].contender, m_departures[i].rect.translated(0, -20 * progress), {});
    for (int i = range.first; i < range.second; ++i) {
        painter.setOpacity(strength * (progress < 1 && !m_origins.contains(keyOf(*at(i).node)) ? progress : 1));
        drawCard(painter, at(i), movingRect(i), m_footer(at(i)));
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
    if (index > 0 && inSameRun(index - 1))
        return;
    int last = index;
    while (inSameRun(last + 1))
        ++last;
    const int line = !isFull() ? 0 : fontMetrics().height() + 2;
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
    if (state == State::Waiting && last - index >= 2)
        title += "   " + tr("arrows point at the node each one waits for");
    painter.setFont(scaledFont(0.85, QFont::DemiBold));
    drawLine(painter, {run.left() + 2, run.bottom() + 6, run.width(), static_cast<double>(line)}, title,
             state == State::Holding ? colours().good : colours().muted);
}

void QueueView::drawWait(QPainter& painter, int index) const
{
    const int blocker = at(index).waitsForIndex;
    if (blocker < 0 || m_grid.size == Size::Chip)
        return;
    const bool stressed = index == m_selected;
    const QPen pen(stressed ? colours().accent : colours().muted, stressed ? 2 : 1.2,
                   m_lock->isAssumed() ? Qt::DotLine : Qt::SolidLine);
    const auto rect = movingRect(index);
    const bool sameRow = blocker / m_grid.columns == index / m_grid.columns;
    if (!isFull() && blocker == index - 1)
        return drawArrow(painter, {rect.left(), rect.center().y()},
                         {rect.left() - m_grid.gap + 3, rect.center().y()}, pen);
    const QPointF from(rect.left() + rect.width() * 0.3, rect.top());
    QPainterPath path(from);
    if (sameRow) {
        const int distance = std::abs(index - blocker);
        const auto target = movingRect(blocker);
        const QPointF to(target.right() - target.width() * std::min(0.1 + 0.12 * distance, 0.6), target.top() - 1);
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

void QueueView::drawCard(QPainter& painter, const Contender& contender, const QRectF& rect,
                         const QString& footer) const
{
    const auto& c = colours();
    const bool holds = contender.state == State::Holding;
    const bool reads = contender.mode == Mode::Shared;
    const auto tint = contender.state == State::Unknown ? c.muted : reads ? c.readText : c.writeText;
    painter.setPen(holds ? QPen(Qt::NoPen)
                         : QPen(tint, 1, contender.state == State::Unknown ? Qt::DotLine : Qt::DashLine));
    painter.setBrush(!holds ? c.card : reads ? c.read : c.write);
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
        const QString mark = reads ? "◦" : "";
        const auto room = rect.width() - 6 - painter.fontMetrics().horizontalAdvance(mark);
        return drawLine(painter, rect.adjusted(2, 0, -2, 0),
                        mark + fittingName(contender, painter.fontMetrics(), room), ink(c.text), Qt::AlignHCenter);
    }
    const auto number = contender.sequence < 0 ? QString() : QString("#%1").arg(contender.sequence);
    painter.setFont(scaledFont(!isFull() ? 0.82 : 0.9));
    const auto numberWidth = std::min<double>(painter.fontMetrics().horizontalAdvance(number), inner.width() - 14);
    drawLine(painter, lineAt(0).adjusted(inner.width() - numberWidth, 0, 0, 0), number, ink(c.muted),
             Qt::AlignRight);
    if (isFull())
        drawLine(painter, lineAt(2), footer, ink(c.text));
    painter.setFont(scaledFont(!isFull() ? 0.82 : 0.9, QFont::DemiBold));
    const auto mode = contender.modeText();
    const bool fits = painter.fontMetrics().horizontalAdvance(mode) + numberWidth + 4 <= inner.width();
    drawLine(painter, lineAt(0), fits ? mode : mode.left(1), ink(tint));
    painter.setFont(scaledFont(!isFull() ? 0.9 : 1.05, QFont::DemiBold));
    drawLine(painter, lineAt(1), fittingName(contender, painter.fontMetrics(), inner.width()), ink(c.text));
}

void QueueView::resizeEvent(QResizeEvent*)
{
    arrange();
}

void QueueView::mousePressEvent(QMouseEvent* event)
{
    if (const int index = indexAt(event->position()); index >= 0)
        Q_EMIT picked(at(index));
}

void QueueView::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, int> steps{{Qt::Key_Left, -1},
                                {Qt::Key_Right, 1},
                                {Qt::Key_Up, -m_grid.columns},
                                {Qt::Key_Down, m_grid.columns},
                                {Qt::Key_Home, -count()},
                                {Qt::Key_End, count()}};
    if (count() == 0 || !steps.contains(event->key()))
        return QAbstractScrollArea::keyPressEvent(event);
    Q_EMIT picked(at(std::clamp(m_selected + steps[event->key()], 0, count() - 1)));
    revealSelection();
}

bool QueueView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const int index = indexAt(help->pos()); index >= 0) {
        const auto& contender = at(index);
        lines << contender.reference()
              << QStringList{contender.stateText(), contender.modeText(), m_footer(contender)}.join(" · ")
              << escapeForDisplay(contender.node->name(), 200);
        if (contender.waitsForIndex >= 0)
            lines << tr("Waits for %1").arg(at(contender.waitsForIndex).reference());
    }
    QToolTip::showText(help->globalPos(), plainTip(lines.join('\n')), this);
    return true;
}

} // namespace lockscope::ui
