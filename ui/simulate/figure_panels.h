#pragma once

#include "ui/state/lab.h"

#include <QString>
#include <QWidget>

#include <map>

class QLabel;

namespace lockscope::ui {

class Plot;
class RowView;

/// The present run's headline figures, plots and verdicts.
class LiveFigures : public QWidget {
    Q_OBJECT

public:
    LiveFigures();
    void showFigures(const sim::Figures& figures);

private:
    void showPlots(const sim::Figures& figures);

    std::map<QString, QLabel*> m_values;
    QLabel* m_waitTitle = nullptr;
    QLabel* m_verdicts;
    QLabel* m_stock;
    Plot* m_rate;
    Plot* m_queue;
    Plot* m_distribution;
    Micros m_sampledAt{-1};
};

/// The last runs side by side.
class Comparison : public QWidget {
    Q_OBJECT

public:
    explicit Comparison(Lab& lab);
    void refresh();

private:
    Lab& m_lab;
    std::map<QString, Plot*> m_plots;
    QLabel* m_key;
    RowView* m_table;
};

} // namespace lockscope::ui
