#pragma once

#include "ui/state/workspace.h"

#include <QElapsedTimer>
#include <QString>
#include <QTimer>
#include <QWidget>

class QComboBox;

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

    /// Shows the workspace's selection in any queue view.
    static void showQueue(QueueView& view, const Workspace& workspace, const monitor::Position& selection);

private:
    void showAges();
    void showFindings();
    void showChain(const monitor::Position& selection);
    void showTable(const monitor::Position& selection);
    [[nodiscard]] QString whyEmpty(const monitor::LockView* lock) const;

    Workspace& m_workspace;
    ElidedLabel* m_title;
    ElidedLabel* m_summary;
    QComboBox* m_dialect;
    Banner* m_findings;
    ChainView* m_chain;
    QueueView* m_queue;
    RowView* m_table;
    std::vector<monitor::Finding> m_ownFindings;
    QTimer m_chainLater;
    QElapsedTimer m_sinceChain;
    const monitor::Node* m_chainStart = nullptr;
};

} // namespace lockscope::ui
