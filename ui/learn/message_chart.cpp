#include "ui/learn/message_chart.h"

#include "lockscope/model/narrator.h"
#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QFrame>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QScrollBar>

namespace lockscope::ui {

using Kind = model::Move::Kind;

MessageChart::MessageChart(const model::History& history) : m_history(history)
{
    named(this, "chart", tr("Message chart"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void MessageChart::refresh()
{
    const auto& last = m_history.worldAt(m_history.length());
    int inFlight = 0;
    for (std::size_t client = 0; client < last.size(); ++client)
        inFlight += static_cast<int>(last.actor(client).outbox.size() + last.actor(client).inbox.size());
    const int spare = inFlight + 2;
    auto* bar = verticalScrollBar();
    bar->setRange(0, (static_cast<int>(m_history.length()) + spare) * rowHeight() - viewport()->height());
    bar->setPageStep(viewport()->height());
    bar->setSingleStep(rowHeight());
    const int cursor = static_cast<int>(m_history.position()) * rowHeight();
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
    const auto clients = m_history.world().size();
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
    const auto length = m_history.length();
    const auto position = m_history.position();
    if (position > 0)
        painter.fillRect(QRectF(0, topOf(position - 1), viewport()->width(), rowHeight()), c.noteFill);
    const auto first = static_cast<std::size_t>(std::max(0, verticalScrollBar()->value() / rowHeight() - 1));
    for (auto index = first; index < length && topOf(index) < viewport()->height(); ++index) {
        painter.setOpacity(index < position ? 1 : 0.3);
        drawLifelines(painter, m_history.worldAt(index), topOf(index), rowHeight() - 4);
        drawLifelines(painter, m_history.worldAt(index + 1), topOf(index + 1) - 4, 4);
        drawMove(painter, index);
    }
    drawLifelines(painter, m_history.worldAt(length), topOf(length), viewport()->height());
    if (position == length)
        drawInFlight(painter);
    painter.setOpacity(1);
    painter.fillRect(0, 0, viewport()->width(), rowHeight() + 2, c.card);
    painter.setFont(scaledFont(1, QFont::DemiBold));
    for (std::size_t line = 0; line <= m_history.world().size(); ++line)
        drawLine(painter, QRectF(lineOf(line) - 60, 0, 120, rowHeight()),
                 line < m_history.world().size() ? model::clientName(line) : "ZooKeeper", c.text,
                 Qt::AlignHCenter);
    painter.setFont(font());
    if (length == 0)
        drawLabel(painter, viewport()->width() / 2.0 - 130, viewport()->height() / 2.0,
                  tr("Make a move, and its messages appear here."), c.muted, false);
}

void MessageChart::drawLifelines(QPainter& painter, const model::World& world, double top, double height) const
{
    painter.fillRect(QRectF(lineOf(world.size()), top, 1, height), colours().wait);
    for (std::size_t client = 0; client < world.size(); ++client) {
        const auto& actor = world.actor(client);
        if (const auto* run = actor.holding())
            painter.fillRect(
                QRectF(lineOf(client) - 5, top, 11, height),
                QBrush(run->mode() == Mode::Shared ? colours().read : colours().write,
                       actor.life == model::Actor::Life::Frozen ? Qt::Dense4Pattern : Qt::SolidPattern));
        else if (actor.life != model::Actor::Life::Crashed)
            painter.fillRect(
                QRectF(lineOf(client) - (actor.waiting() ? 1 : 0), top, actor.waiting() ? 3 : 1, height),
                colours().wait);
    }
}

void MessageChart::drawMove(QPainter& painter, std::size_t index) const
{
    const auto& move = m_history.moveAt(index);
    const auto& world = m_history.worldAt(index);
    const auto& actor = world.actor(move.client);
    const auto y = topOf(index + 1) - 3.5;
    const QPointF client(lineOf(move.client) + 6, y);
    const QPointF server(lineOf(world.size()), y);
    if (!move.isTraffic()) {
        const bool isFault = move.kind >= Kind::Drop && move.kind != Kind::Resume;
        painter.setFont(scaledFont(0.9, QFont::DemiBold));
        return drawLabel(painter, client.x() + 4, y + 1,
                         (isFault ? "✕ " : "") + moveResult(world, move, m_history.worldAt(index + 1)),
                         isFault ? colours().danger : colours().accent, false);
    }
    const bool isRequest = move.kind == Kind::Apply;
    const bool isEvent = !isRequest && (actor.expired || actor.inbox.front()->event);
    auto text = isRequest       ? describe(*actor.outbox.front())
                : actor.expired ? tr("session expired")
                                : describe(*actor.inbox.front());
    if (const auto& paths = world.setup().paths; paths.size() > 1 && isRequest)
        text = QString::fromStdString(paths[actor.runs[actor.outbox.front()->run].lock]) + ": " + text;
    painter.setFont(scaledFont(0.88));
    drawLabel(painter, server.x() - 12, y - 1, text, isRequest || isEvent ? colours().text : colours().muted,
              true);
    drawArrow(painter, isRequest ? client : server, isRequest ? server : client,
              QPen(colours().muted, 1, isEvent ? Qt::DashLine : Qt::SolidLine));
}

void MessageChart::drawInFlight(QPainter& painter) const
{
    const auto& world = m_history.world();
    const QPen pen(colours().accent, 1.2, Qt::DotLine);
    const auto server = lineOf(world.size());
    auto row = m_history.length();
    painter.setFont(scaledFont(0.88));
    for (std::size_t client = 0; client < world.size(); ++client) {
        const auto x = lineOf(client) + 6;
        for (const auto& message : world.actor(client).outbox) {
            const auto y = topOf(++row) - rowHeight() / 2.0;
            drawArrow(painter, {x, y}, {x + 26, y}, pen);
            drawLabel(painter, x + 32, y + 8, tr("on its way: %1").arg(describe(*message)), pen.color(), false);
        }
        for (const auto& message : world.actor(client).inbox) {
            const auto y = topOf(++row) - rowHeight() / 2.0;
            drawArrow(painter, {server, y}, {server - 26, y}, pen);
            drawLabel(painter, server - 32, y + 8,
                      tr("on its way to %1: %2").arg(model::clientName(client), describe(*message)), pen.color(),
                      true);
        }
    }
}

void MessageChart::drawLabel(QPainter& painter, double x, double y, const QString& text, const QColor& colour,
                             bool endsAtX) const
{
    const double width = painter.fontMetrics().horizontalAdvance(text) + 1;
    const double height = painter.fontMetrics().height();
    const QRectF area(std::max(0.0, endsAtX ? x - width : std::min(x, viewport()->width() - width)), y - height,
                      width, height);
    // The text gets a background, so that the vertical lines do not run through it.
    const bool isAtCursor = m_history.position() > 0 && std::abs(area.center().y() - topOf(m_history.position()) +
                                                                 rowHeight() / 2.0) < rowHeight() / 2.0;
    painter.fillRect(area.adjusted(-2, 1, 2, -1), isAtCursor ? colours().noteFill : colours().card);
    drawLine(painter, area, text, colour);
}

void MessageChart::mousePressEvent(QMouseEvent* event)
{
    if (event->position().y() > rowHeight())
        Q_EMIT picked(static_cast<std::size_t>(std::max(0.0, event->position().y() - topOf(0)) / rowHeight()) + 1);
}

} // namespace lockscope::ui
