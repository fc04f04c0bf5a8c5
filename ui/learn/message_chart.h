#pragma once

#include "lockscope/model/history.h"

#include <QAbstractScrollArea>
#include <QColor>
#include <QPainter>
#include <QString>

namespace lockscope::ui {

/// The moves so far, from top to bottom: who sent what, who received it, and who was inside.
class MessageChart : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The history must outlive the chart.
    explicit MessageChart(const model::History& history);
    /// Also scrolls to the cursor.
    void refresh();

Q_SIGNALS:
    void picked(std::size_t position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { refresh(); }
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 6; }
    [[nodiscard]] double topOf(std::size_t row) const;
    /// The server's line comes after those of the clients.
    [[nodiscard]] double lineOf(std::size_t client) const;
    void drawLifelines(QPainter& painter, const model::World& world, double top, double height) const;
    void drawMove(QPainter& painter, std::size_t index) const;
    void drawInFlight(QPainter& painter) const;
    void drawLabel(QPainter& painter, double x, double y, const QString& text, const QColor& colour,
                   bool endsAtX) const;

    const model::History& m_history;
};

} // namespace lockscope::ui
