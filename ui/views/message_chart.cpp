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
    const QFontMetrics metrics(scaledFont(1, QFont::DemiBold));
    m_widestName = 0;
    for (const auto& name : std::as_const(m_conversation.clients))
        m_widestName = std::max(m_widestName, metrics.horizontalAdvance(name) + 8);
    revealPosition();
}

void MessageChart::setWholeConversation(analysis::talk::Conversation conversation)
{
    m_hasCursor = false;
    setFocusPolicy(Qt::StrongFocus);
    const auto length = conversation.entries.size();
    setConversation(std::move(conversation), length);
}

void MessageChart::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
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

bool MessageChart::hasTimes() const
{
    return !m_conversation.entries.empty() && m_conversation.entries.front().at != Time();
}

double MessageChart::columnWidth() const
{
    const auto clients = static_cast<std::size_t>(m_conversation.clients.size());
    const double forLabels = std::max(fontMetrics().height() * 11.0, m_hasCursor ? 0 : viewport()->width() * 0.45);
    const double room = lineOf(clients) - 30 - forLabels;
    return std::clamp(room / std::max(1.0, static_cast<double>(clients) - 1), 0.0,
                      std::max(130.0, 1.0 * m_widestName));
}

double MessageChart::lineOf(std::size_t client) const
{
    if (client == static_cast<std::size_t>(m_conversation.clients.size()))
        return viewport()->width() - fontMetrics().height() * (hasTimes() ? 6 : 3);
    const double first = std::max(30.0, std::min<double>(m_widestName, columnWidth()) / 2);
    return std::round(first + static_cast<double>(client) * columnWidth());
}

void MessageChart::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const auto& c = colours();
    const auto length = m_conversation.entries.size();
    if (m_conversation.entries.empty() && !m_hasCursor)
        return drawPlaceholder(painter, viewport()->rect(), m_placeholder);
    if (m_position > 0 && m_hasCursor)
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
    drawNames(painter);
    painter.setFont(font());
    if (length == 0)
        drawLabel(painter, viewport()->width() / 2.0 - 130, viewport()->height() / 2.0, m_placeholder, c.muted,
                  false);
    drawFocusMark(painter, *this);
}

void MessageChart::drawNames(QPainter& painter) const
{
    painter.fillRect(0, 0, viewport()->width(), rowHeight() + 2, colours().card);
    painter.setFont(scaledFont(1, QFont::DemiBold));
    const auto draw = [&](std::size_t line, double width, const QString& name) {
        drawLine(painter, QRectF(lineOf(line) - width / 2, 0, width, rowHeight()), name, colours().text,
                 Qt::AlignHCenter);
    };
    const auto& names = m_conversation.clients;
    draw(static_cast<std::size_t>(names.size()), 120, "ZooKeeper");
    // A session is known by the end of its id, and a simulated client by its number.
    const auto endOf = [](const QString& name) { return name.right(4); };
    if (columnWidth() < painter.fontMetrics().horizontalAdvance("00000"))
        return drawLine(painter, QRectF(lineOf(0), 0, 200, rowHeight()),
                        tr("%n session(s)", nullptr, static_cast<int>(names.size())), colours().text);
    for (qsizetype client = 0; client < names.size(); ++client)
        draw(static_cast<std::size_t>(client), columnWidth(),
             firstThatFits({names[client], "…" + endOf(names[client]), endOf(names[client])},
                           painter.fontMetrics(), columnWidth() - 4));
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
        const bool isKnown = position > 0 && !m_conversation.entries[position - 1].after.empty();
        switch (isKnown ? m_conversation.entries[position - 1].after[client] : Presence::Idle) {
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
    const QPointF server(lineOf(static_cast<std::size_t>(m_conversation.clients.size())), y);
    // Where the columns are too narrow for their names, each row says whose it is.
    const auto name = columnWidth() < m_widestName
                          ? m_conversation.clients.at(static_cast<qsizetype>(entry.client)) + ": "
                          : QString();
    const auto text = (entry.kind == Kind::Fault || entry.isFailure ? "✕ " : "") + name + entry.text;
    painter.setFont(scaledFont(0.8));
    if (hasTimes())
        drawLabel(painter, server.x() + 6, y + 3, timeOfDay(entry.at), colours().muted, false);
    if (entry.kind == Kind::Action || entry.kind == Kind::Fault) {
        painter.setFont(scaledFont(0.9, QFont::DemiBold));
        return drawLabel(painter, client.x() + 4, y + 1, text,
                         entry.kind == Kind::Fault ? colours().danger : colours().accent, false);
    }
    auto colour = entry.kind == Kind::Reply ? colours().muted : colours().text;
    if (entry.isFailure)
        colour = colours().danger;
    painter.setFont(scaledFont(0.88, entry.isFailure ? QFont::DemiBold : QFont::Normal));
    drawLabel(painter, server.x() - 12, y - 1,
              painter.fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(server.x()) - 52), colour,
              true);
    const bool isRequest = entry.kind == Kind::Request;
    drawArrow(painter, isRequest ? client : server, isRequest ? server : client,
              QPen(entry.isFailure ? colour : colours().muted, 1,
                   entry.kind == Kind::Event ? Qt::DashLine : Qt::SolidLine));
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
        m_hasCursor && m_position > 0 &&
        std::abs(area.center().y() - topOf(m_position) + rowHeight() / 2.0) < rowHeight() / 2.0;
    painter.fillRect(area.adjusted(-2, 1, 2, -1), isAtCursor ? colours().noteFill : colours().card);
    drawLine(painter, area, text, colour);
}

void MessageChart::mousePressEvent(QMouseEvent* event)
{
    if (m_hasCursor && event->position().y() > rowHeight())
        Q_EMIT picked(static_cast<std::size_t>(std::max(0.0, event->position().y() - topOf(0)) / rowHeight()) + 1);
}

} // namespace lockscope::ui
