#pragma once

#include <QColor>
#include <QPainter>
#include <QPainterPath>
#include <QString>
#include <QWidget>

namespace lockscope::ui {

/// Shortens the text to fit.
void drawLine(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignLeft);
/// The last of the texts if none fits.
QString firstThatFits(const QStringList& texts, const QFontMetrics& metrics, double width);
/// What an empty view says.
void drawPlaceholder(QPainter& painter, const QRect& area, const QString& text);
/// Covers a stretch of time in which nothing was seen.
void drawGap(QPainter& painter, const QRectF& band);
QString gapText();
/// A bar at the left edge while the widget has the focus, for those that have nothing else to show it.
void drawFocusMark(QPainter& painter, const QWidget& widget);
/// The path, with a head at its end.
void drawArrow(QPainter& painter, const QPainterPath& path, const QPen& pen);
void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen);
/// A client's letter in a disc.
void drawBadge(QPainter& painter, const QRectF& area, const QString& name);
/// The least of 1, 2, 5, 10, 20, ... that is at least `value`.
double roundStep(double value);

} // namespace lockscope::ui
