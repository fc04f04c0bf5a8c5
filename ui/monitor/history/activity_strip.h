#pragma once

#include "lockscope/history/replay.h"

#include <QSlider>

namespace lockscope::ui {

/// The whole period of a replay as a slider: how busy the locks were, with gaps, incidents and dates.
class ActivityStrip : public QSlider {
    Q_OBJECT

public:
    ActivityStrip();

    /// The replay may be null, and must last until the next call. It may be only an excerpt of the period.
    void setReplay(const history::Replay* replay, Period period);
    void setMoment(Time moment);
    /// The tooltip for that point.
    [[nodiscard]] QString describeAt(double x) const;
    [[nodiscard]] double xOf(Time moment) const;
    [[nodiscard]] QSize sizeHint() const override { return {300, fontMetrics().height() * 3 + 4}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {100, sizeHint().height()}; }

Q_SIGNALS:
    void momentChosen(lockscope::Time moment);
    void incidentChosen(const lockscope::analysis::Incident& incident);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override {}
    bool event(QEvent* event) override;

private:
    [[nodiscard]] Time timeAtShare(double share) const;
    [[nodiscard]] Time timeAt(double x) const;
    [[nodiscard]] const analysis::Incident* incidentAt(double x) const;
    [[nodiscard]] QRectF plot() const;
    void drawBars(QPainter& painter) const;
    void drawUnread(QPainter& painter) const;
    void drawDates(QPainter& painter) const;

    const history::Replay* m_replay = nullptr;
    Period m_period;
    Time m_moment{};
};

} // namespace lockscope::ui
