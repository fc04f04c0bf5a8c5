// How a TimelineView draws itself.

#include "ui/views/timeline_view.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "ui/look/drawing.h"
#include "ui/look/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QSet>

namespace lockscope::ui {

using namespace std::chrono_literals;
using analysis::Activity;

namespace {

/// A round number of days, hours, minutes or microseconds, which is at least `leastMicros`.
Micros axisStep(double leastMicros)
{
    for (const auto unit : {Micros(24h), Micros(1h), Micros(1min)}) {
        const auto units = leastMicros / static_cast<double>(unit.count());
        if (units > 0.5)
            return unit * static_cast<qint64>(std::max(1.0, roundStep(units)));
    }
    return Micros(static_cast<qint64>(std::max(1.0, roundStep(leastMicros))));
}

} // namespace

void TimelineView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    if (m_following)
        m_scale.end = present();
    const auto draw = [&](const Content& content) {
        const int count = forRows(content, 0, 0, {});
        arrange(count, m_lock.empty() && content.lanesByLock.size() > 1);
        if (m_lock.empty() ? content.lanesByLock.empty() : !content.lanesByLock.contains(m_lock))
            return false;
        drawAxis(painter);
        painter.setClipRect(viewport()->rect().adjusted(0, axisHeight(), 0, 0));
        const int first = verticalScrollBar()->value() / m_laneHeight;
        std::vector<Row> rows;
        forRows(content, first, first + viewport()->height() / m_laneHeight + 2,
                [&](const Row& row) { rows.push_back(row); });
        for (const auto& row : rows)
            drawRow(painter, row);
        drawGaps(painter, content);
        drawLabels(painter, content, rows);
        painter.setClipping(false);
        drawMarks(painter, content, rows);
        // The picture slides smoothly only while things happen, so that a quiet window costs next to nothing.
        const auto perPixel = std::chrono::duration_cast<std::chrono::milliseconds>(m_scale.lengthOf(1));
        if (!m_present && m_following && present() - content.last < 5s)
            m_frame.start(std::clamp<std::chrono::milliseconds>(perPixel, 50ms, 1s));
        return true;
    };
    if (!m_timeline)
        arrange(0, false);
    if (!m_timeline || !m_timeline->read(draw))
        drawPlaceholder(painter, viewport()->rect(), m_placeholder);
    else if (m_cursor && *m_cursor >= m_scale.start() && *m_cursor <= m_scale.end)
        painter.fillRect(QRectF(m_scale.xOf(*m_cursor) - 1, 0, 2, viewport()->height()), colours().accent);
    drawFocusMark(painter, *this);
}

void TimelineView::drawAxis(QPainter& painter) const
{
    const bool showsDates = m_scale.span > 12h;
    const double least = m_scale.microsPerPixel() * fontMetrics().height() * 7;
    const auto step = axisStep(least);
    const bool relative = m_following && !m_present;
    painter.setFont(scaledFont(0.85));
    for (auto tick = relative ? m_scale.end : m_scale.end - m_scale.end % step; tick >= m_scale.start();
         tick -= step) {
        const auto x = std::round(m_scale.xOf(tick));
        QString text;
        if (relative)
            text = tick == m_scale.end ? tr("now") : "−" + durationText(m_scale.end - tick);
        else if (showsDates)
            text = dateAndTime(tick).mid(5, 11);
        else
            text = timeOfDay(tick).chopped(step < 1s ? 0 : 4);
        const double width = painter.fontMetrics().horizontalAdvance(text);
        painter.fillRect(QRectF(x, axisHeight(), 1, viewport()->height()), colours().border);
        drawLine(painter, {std::min(x - width / 2, viewport()->width() - width - 2), 0, width, axisHeight() - 4.0},
                 text, colours().muted);
    }
}

void TimelineView::drawRow(QPainter& painter, const Row& row) const
{
    const int top = topOf(row.number);
    const bool selected = isSelected(row);
    if (selected || !row.lane)
        painter.fillRect(0, top, viewport()->width(), m_laneHeight,
                         selected ? colours().selection : colours().window);
    if (row.lane)
        drawSpans(painter, *row.lane, top);
}

QStringList TimelineView::labelsOf(const Content& content, const std::vector<Row>& rows) const
{
    // The threads of one process have one name, so their lanes are numbered.
    std::map<std::pair<const std::string*, std::string_view>, int> namesakes;
    for (const auto& row : rows)
        if (row.lane)
            namesakes[{row.lock, row.lane->client}] = 0;
    QHash<int, int> ordinals;
    forRows(content, 0, INT_MAX, [&](const Row& row) {
        if (const auto name = row.lane ? namesakes.find({row.lock, row.lane->client}) : namesakes.end();
            name != namesakes.end())
            ordinals[row.number] = ++name->second;
    });
    QStringList labels;
    for (const auto& row : rows) {
        labels << (row.lane ? escapeForDisplay(row.lane->client, 100) : QString());
        if (row.lane && namesakes[{row.lock, row.lane->client}] > 1)
            labels.last() += QString(" /%1").arg(ordinals[row.number]);
    }
    return labels;
}

void TimelineView::drawLabels(QPainter& painter, const Content& content, const std::vector<Row>& rows) const
{
    const int line = fontMetrics().height() - 4;
    // Thin lanes are named as a ruler is, every few of them. The tooltip has the others' names.
    const int lanesPerName = (line + m_laneHeight - 1) / m_laneHeight;
    const double width = m_scale.left - 14;
    const auto labels = labelsOf(content, rows);
    auto names = labels;
    names.removeAll(QString());
    if (assignIfDifferent(m_namesShortened, names))
        m_names = analysis::ShortNames(names);
    for (const auto& row : rows) {
        if (row.lane && row.number % lanesPerName != 0)
            continue;
        painter.setFont(
            scaledFont(m_laneHeight < line + 5 ? 0.8 : 0.92, row.lane ? QFont::Normal : QFont::DemiBold));
        const QRectF area(10, topOf(row.number) + (m_laneHeight - line) / 2.0, row.lane ? width : m_scale.width,
                          line);
        drawLine(painter, area,
                 row.lane ? firstThatFits(m_names.formsOf(labels[row.number - rows.front().number]),
                                          painter.fontMetrics(), width)
                          : escapeForDisplay(*row.lock, 100),
                 row.lane ? colours().text : colours().muted);
    }
}

void TimelineView::drawSpans(QPainter& painter, const analysis::Lane& lane, int top) const
{
    const auto& c = colours();
    const int holdHeight = m_laneHeight - (m_laneHeight > 12 ? 4 : m_laneHeight > 5);
    const auto bar = [&](int from, int to, int height) {
        return QRect(from, top + (m_laneHeight - height) / 2, std::max(to - from, 1), height);
    };
    const auto now = present();
    painter.setFont(scaledFont(0.8, QFont::DemiBold));
    const auto& spans = lane.spans;
    // Several turns within a few pixels would look like holds that overlap, so they become one grey band.
    const auto cell = m_scale.lengthOf(4);
    const auto isCrowded = [&](std::size_t index) {
        return index + 2 < spans.size() && spans[index].start < m_scale.end &&
               spans[index + 2].end <= spans[index].start + cell;
    };
    for (auto index = lane.firstEndingAfter(m_scale.start());
         index < spans.size() && spans[index].start < m_scale.end;) {
        const auto& span = spans[index];
        const auto from = static_cast<int>(m_scale.xOf(span.start));
        if (isCrowded(index)) {
            do
                index = lane.firstEndingAfter(spans[index].start + cell);
            while (isCrowded(index) && spans[index].start <= spans[index - 1].end + cell);
            painter.fillRect(bar(from, static_cast<int>(m_scale.xOf(spans[index - 1].end)), holdHeight / 2 + 1),
                             c.muted);
            continue;
        }
        ++index;
        const auto to = static_cast<int>(m_scale.xOf(std::min(span.end, now)));
        if (span.kind == Activity::Kind::Wait) {
            if (to > from)
                painter.fillRect(bar(from, to, std::max(1, m_laneHeight / 5)), c.wait);
            continue;
        }
        // Reads are slimmer, so that they differ by more than colour where no word fits.
        const bool reads = span.kind == Activity::Kind::Read;
        const int height = reads ? holdHeight - holdHeight / 4 : holdHeight;
        painter.fillRect(bar(from, to - (to - from > 4), height), reads ? c.read : c.write);
        if (to - from > 18 && height >= 11)
            drawLine(painter, bar(from + 4, to, height), kindText(span.kind).left(to - from > 44 ? -1 : 1),
                     Qt::white);
    }
}

void TimelineView::drawGaps(QPainter& painter, const Content& content) const
{
    for (const auto& gap : content.gaps) {
        if (gap.end <= m_scale.start() || gap.start >= m_scale.end)
            continue;
        const auto left = m_scale.xOf(gap.start);
        const QRectF band(left, axisHeight(), std::max(2.0, m_scale.xOf(std::min(gap.end, m_scale.end)) - left),
                          viewport()->height() - axisHeight());
        drawGap(painter, band);
    }
}

void TimelineView::drawMarks(QPainter& painter, const Content& content, const std::vector<Row>& rows) const
{
    QMultiHash<QByteArrayView, const Row*> byClient;
    for (const auto& row : rows)
        if (row.lane && topOf(row.number) >= axisHeight() - 2)
            byClient.insert(row.lane->client, &row);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().card, 1));
    painter.setBrush(colours().danger);
    QSet<std::pair<int, int>> drawn;
    const auto diamond = [&](int x, int y) {
        if (!drawn.contains({x / 4, y}))
            painter.drawPolygon(QPolygon({{x - 5, y}, {x, y - 5}, {x + 5, y}, {x, y + 5}}));
        drawn.insert({x / 4, y});
    };
    for (auto mark = content.firstMarkFrom(m_scale.start());
         mark != content.marks.end() && mark->at <= m_scale.end; ++mark) {
        const auto x = static_cast<int>(m_scale.xOf(mark->at));
        if (mark->kind == Activity::Kind::Pace) {
            for (int y = axisHeight(); y < viewport()->height(); y += 7)
                painter.fillRect(x, y, 1, 4, colours().muted);
        } else if (mark->client.empty()) {
            painter.fillRect(x, axisHeight(), 1, viewport()->height(), colours().danger);
            diamond(x, axisHeight() - 2);
        }
        for (const auto* row : byClient.values(mark->client))
            if (*row->lock == mark->lock)
                diamond(x, topOf(row->number) + m_laneHeight / 2);
    }
}

} // namespace lockscope::ui
