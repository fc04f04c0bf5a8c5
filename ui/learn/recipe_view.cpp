#include "ui/learn/recipe_view.h"

#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QString>

namespace lockscope::ui {

RecipeView::RecipeView()
{
    named(this, "recipeSteps", tr("Steps of the recipe"));
}

void RecipeView::setLines(std::vector<model::RecipeLine> lines)
{
    m_lines = std::move(lines);
    QStringList spoken;
    for (const auto& line : m_lines)
        for (const auto client : line.clientsHere)
            spoken << model::clientName(client) + ": " + line.text;
    setAccessibleDescription(spoken.join(". "));
    setFixedHeight(static_cast<int>(m_lines.size()) * (fontMetrics().height() + 5));
    update();
}

void RecipeView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto& c = colours();
    const double size = fontMetrics().height();
    QRectF strip(0, 0, width(), size + 5);
    int number = 0;
    for (const auto& line : m_lines) {
        if (!line.clientsHere.empty())
            painter.fillRect(strip, c.noteFill);
        QRectF badge(strip.right() - (size + 2) * static_cast<double>(line.clientsHere.size()), strip.top() + 2.5,
                     size, size);
        painter.setFont(scaledFont(0.95));
        drawLine(painter, strip.adjusted(4, 0, 0, 0), QString::number(++number), c.muted);
        drawLine(painter, {QPointF(size + 4, strip.top()), QPointF(badge.left() - 2, strip.bottom())}, line.text,
                 c.text);
        for (const auto client : line.clientsHere) {
            drawBadge(painter, badge, model::clientName(client));
            badge.translate(size + 2, 0);
        }
        strip.translate(0, strip.height());
    }
}

} // namespace lockscope::ui
