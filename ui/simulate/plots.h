#pragma once

#include <QChartView>
#include <QList>
#include <QString>

#include <vector>

class QAbstractAxis;

namespace lockscope::ui {

/// Lines or bars on Qt Charts, in the window's colours, with values on hover and a menu that exports it.
class Plot : public QChartView {
    Q_OBJECT

public:
    struct Axis {
        QString title; ///< With its unit.
        bool isLogarithmic = false;

        bool operator==(const Axis&) const = default;
    };
    struct Value {
        double x = 0;
        double y = 0;
        /// The spread of repeated runs. Both are 0 if there is none.
        double least = 0;
        double most = 0;
        bool isLowerBound = false;

        bool operator==(const Value&) const = default;
    };
    struct Series {
        QString name;
        std::vector<Value> values;

        bool operator==(const Series&) const = default;
    };

    Plot(const QString& name, const QString& spokenName);

    void showLines(const Axis& x, const Axis& y, std::vector<Series> series);
    /// A bar for each series, from its one value.
    void showBars(const QString& title, std::vector<Series> series);
    /// The tooltip for that point.
    [[nodiscard]] virtual QString describeAt(QPointF point) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

    void rebuild();
    /// Fills the empty chart.
    virtual void addContent();
    QAbstractAxis* addAxis(const Axis& axis, Qt::Alignment side, double least, double most);
    void styleAxis(QAbstractAxis* axis, const QString& title) const;

private:
    void addLines();
    void addBars();
    [[nodiscard]] QString labelOfBar(const Series& bar) const;
    [[nodiscard]] QString textOf(const Value& value) const;

    Axis m_x;
    Axis m_y;
    std::vector<Series> m_series;
    bool m_hasBars = false;
};

} // namespace lockscope::ui
