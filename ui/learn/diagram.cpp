#include "ui/learn/diagram.h"

#include "lockscope/base/text.h"
#include "lockscope/model/narrator.h"
#include "lockscope/zk/path.h"
#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

namespace lockscope::ui {
namespace {

using model::Actor;
using model::Move;
using model::World;
using Life = Actor::Life;

constexpr std::size_t maxRows = 14;

bool showsDatabase(const Classroom& classroom)
{
    const auto& moves = classroom.lesson().moves;
    return std::ranges::count(moves, Move::Kind::Write) > 0 || classroom.history()->world().database().sales > 0;
}

bool isAboutTokens(const Classroom& classroom)
{
    return !classroom.lesson().isFreePlay() &&
           std::ranges::count(classroom.lesson().moves, Move::Kind::Freeze) > 0;
}

/// The paths to draw: the nodes, and those that are watched or have just been deleted.
std::vector<std::string> rowsOf(const World& world)
{
    std::vector<std::string> rows{world.path()};
    std::vector<const model::Znode*> nodes;
    for (const auto& node : world.server().nodes())
        if (node->path != world.path() && zk::isAtOrBelow(node->path, world.path()))
            nodes.push_back(node.get());
    std::ranges::sort(nodes, {}, [](const model::Znode* node) { return node->stat.czxid; });
    const auto add = [&](const std::string& path) {
        if (std::ranges::count(rows, path) == 0 && rows.size() < maxRows)
            rows.push_back(path);
    };
    for (std::size_t index = 0; index < world.size(); ++index)
        for (const auto& message : world.actor(index).inbox)
            if (const auto& event = message->event; event && !world.server().find(event->path))
                add(event->path);
    for (const auto* node : nodes)
        add(node->path);
    for (const auto& watch : world.server().watches())
        add(watch.path);
    return rows;
}

/// One frame. Its unit is the height of a line of text.
class Drawing {
public:
    Drawing(QPainter& painter, const Classroom& classroom, QSizeF room)
        : m_painter(painter), m_classroom(classroom), m_world(classroom.history()->world()),
          m_rows(rowsOf(m_world)), m_line(QFontMetricsF(scaledFont(1)).height())
    {
        const double clients = static_cast<double>(m_world.size());
        const double treeLines = 2 + 1.7 * std::max(static_cast<double>(m_rows.size()), clients + 1);
        const double databaseLines = showsDatabase(classroom) ? 3.4 : 0;
        // The library's names are longer.
        const double width = m_line * (m_world.setup().script ? 13.5 : 17);
        const QSizeF needed(m_line * 19.5 + width,
                            m_line * (std::max(clients * 2.9, treeLines + databaseLines) + 0.6));
        const double scale = std::min({room.width() / needed.width(), room.height() / needed.height(), 1.35});
        painter.scale(scale, scale);
        m_size = room / scale;
        m_cardStep = std::min(m_line * 4.2, (m_size.height() - m_line * 0.6) / clients);
        m_server = QRectF(m_size.width() - width - 4, 4, width,
                          std::min(m_size.height() - 8 - m_line * databaseLines,
                                   std::max(m_line * treeLines, m_cardStep * clients - 8)));
    }

    void draw()
    {
        drawTree();
        if (showsDatabase(m_classroom))
            drawDatabase();
        for (const auto& watch : m_world.server().watches())
            drawWatch(World::clientOf(watch.session), watch.path, false);
        for (std::size_t index = 0; index < m_world.size(); ++index)
            for (const auto& message : m_world.actor(index).inbox)
                if (const auto& event = message->event)
                    drawWatch(index, event->path, true);
        for (std::size_t index = 0; index < m_world.size(); ++index)
            drawClient(index);
        for (std::size_t index = 0; index < m_world.size(); ++index)
            drawMessages(index);
    }

private:
    [[nodiscard]] QRectF cardOf(std::size_t index) const
    {
        return {4, 4 + m_cardStep * static_cast<double>(index), m_line * 8.6,
                std::min(m_cardStep - 6, m_line * 3)};
    }

    [[nodiscard]] QRectF rowOf(std::string_view path) const
    {
        const auto found = std::ranges::find(m_rows, path);
        const auto number = found == m_rows.end() ? 0 : found - m_rows.begin();
        const double indent = number == 0 ? 0 : m_line * 0.8;
        return {m_server.left() + 6 + indent, m_server.top() + m_line * (1.7 + 1.7 * static_cast<double>(number)),
                m_server.width() - 12 - indent, m_line * 1.45};
    }

    [[nodiscard]] QLineF lineBetween(std::size_t index, std::string_view path) const
    {
        return {QPointF(cardOf(index).right(), cardOf(index).center().y()),
                QPointF(rowOf(path).left(), rowOf(path).center().y())};
    }

    [[nodiscard]] bool isOwnedBy(std::size_t index, std::string_view path) const
    {
        const auto* node = m_world.server().find(path);
        return node && node->stat.ephemeralOwner == m_world.actor(index).session;
    }

    void box(const QRectF& area, const QColor& fill, const QPen& pen)
    {
        m_painter.setPen(pen);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(area, 5, 5);
    }

    void text(const QRectF& area, const QString& words, const QColor& colour, const QFont& font,
              Qt::Alignment alignment = Qt::AlignLeft)
    {
        m_painter.setFont(font);
        drawLine(m_painter, area, words, colour, alignment);
    }

    void drawTree()
    {
        const auto& c = colours();
        box(m_server, c.window, c.border);
        text({m_server.left() + 8, m_server.top(), m_server.width(), m_line * 1.6}, "ZooKeeper", c.text,
             scaledFont(1, QFont::DemiBold));
        for (const auto& path : m_rows) {
            const auto* node = m_world.server().find(path);
            const auto row = rowOf(path);
            const bool isRoot = path == m_world.path();
            const bool isEphemeral = node && node->stat.ephemeralOwner != 0;
            box(row, node ? c.card : c.window,
                QPen(node ? c.wait : c.muted, 1, node ? Qt::SolidLine : Qt::DotLine));
            QString note;
            if (!node)
                note = Diagram::tr("gone");
            else if (!isRoot && !isEphemeral && !node->container)
                note = Diagram::tr("persistent");
            const double noteWidth =
                isEphemeral ? m_line * 1.2 : QFontMetricsF(scaledFont(0.85)).horizontalAdvance(note);
            auto name = fixedFont();
            name.setStrikeOut(!node);
            text(row.adjusted(5, 0, -noteWidth - 5, 0), shortName(m_world, path), node ? c.text : c.muted, name);
            text(row.adjusted(0, 0, -4, 0), note, c.muted, scaledFont(0.85), Qt::AlignRight);
            if (isEphemeral)
                drawBadge(
                    m_painter,
                    {row.right() - m_line * 1.25, row.center().y() - m_line * 0.55, m_line * 1.1, m_line * 1.1},
                    model::clientName(World::clientOf(node->stat.ephemeralOwner)));
        }
    }

    void drawDatabase()
    {
        const auto& database = m_world.database();
        const auto& c = colours();
        const QRectF area(m_server.left(), m_server.bottom() + m_line * 0.4, m_server.width(), m_line * 2.9);
        const bool isWrong = database.lostUpdates > 0;
        box(area, isWrong ? c.dangerFill : c.window, isWrong ? c.danger : c.border);
        const QRectF first(area.left() + 8, area.top() + m_line * 0.3, area.width() - 16, m_line * 1.2);
        text(first, Diagram::tr("Database"), c.text, scaledFont(1, QFont::DemiBold));
        text(first, (isWrong ? "⚠ " : "") + Diagram::tr("stock %1").arg(database.stock),
             isWrong ? c.danger : c.text, scaledFont(1, QFont::DemiBold), Qt::AlignRight);
        text(first.translated(0, m_line * 1.15),
             database.highestToken == 0 && !isAboutTokens(m_classroom)
                 ? Diagram::tr("sold %1").arg(database.sales)
                 : Diagram::tr("sold %1 · highest token %2").arg(database.sales).arg(database.highestToken),
             c.muted, scaledFont(0.9));
    }

    void drawWatch(std::size_t index, const std::string& path, bool hasFired)
    {
        const auto line = lineBetween(index, path);
        const QPen pen(hasFired ? colours().danger : colours().muted, hasFired ? 2.2 : 1.2,
                       hasFired ? Qt::SolidLine : Qt::DashLine);
        if (hasFired)
            return drawArrow(m_painter, line.p2(), line.p1(), pen);
        drawArrow(m_painter, line.p1(), line.p2(), pen);
        // The library also watches its own node, and a second label would cover the first.
        if (const auto& client = m_world.actor(index); client.isQuiet() && !isOwnedBy(index, path))
            text({line.x1() + 5, line.y1() - m_line * (line.dy() < 0 ? 0 : 1.1), m_line * 5, m_line * 1.1},
                 Diagram::tr("watch"), colours().muted, scaledFont(0.85));
    }

    void drawClient(std::size_t index)
    {
        const auto& c = colours();
        const auto& client = m_world.actor(index);
        const auto card = cardOf(index);
        const bool isHurt = client.life != Life::Running || client.isStale();
        const bool isFilled = client.isInside() && !isHurt;
        const bool isAwake = client.task != Actor::Task::None && !client.isAsleep;
        auto fill = isAwake ? c.selection : c.card;
        QPen outline(isAwake ? c.accent : c.wait, isAwake ? 2 : 1);
        auto detailInk = c.muted;
        if (isHurt) {
            fill = c.dangerFill;
            outline.setColor(c.danger);
            detailInk = c.danger;
        } else if (isFilled) {
            fill = client.mode == Mode::Shared ? c.read : c.write;
            detailInk = Qt::white;
        }
        box(card, fill, outline);
        const auto ink = isFilled ? QColor(Qt::white) : c.text;
        const QRectF upper(card.left() + 6, card.center().y() - m_line * 1.1, card.width() - 10, m_line * 1.15);
        text(upper, model::clientName(index) + "  " + conditionOf(client), ink, scaledFont(1, QFont::DemiBold));
        const auto lower = upper.translated(0, m_line * 1.05);
        const bool isSilent = client.life != Life::Running && !client.expired;
        auto detail = fromUtf8(model::identityOf(index).name);
        if (client.expired)
            detail = Diagram::tr("session expired");
        else if (isSilent)
            detail = Diagram::tr("expires in %1 s").arg(client.secondsLeft);
        else if (client.isInside() && showsDatabase(m_classroom))
            detail = Diagram::tr("read %1").arg(client.stockRead);
        // A frozen holder keeps its token, which is the point of having one.
        if (client.isInside() && showsDatabase(m_classroom) && (client.token != 0 || isAboutTokens(m_classroom))) {
            const auto token = Diagram::tr("token %1").arg(client.token);
            const auto font = scaledFont(1, QFont::DemiBold);
            const QRectF area(card.right() + 5, card.top(), QFontMetricsF(font).horizontalAdvance(token) + 3,
                              m_line * 1.1);
            // A watch's line may pass here.
            m_painter.fillRect(area, c.card);
            text(area, token, c.text, font);
        }
        text(lower, detail, detailInk, scaledFont(0.88));
        if (isSilent) {
            const double left = (client.secondsLeft - travelled(Move::Kind::Tick, index)) / World::sessionSeconds;
            m_painter.fillRect(QRectF(card.left() + 4, card.bottom() - 4, (card.width() - 8) * left, 3), c.danger);
        }
    }

    [[nodiscard]] double travelled(Move::Kind kind, std::size_t index) const
    {
        return m_classroom.travelling() == Move{kind, static_cast<std::uint8_t>(index)} ? m_classroom.travelled()
                                                                                        : 0;
    }

    /// `share` is 0 at the client and 1 at the server.
    void drawMessage(std::size_t index, const QString& words, double share, const QColor& colour, double lift)
    {
        const auto font = scaledFont(0.88);
        const auto card = cardOf(index);
        const double room = m_server.left() - card.right() - 8;
        const double width =
            std::min(QFontMetricsF(font).horizontalAdvance(words) + 12, std::max(room, m_line * 10));
        const QRectF pill(card.right() + 4 + std::max(0.0, room - width) * share,
                          card.center().y() - m_line * (0.62 + lift), width, m_line * 1.25);
        box(pill, colours().card, QPen(colour, 1.5));
        text(pill.adjusted(3, 0, -3, 0), words, colours().text, font, Qt::AlignHCenter);
    }

    void drawMessages(std::size_t index)
    {
        const auto& client = m_world.actor(index);
        const bool isSending = !client.outbox.empty();
        const bool isReceiving = !client.inbox.empty();
        if (isSending)
            drawMessage(index, describe(m_world, *client.outbox.front()) + " →",
                        travelled(Move::Kind::Apply, index), colours().accent, isReceiving ? 0.66 : 0);
        if (isReceiving)
            drawMessage(index, "← " + describe(m_world, *client.inbox.front()),
                        1 - travelled(Move::Kind::Deliver, index),
                        client.inbox.front()->event ? colours().danger : colours().good, isSending ? -0.66 : 0);
    }

    QPainter& m_painter;
    const Classroom& m_classroom;
    const World& m_world;
    const std::vector<std::string> m_rows;
    const double m_line;
    QSizeF m_size;
    double m_cardStep = 0;
    QRectF m_server;
};

} // namespace

Diagram::Diagram(const Classroom& classroom) : m_classroom(classroom)
{
    named(this, "diagram", tr("Diagram"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&classroom, &Classroom::moved, this, [this] { update(); });
}

void Diagram::refresh()
{
    QStringList spoken;
    if (const auto* history = m_classroom.history()) {
        const auto& world = history->world();
        for (std::size_t index = 0; index < world.size(); ++index)
            spoken << model::clientName(index) + ": " + conditionOf(world.actor(index));
        for (const auto& watch : world.server().watches())
            spoken << tr("%1 watches %2")
                          .arg(model::clientName(World::clientOf(watch.session)), escapeForDisplay(watch.path));
    }
    setAccessibleDescription(spoken.join(". "));
    update();
}

void Diagram::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_classroom.history())
        Drawing(painter, m_classroom, size()).draw();
    else
        drawPlaceholder(painter, rect(), tr("The clients appear here once the script loads."));
}

} // namespace lockscope::ui
