#include "ui/look/drawing.h"

#include "lockscope/base/text.h"
#include "ui/look/theme.h"

#include <cmath>

namespace lockscope::ui {

void drawLine(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
              Qt::Alignment alignment)
{
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(area.width()) + 1));
}

QString firstThatFits(const QStringList& texts, const QFontMetrics& metrics, double width)
{
    for (const auto& text : texts)
        if (metrics.horizontalAdvance(text) <= width)
            return text;
    return texts.last();
}

void drawPlaceholder(QPainter& painter, const QRect& area, const QString& text)
{
    painter.setFont(scaledFont(1));
    painter.setPen(colours().muted);
    painter.drawText(area.adjusted(14, 2, -14, -2), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void drawArrow(QPainter& painter, const QPainterPath& path, const QPen& pen)
{
    painter.strokePath(path, pen);
    const auto tip = path.currentPosition();
    const auto heading = path.angleAtPercent(1);
    QPainterPath head(tip);
    for (const int turn : {155, 205})
        head.lineTo(tip + QLineF::fromPolar(8, heading + turn).p2());
    painter.fillPath(head, pen.color());
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen)
{
    QPainterPath path(from);
    path.lineTo(to);
    drawArrow(painter, path, pen);
}

void drawGap(QPainter& painter, const QRectF& band)
{
    painter.fillRect(band, colours().window);
    painter.fillRect(band, QBrush(colours().border, Qt::BDiagPattern));
    painter.setFont(scaledFont(0.85, QFont::DemiBold));
    if (band.width() > painter.fontMetrics().horizontalAdvance(gapText()))
        drawLine(painter, band, gapText(), colours().muted, Qt::AlignHCenter);
}

QString gapText()
{
    return Text::tr("gap: nothing seen");
}

void drawFocusMark(QPainter& painter, const QWidget& widget)
{
    if (widget.hasFocus())
        painter.fillRect(0, 0, 2, widget.height(), colours().accent);
}

void drawBadge(QPainter& painter, const QRectF& area, const QString& name)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().accent);
    painter.drawEllipse(area);
    painter.setFont(scaledFont(0.8, QFont::Bold));
    drawLine(painter, area, name, colours().onAccent, Qt::AlignHCenter);
}

double roundStep(double value)
{
    const auto decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const int factor : {1, 2, 5})
        if (decade * factor >= value)
            return decade * factor;
    return decade * 10;
}

} // namespace lockscope::ui
