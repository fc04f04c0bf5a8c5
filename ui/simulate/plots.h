#pragma once

#include "lockscope/sim/figures.h"

#include <QPainter>
#include <QString>
#include <QWidget>

#include <deque>
#include <functional>
#include <vector>

namespace lockscope::ui {

/// A titled plot that a function draws.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(const QString& title);

    /// One value of the samples over time.
    void showSeries(const std::deque<sim::Sample>& samples,
                    const std::function<double(const sim::Sample&)>& value);
    /// Waits as bars and holds as a line, on a logarithmic axis.
    void showDistribution(const Histogram& waits, const Histogram& holds);
    struct Bar {
        QString name;
        double value;
        QString text;
    };
    void showBars(std::vector<Bar> bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// An empty function means that there is nothing to draw yet.
    void setDrawing(std::function<void(QPainter&, const QRectF&)> draw);

    std::function<void(QPainter&, const QRectF&)> m_draw;
};

} // namespace lockscope::ui
