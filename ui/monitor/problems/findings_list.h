#pragma once

#include "ui/state/workspace.h"

#include <QWidget>

class QLabel;

namespace lockscope::ui {

class RowView;

/// What is wrong anywhere, worst first.
class FindingsList : public QWidget {
    Q_OBJECT

public:
    explicit FindingsList(Workspace& workspace);
    void refresh();

private:
    /// What to say when there is no finding.
    [[nodiscard]] QString verdict() const;

    Workspace& m_workspace;
    analysis::SnapshotPointer m_shown;
    std::size_t m_listedEntries = 0;
    std::vector<std::string> m_marked; ///< The locks with odd watches, which follow the findings and the hints.
    QLabel* m_title;
    RowView* m_view;
};

} // namespace lockscope::ui
