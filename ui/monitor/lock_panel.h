#pragma once

#include "ui/state/workspace.h"

#include <QString>
#include <QWidget>

class QPushButton;
class QSplitter;

namespace lockscope::ui {

class Banner;
class ChainView;
class ElidedLabel;
class QueueView;
class RowView;

/// The selected lock: its findings, its queue and its table.
class LockPanel : public QWidget {
    Q_OBJECT

public:
    explicit LockPanel(Workspace& workspace);
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeRoomForTable();
    void showAges();
    void showFindings();
    void showChain(const analysis::Position& selection);
    void showTable(const analysis::talk::HeardLock& heard, const analysis::Position& selection);
    [[nodiscard]] QString whyEmpty(const analysis::LockView* lock) const;

    Workspace& m_workspace;
    ElidedLabel* m_title;
    ElidedLabel* m_summary;
    QPushButton* m_rules;
    QPushButton* m_report;
    QPushButton* m_browse;
    Banner* m_findings;
    ChainView* m_chain;
    QueueView* m_queue;
    RowView* m_table;
    QSplitter* m_parts = nullptr;
    std::optional<double> m_tablesShare; ///< Of the height, before a history was opened.
    bool m_isSplitByHand = false;
    std::vector<analysis::Finding> m_ownFindings;
    std::vector<analysis::Finding> m_ownHints;
    QStringList m_watchRemarks;
};

} // namespace lockscope::ui
