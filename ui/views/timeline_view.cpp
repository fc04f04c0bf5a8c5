#include "ui/views/timeline_view.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"

#include <QApplication>
#include <QFrame>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>
#include <deque>

namespace lockscope::ui {

using namespace std::chrono_literals;
using analysis::Activity;
using analysis::Span;

QString TimelineView::kindText(Activity::Kind kind)
{
    return kind == Activity::Kind::Read ? tr("Read") : tr("Hold");
}

TimelineView::TimelineView()
{
    named(this, "timeline", tr("Timeline"));
    setAccessibleDescription(tr("Left and right pan, plus and minus zoom, End follows live."));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    m_frame.setSingleShot(true);
    connect(&m_frame, &QTimer::timeout, this, [this] { viewport()->update(); });
}

void TimelineView::setTimeline(std::shared_ptr<const analysis::Timeline> timeline, const std::string& lock)
{
    if (timeline != m_timeline || lock != m_lock) {
        verticalScrollBar()->setValue(0);
        viewport()->update();
    }
    m_timeline = std::move(timeline);
    m_lock = lock;
    // Repaints are limited, because snapshots arrive far more often than a view of several minutes visibly
    // changes.
    if (!m_frame.isActive() || m_frame.remainingTime() > 100)
        m_frame.start(m_present ? 0 : 100);
}

void TimelineView::setPresent(std::optional<Time> present, std::optional<Time> cursor)
{
    if (assignIfDifferent(m_present, present) || m_cursor != cursor)
        viewport()->update();
    m_cursor = cursor;
    if (cursor && !m_following && (*cursor < m_scale.start() || *cursor > m_scale.end))
        m_scale.end = *cursor + m_scale.span / 2;
}

void TimelineView::setSelectedClient(const QString& name, qint64 token)
{
    m_selected = name.toStdString();
    m_selectedToken = token;
}

bool TimelineView::isSelected(const Row& row) const
{
    if (!row.lane || row.lane->client != m_selected)
        return false;
    const auto& spans = row.lane->spans;
    const auto token =
        spans[std::min(row.lane->firstEndingAfter(m_cursor.value_or(present())), spans.size() - 1)].token;
    return token == 0 || m_selectedToken == 0 || token == m_selectedToken;
}

void TimelineView::setFollowing(bool following)
{
    if (assignIfDifferent(m_following, following))
        Q_EMIT followingChanged(following);
    viewport()->update();
}

void TimelineView::setFitLanes(bool fit)
{
    m_fitLanes = fit;
    viewport()->update();
}

void TimelineView::setSpan(Micros span)
{
    m_scale.span = std::clamp(span, TimeScale::shortest, TimeScale::longest);
    viewport()->update();
}

void TimelineView::zoom(double factor)
{
    m_scale.zoom(factor, m_cursor ? m_scale.xOf(*m_cursor) : m_scale.left + m_scale.width / 2);
    if (m_cursor)
        setFollowing(false);
    viewport()->update();
}

void TimelineView::pan(double pixels)
{
    m_scale.end = std::min(m_scale.end + m_scale.lengthOf(pixels), present());
    setFollowing(m_scale.end > present() - m_scale.lengthOf(1));
}

void TimelineView::showAll()
{
    if (m_timeline)
        setSpan(m_timeline->read(
            [this](const Content& content) { return content.revision == 0 ? 1min : present() - content.first; }));
    setFollowing(true);
}

void TimelineView::showStretch(Time from, Time to)
{
    setSpan((to - from) * 3);
    m_scale.end = std::min(to + m_scale.span / 3, present());
    setFollowing(false);
}

void TimelineView::drift()
{
    if (m_following && present() - m_scale.end >= m_scale.span / 50)
        viewport()->update();
}

void TimelineView::revealSelection()
{
    if (!m_timeline)
        return;
    int found = -1;
    m_timeline->read([&](const Content& content) {
        forRows(content, 0, INT_MAX, [&](const Row& row) {
            if (isSelected(row))
                found = row.number;
        });
    });
    if (found >= 0 && (topOf(found) < axisHeight() || topOf(found + 1) > viewport()->height()))
        verticalScrollBar()->setValue(found * m_laneHeight - viewport()->height() / 3);
    viewport()->update();
}

int TimelineView::forRows(const Content& content, int first, int end,
                          const std::function<void(const Row&)>& visit) const
{
    const auto& all = content.lanesByLock;
    const auto locks = m_lock.empty() ? std::pair(all.begin(), all.end()) : all.equal_range(m_lock);
    const bool hasHeadings = m_lock.empty() && all.size() > 1;
    int top = 0;
    const auto add = [&](const std::string& lock, const analysis::Lane* lane) {
        if (top >= first && top < end)
            visit({top, &lock, lane});
        ++top;
    };
    for (auto lock = locks.first; lock != locks.second; ++lock) {
        if (hasHeadings)
            add(lock->first, nullptr);
        // The clients of an earlier run would push the present ones out of sight.
        for (const auto& lane : lock->second)
            if (lane.spans.back().end >= m_scale.start())
                add(lock->first, &lane);
    }
    return top;
}

void TimelineView::forRowAt(double y, const std::function<void(const Content&, const Row&)>& visit) const
{
    const int number = (static_cast<int>(y) - topOf(0)) / m_laneHeight;
    if (m_timeline && y >= axisHeight())
        m_timeline->read([&](const Content& content) {
            forRows(content, number, number + 1, [&](const Row& row) {
                if (row.lane)
                    visit(content, row);
            });
        });
}

const Span* TimelineView::spanAt(const analysis::Lane& lane, double x) const
{
    const auto index = lane.firstEndingAfter(m_scale.timeAt(x - 1));
    return x >= m_scale.left && index < lane.spans.size() && lane.spans[index].start <= m_scale.timeAt(x + 1)
               ? &lane.spans[index]
               : nullptr;
}

int TimelineView::topOf(int row) const
{
    return axisHeight() + row * m_laneHeight - verticalScrollBar()->value();
}

void TimelineView::arrange(int rows, bool hasHeadings)
{
    const int line = fontMetrics().height();
    const int room = viewport()->height() - axisHeight();
    int leastHeight = line + 1;
    if (m_fitLanes)
        leastHeight = hasHeadings ? line - 4 : (line - 2) / 3;
    m_laneHeight = std::clamp(room / std::max(rows, 1), leastHeight, line + 8);
    verticalScrollBar()->setRange(0, rows * m_laneHeight - room);
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setSingleStep(line);
    m_scale.left = std::clamp<double>(viewport()->width() / 5.5, line * 7, line * 11);
    m_scale.width = std::max(1.0, viewport()->width() - m_scale.left - 12);
}

QString TimelineView::describeAt(QPointF point) const
{
    QStringList lines;
    std::string client;
    forRowAt(point.y(), [&](const Content& content, const Row& row) {
        client = row.lane->client;
        const auto name = escapeForDisplay(client, 100);
        const auto* span = spanAt(*row.lane, point.x());
        if (!span) {
            lines << name;
            return;
        }
        const auto length = durationText(std::min(span->end, present()) - span->start);
        if (span->kind != Activity::Kind::Wait) {
            lines << tr("%1 · %2 · held for %3").arg(name, kindText(span->kind), length)
                  << tr("From %1").arg(dateAndTime(span->start));
            return;
        }
        QStringList blockers;
        for (const auto& blocker : content.blockersOf(*row.lock, *row.lane, *span, 6))
            blockers << (blockers.size() < 5 ? escapeForDisplay(blocker, 60) : "…");
        lines << tr("%1 waited for %2").arg(name, length);
        if (!blockers.isEmpty())
            lines << tr("Blocked by %1").arg(blockers.join(", "));
    });
    if (m_timeline)
        m_timeline->read([&](const Content& content) {
            const auto end = content.firstMarkFrom(m_scale.timeAt(point.x() + 6));
            for (auto mark = content.firstMarkFrom(m_scale.timeAt(point.x() - 6)); mark != end && lines.size() < 8;
                 ++mark)
                if (showsLock(mark->lock) && (mark->client.empty() || mark->client == client))
                    lines << (mark->kind == Activity::Kind::Pace ? "" : "◆ ") + escapeForDisplay(mark->text, 200);
        });
    return lines.join('\n');
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const auto turn = event->angleDelta();
    if (event->modifiers() & Qt::ControlModifier) {
        m_scale.zoom(std::pow(1.002, turn.y()), event->position().x());
        setFollowing(m_following && !m_present && event->position().x() > m_scale.left + m_scale.width * 0.9);
    } else if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers() & Qt::ShiftModifier) {
        pan(-(turn.x() + turn.y()) / 2.0);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    m_dragFrom = event->position();
    m_dragged = false;
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragFrom ||
        (!m_dragged && (event->position() - *m_dragFrom).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_dragged = true;
    const auto moved = *std::exchange(m_dragFrom, event->position()) - event->position();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + static_cast<int>(moved.y()));
    pan(moved.x());
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick = m_dragFrom && !m_dragged;
    m_dragFrom.reset();
    if (!isClick)
        return;
    std::optional<Activity> hit;
    const auto x = event->position().x();
    forRowAt(event->position().y(), [&](const Content&, const Row& row) {
        const auto* span = spanAt(*row.lane, x);
        hit = {.lock = *row.lock, .client = row.lane->client, .token = span ? span->token : 0};
    });
    if (hit)
        Q_EMIT picked(hit->lock, QString::fromStdString(hit->client), hit->token,
                      x < m_scale.left ? m_cursor.value_or(present()) : m_scale.timeAt(x));
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: return pan(-m_scale.width / 8);
    case Qt::Key_Right: return pan(m_scale.width / 8);
    case Qt::Key_Equal:
    case Qt::Key_Plus: return zoom(2);
    case Qt::Key_Minus: return zoom(0.5);
    case Qt::Key_Home: return showAll();
    case Qt::Key_End: return setFollowing(true);
    default: return QAbstractScrollArea::keyPressEvent(event);
    }
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(describeAt(help->pos())), this);
    return true;
}

} // namespace lockscope::ui
