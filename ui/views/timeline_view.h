#pragma once

#include "lockscope/analysis/reports/short_names.h"
#include "lockscope/analysis/turns/timeline.h"
#include "ui/views/time_scale.h"

#include <QAbstractScrollArea>
#include <QPainter>
#include <QString>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace lockscope::ui {

/// A lane for each client, with its waits, its holds and marks for faults. Only what is visible is drawn.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView();

    /// An empty `lock` shows every lock.
    void setTimeline(std::shared_ptr<const analysis::Timeline> timeline, const std::string& lock);
    /// Where open spans end; unset for the running clock. `cursor` marks the moment that a replay shows.
    void setPresent(std::optional<Time> present, std::optional<Time> cursor = {});
    /// The token tells apart clients of one name.
    void setSelectedClient(const QString& name, qint64 token = 0);
    void setPlaceholder(const QString& text) { m_placeholder = text; }
    void setFollowing(bool following);
    /// Shrinks the lanes until all are visible, as far as their names allow.
    void setFitLanes(bool fit);
    void setSpan(Micros span);
    void zoom(double factor);
    void pan(double pixels);
    void showAll();
    /// With as much time again on either side.
    void showStretch(Time from, Time to);
    void revealSelection();
    /// Follows the clock when there is no news, in steps of a fiftieth of the width or more.
    void drift();

    [[nodiscard]] const std::shared_ptr<const analysis::Timeline>& timeline() const { return m_timeline; }
    [[nodiscard]] const TimeScale& scale() const { return m_scale; }
    [[nodiscard]] bool isFollowing() const { return m_following; }
    [[nodiscard]] Time present() const { return m_present.value_or(now()); }
    [[nodiscard]] double middleOfRow(int row) const { return topOf(row) + m_laneHeight / 2.0; }
    /// The tooltip for that point.
    [[nodiscard]] QString describeAt(QPointF point) const;

Q_SIGNALS:
    void picked(const std::string& lock, const QString& client, qint64 token, lockscope::Time at);
    void followingChanged(bool following);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    using Content = analysis::Timeline::Content;
    /// A client's lane, or a lock's heading if `lane` is null.
    struct Row {
        int number;
        const std::string* lock;
        const analysis::Lane* lane;
    };

    /// Returns the number of all rows.
    int forRows(const Content& content, int first, int end, const std::function<void(const Row&)>& visit) const;
    void forRowAt(double y, const std::function<void(const Content&, const Row&)>& visit) const;
    [[nodiscard]] const analysis::Span* spanAt(const analysis::Lane& lane, double x) const;
    [[nodiscard]] int axisHeight() const { return fontMetrics().height() + 6; }
    [[nodiscard]] int topOf(int row) const;
    [[nodiscard]] bool showsLock(const std::string& lock) const
    {
        return m_lock.empty() || lock.empty() || lock == m_lock;
    }
    static QString kindText(analysis::Activity::Kind kind);
    [[nodiscard]] bool isSelected(const Row& row) const;
    void arrange(int rows, bool hasHeadings);
    void drawAxis(QPainter& painter) const;
    void drawRow(QPainter& painter, const Row& row) const;
    /// Null for a heading.
    [[nodiscard]] QStringList labelsOf(const Content& content, const std::vector<Row>& rows) const;
    void drawLabels(QPainter& painter, const Content& content, const std::vector<Row>& rows) const;
    void drawSpans(QPainter& painter, const analysis::Lane& lane, int top) const;
    void drawGaps(QPainter& painter, const Content& content) const;
    void drawMarks(QPainter& painter, const Content& content, const std::vector<Row>& rows) const;

    std::shared_ptr<const analysis::Timeline> m_timeline;
    std::string m_lock;
    std::optional<Time> m_present;
    std::optional<Time> m_cursor;
    std::string m_selected;
    qint64 m_selectedToken = 0;
    QString m_placeholder;
    // The labels' short forms are kept from one frame to the next.
    mutable analysis::ShortNames m_names;
    mutable QStringList m_namesShortened;
    TimeScale m_scale;
    int m_laneHeight = 20;
    bool m_following = true;
    bool m_fitLanes = false;
    std::optional<QPointF> m_dragFrom;
    bool m_dragged = false;
    QTimer m_frame;
};

} // namespace lockscope::ui
