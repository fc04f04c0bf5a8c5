#pragma once

#include "lockscope/analysis/contention/profile.h"
#include "ui/simulate/plots.h"

#include <optional>
#include <vector>

namespace lockscope::ui {

/// The number of waiting clients over time, stacked by lock. Dragging over it chooses a period.
class WaitingPlot : public Plot {
    Q_OBJECT

public:
    struct Band {
        Period period;
        QString title;
    };
    /// How many equal parts the profile's period must be cut into.
    static constexpr std::size_t parts = 120;

    WaitingPlot();

    void showProfile(const analysis::contention::Profile& profile);
    void setBands(std::vector<Band> bands);
    [[nodiscard]] double xOf(Time time) const;
    [[nodiscard]] QString describeAt(QPointF point) const override;

Q_SIGNALS:
    void dragged(lockscope::Period period);

protected:
    void addContent() override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Layer {
        QString name;
        std::vector<double> waiters;
    };

    [[nodiscard]] Time timeAt(double x) const;
    void drawLegend(QPainter& painter) const;
    void drawBand(QPainter& painter, const Band& band) const;

    Period m_period{{}, {}};
    std::vector<Period> m_gaps;
    std::vector<Layer> m_layers;
    std::vector<Band> m_bands;
    /// From where the button went down, so `from` can be the later time.
    std::optional<Period> m_drag;
};

} // namespace lockscope::ui
