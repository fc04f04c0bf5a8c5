#include "ui/views/message_chart.h"

#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QFrame>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QScrollBar>

namespace lockscope::ui {

MessageChart::MessageChart()
{
    named(this, "chart", tr("Message chart"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void MessageChart::setConversation(analysis::talk::Conversation conversation, std::size_t position)
{
    m_conversation = std::move(conversation);
    m_position = position;
    revealPosition();
}

void MessageChart::revealPosition()
{
    constexpr int spare = 2;
    auto* bar = verticalScrollBar();
    bar->setRange(0,
                  (static_cast<int>(m_conversation.entries.size()) + spare) * rowHeight() - viewport()->height());
    bar->setPageStep(viewport()->height());
    bar->setSingleStep(rowHeight());
    const int cursor = static_cast<int>(m_position) * rowHeight();
    bar->setValue(std::min(std::max(bar->value(), cursor + spare * rowHeight() - viewport()->height()),
                           cursor - rowHeight()));
    viewport()->update();
}

double MessageChart::topOf(std::size_t row) const
{
    return static_cast<double>(row + 1) * rowHeight() + 4 - verticalScrollBar()->value();
}

double MessageChart::lineOf(std::size_t client) const
{
    const auto clients = static_cast<std::size_t>(m_conversation.clients.size());
    const double server = viewport()->width() - fontMetrics().height() * 3;
    const double step = std::min(
        (server - 30 - fontMetrics().height() * 11) / std::max(1.0, static_cast<double>(clients) - 1), 130.0);
    return std::round(client == clients ? server : 30 + static_cast<double>(client) * step);
}

void MessageChart::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const auto& c = colours();
    const auto length = m_conversation.entries.size();
    if (m_position > 0)
        painter.fillRect(QRectF(0, topOf(m_position - 1), viewport()->width(), rowHeight()), c.noteFill);
    const auto first = static_cast<std::size_t>(std::max(0, verticalScrollBar()->value() / rowHeight() - 1));
    for (auto index = first; index < length && topOf(index) < viewport()->height(); ++index) {
        painter.setOpacity(index < m_position ? 1 : 0.3);
        drawLifelines(painter, index, topOf(index), rowHeight() - 4);
        drawLifelines(painter, index + 1, topOf(index + 1) - 4, 4);
        drawEntry(painter, index);
    }
    drawLifelines(painter, length, topOf(length), viewport()->height());
    painter.setOpacity(1);
    painter.fillRect(0, 0, viewport()->width(), rowHeight() + 2, c.card);
    painter.setFont(scaledFont(1, QFont::DemiBold));
    std::size_t line = 0;
    for (const auto& name : m_conversation.clients + QStringList{"ZooKeeper"})
        drawLine(painter, QRectF(lineOf(line++) - 60, 0, 120, rowHeight()), name, c.text, Qt::AlignHCenter);
    painter.setFont(font());
    if (length == 0)
        drawLabel(painter, viewport()->width() / 2.0 - 130, viewport()->height() / 2.0,
                  tr("Make a move, and its messages appear here."), c.muted, false);
}

void MessageChart::drawLifelines(QPainter& painter, std::size_t position, double top, double height) const
{
    using Presence = analysis::talk::Conversation::Presence;
    const auto clients = static_cast<std::size_t>(m_conversation.clients.size());
    const auto draw = [&](std::size_t line, int halfWidth, const QBrush& brush) {
        painter.fillRect(QRectF(lineOf(line) - halfWidth, top, 2 * halfWidth + 1, height), brush);
    };
    draw(clients, 0, colours().wait);
    for (std::size_t client = 0; client < clients; ++client) {
        switch (position == 0 ? Presence::Idle : m_conversation.entries[position - 1].after[client]) {
        case Presence::Idle: draw(client, 0, colours().wait); break;
        case Presence::Waiting: draw(client, 1, colours().wait); break;
        case Presence::Reading: draw(client, 3, colours().read); break;
        case Presence::Writing: draw(client, 5, colours().write); break;
        case Presence::FrozenInside: draw(client, 5, QBrush(colours().write, Qt::Dense4Pattern)); break;
        case Presence::Crashed: break;
        }
    }
}

void MessageChart::drawEntry(QPainter& painter, std::size_t index) const
{
    using Kind = analysis::talk::Conversation::Kind;
    const auto& entry = m_conversation.entries[index];
    const auto y = topOf(index + 1) - 3.5;
    const QPointF client(lineOf(entry.client) + 6, y);
    const QPointF server(lineOf(entry.after.size()), y);
    if (entry.kind == Kind::Action || entry.kind == Kind::Fault) {
        const bool isFault = entry.kind == Kind::Fault;
        painter.setFont(scaledFont(0.9, QFont::DemiBold));
        return drawLabel(painter, client.x() + 4, y + 1, (isFault ? "✕ " : "") + entry.text,
                         isFault ? colours().danger : colours().accent, false);
    }
    const bool isRequest = entry.kind == Kind::Request;
    painter.setFont(scaledFont(0.88));
    drawLabel(painter, server.x() - 12, y - 1,
              painter.fontMetrics().elidedText(entry.text, Qt::ElideRight, static_cast<int>(server.x()) - 52),
              entry.kind == Kind::Reply ? colours().muted : colours().text, true);
    drawArrow(painter, isRequest ? client : server, isRequest ? server : client,
              QPen(colours().muted, 1, entry.kind == Kind::Event ? Qt::DashLine : Qt::SolidLine));
}

void MessageChart::drawLabel(QPainter& painter, double x, double y, const QString& text, const QColor& colour,
                             bool endsAtX) const
{
    const double width = painter.fontMetrics().horizontalAdvance(text) + 1;
    const double height = painter.fontMetrics().height();
    const QRectF area(std::max(0.0, endsAtX ? x - width : std::min(x, viewport()->width() - width)), y - height,
                      width, height);
    // The text gets a background, so that the vertical lines do not run through it.
    const bool isAtCursor =
        m_position > 0 && std::abs(area.center().y() - topOf(m_position) + rowHeight() / 2.0) < rowHeight() / 2.0;
    painter.fillRect(area.adjusted(-2, 1, 2, -1), isAtCursor ? colours().noteFill : colours().card);
    drawLine(painter, area, text, colour);
}

void MessageChart::mousePressEvent(QMouseEvent* event)
{
    if (event->position().y() > rowHeight())
        Q_EMIT picked(static_cast<std::size_t>(std::max(0.0, event->position().y() - topOf(0)) / rowHeight()) + 1);
}

} // namespace lockscope::ui
