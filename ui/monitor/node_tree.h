#pragma once

#include "lockscope/monitor/browse.h"

#include <QTreeWidget>

namespace lockscope::ui {

/// The nodes of an ensemble, as far as the user has opened them. It says what it wants to know, and its owner asks
/// the server. A folder shows a few hundred children at a time, so its size does not matter.
class NodeTree : public QTreeWidget {
    Q_OBJECT

public:
    NodeTree();

    /// Opens the folders on the way, and shows in each only the names that contain that part of the path.
    void search(const QString& typed);
    [[nodiscard]] monitor::Browser::Wanted wanted() const;
    void present(const monitor::Browser::Look& look, const analysis::Snapshot& locks);

Q_SIGNALS:
    void wantsMore();

private:
    void fill(QTreeWidgetItem& folder, const monitor::Browser::Look& look);
    void noteExpansion(const QTreeWidgetItem& item, bool isExpanded);
    void showMore(const QTreeWidgetItem& item);
    [[nodiscard]] QList<QTreeWidgetItem*> visibleNodes() const;

    std::map<std::string, monitor::Browser::OpenFolder> m_open;
    std::string m_selected = "/";
    bool m_isFilling = false;
};

} // namespace lockscope::ui
