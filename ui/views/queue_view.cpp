#include "ui/views/queue_view.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QEasingCurve>
#include <QFrame>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QResizeEvent>
#include <QScrollBar>
#include <QSet>
#include <QToolTip>

#include <numeric>

namespace lockscope::ui {

using analysis::Contender;
using analysis::State;

namespace {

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

void QueueView::setLock(analysis::LockPointer lock, const Contender* selected, Footer footer, bool stale,
                        std::vector<Watching> watching)
{
    if (!lock || !m_lock || lock->path != m_lock->path) {
        m_motion.stop();
        verticalScrollBar()->setValue(0);
    } else if (lock != m_lock && isVisible()) {
        startMotion(*lock);
    }
    m_watching = std::move(watching);
    const bool hasChanged = assignIfDifferent(m_lock, std::move(lock));
    if (hasChanged)
        shortenNames();
    m_selected = selected ? static_cast<int>(selected - m_lock->contenders.data()) : -1;
    m_footer = std::move(footer);
    m_stale = stale;
    setAccessibleDescription(count() > 0 ? m_lock->summary() : m_placeholder);
    arrange();
}

QueueView::Watching QueueView::watchingOf(int index) const
{
    return m_watching.empty() ? Watching() : m_watching[static_cast<std::size_t>(index)];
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
    m_repeatedNames.clear();
    for (qsizetype i = 1; i < names.size(); ++i)
        if (names[i] == names[i - 1])
            m_repeatedNames.insert(names[i]);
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

QString QueueView::chipText(const Contender& contender, const QFontMetrics& metrics, double width) const
{
    auto name = fittingName(contender, metrics, width);
    if (contender.sequence < 0 || !m_repeatedNames.contains(contender.displayName()))
        return name;
    // Threads of one process have one name, and only their numbers tell them apart.
    const auto number = QString("#%1").arg(contender.sequence);
    if (m_repeatedNames.size() == 1 && m_namesShortened.first() == m_namesShortened.last())
        return number;
    return firstThatFits(
        {name + ' ' + number, m_names.formsOf(contender.displayName()).last() + ' ' + number, number}, metrics,
        width);
}

QueueView::Grid QueueView::gridFor(Size size) const
{
    const int line = fontMetrics().height();
    const int gap = size == Size::Chip ? 4 : 16;
    const int room = viewport()->width() - 2 * margin + gap;
    int chipWidth = m_chipWidth;
    if (count() > 0 && !m_repeatedNames.isEmpty()) {
        const int numberWidth = fontMetrics().horizontalAdvance(QString("#%1").arg(at(count() - 1).sequence)) + 8;
        chipWidth = m_namesShortened.first() == m_namesShortened.last() ? numberWidth : chipWidth + numberWidth;
    }
    int leastWidth = chipWidth;
    if (size != Size::Chip)
        leastWidth = (size == Size::Full ? 6 : 5) * line;
    // Chips grow into any spare room, so that they can show more of each name.
    const int chipRows = std::max(1, (viewport()->height() - 10) / (line + 2 + gap));
    const int wanted =
        size == Size::Chip ? std::max(room / (7 * line), (places() + chipRows - 1) / chipRows) : room;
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
    int rows = 0;
    for (const auto size : {Size::Full, Size::Compact, Size::Chip}) {
        m_grid = gridFor(size);
        rows = (places() + m_grid.columns - 1) / m_grid.columns;
        height = rows * m_grid.rowHeight + (isFull() ? 0 : 10) + legendHeight();
        if (height <= viewport()->height())
            break;
    }
    placeAround(rows);
    m_top = std::max(0, (viewport()->height() - height) / 3);
    verticalScrollBar()->setRange(0, height - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(m_grid.rowHeight / 2);
    viewport()->update();
}

int QueueView::legendHeight() const
{
    // A line of full cards has the legend in its heading, and chips have no arrows.
    const bool needsLine = m_grid.size == Size::Compact || (isFull() && isAround());
    return needsLine && count() > 0 && m_lock->waiting > 0 ? fontMetrics().height() : 0;
}

void QueueView::placeAround(int rows)
{
    m_places.clear();
    if (!isAround())
        return;
    const int columns = m_grid.columns;
    m_places.resize(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns));
    std::iota(m_places.begin(), m_places.end(), 0);
    std::ranges::stable_sort(m_places, {}, [&](int place) {
        const int across = place % columns - (columns - 1) / 2;
        const int down = place / columns - (rows - 1) / 2;
        return across * across + down * down;
    });
    if (m_lock->holding == 0)
        m_places.erase(m_places.begin());
}

QRectF QueueView::cardRect(int index) const
{
    if (isAround())
        index = m_places[static_cast<std::size_t>(index)];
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
    auto start = rect.left();
    if (origin.top() == rect.top())
        start = origin.left();
    else if (origin.top() > rect.top())
        start += rect.width() + m_grid.gap;
    rect.moveLeft(start + (rect.left() - start) * m_motion.currentValue().toDouble());
    return rect;
}

std::pair<int, int> QueueView::visibleRange() const
{
    if (isAround())
        return {0, count()};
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
    if (m_selected >= 0 && !isAround() && !QRectF(viewport()->rect()).contains(cardRect(m_selected)))
        verticalScrollBar()->setValue(m_selected / m_grid.columns * m_grid.rowHeight -
                                      (viewport()->height() - m_grid.rowHeight) / 2);
}

QRectF QueueView::lineOf(const QRectF& card, int number) const
{
    const auto inner = isFull() ? card.adjusted(9, 6, -9, -6) : card.adjusted(6, 2, -6, -2);
    const auto height = inner.height() / (isFull() ? 3 : 2);
    return {inner.left(), inner.top() + number * height, inner.width(), height};
}

void QueueView::showAges()
{
    for (auto range = visibleRange(); isFull() && range.first < range.second; ++range.first)
        viewport()->update(lineOf(cardRect(range.first), 2).toAlignedRect());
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
        if (const auto watching = watchingOf(index); watching.target >= 0)
            lines << tr("Watches %1").arg(at(watching.target).reference());
        if (const auto watching = watchingOf(index); watching.isMarked())
            lines << analysis::talk::HeardLock{m_lock, {watching}}.remarks();
    }
    QToolTip::showText(help->globalPos(), plainTip(lines.join('\n')), this);
    return true;
}

} // namespace lockscope::ui
