#pragma once

#include "lockscope/analysis/locks/snapshot.h"

#include <QAbstractItemModel>
#include <QString>
#include <QTimer>
#include <QVariant>

#include <map>
#include <set>
#include <unordered_map>
#include <vector>

class QObject;

namespace lockscope::ui {

/// The locks as a tree below the watched roots. It catches up with a snapshot in short turns, so that even a huge
/// change never stalls the window.
class LockTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Holding, Waiting };

    explicit LockTreeModel(QObject* parent = nullptr);
    void show(analysis::SnapshotPointer snapshot, const std::vector<std::string>& roots);
    /// For the locks whose waiters have no nodes, as far as the sandbox has heard them.
    void showUnqueuedWaiters(const std::map<std::string, int>& waiters);
    void setFilter(const QString& filter);
    [[nodiscard]] bool isCaughtUp() const { return !m_nextTurn.isActive(); }
    [[nodiscard]] bool isBusy() const { return m_busy; }
    [[nodiscard]] std::string pathOf(const QModelIndex& index) const { return itemOf(index).path; }
    [[nodiscard]] QModelIndex indexOf(const std::string& path) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override { return 3; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void turnEnded();

private:
    struct Item {
        std::string path;
        Item* parent = nullptr;
        std::vector<Item*> children{}; ///< By path.
        analysis::LockPointer lock{};
        bool hasFinding = false;
        int holding = 0; ///< With all that is below.
        int waiting = 0;
        int flagged = 0; ///< Locks with a finding, here and below.
    };
    struct Seen {
        analysis::LockPointer lock;
        bool hasFinding;
        quint64 filterNumber;
    };

    void reset();
    void takeTurn();
    void place(const std::string& path, const analysis::LockPointer& lock, bool hasFinding);
    Item& itemAt(const std::string& path);
    void prune(Item* item);
    [[nodiscard]] bool isRoot(const std::string& path) const;
    [[nodiscard]] bool isMissing(const Item& item) const;
    [[nodiscard]] const Item& itemOf(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const Item& item, int column = 0) const;
    [[nodiscard]] static int rowIn(const Item& parent, const std::string& path);
    [[nodiscard]] QString textOf(const Item& item, int column) const;
    [[nodiscard]] QString tipOf(const Item& item) const;

    Item m_top;
    std::unordered_map<std::string, Item> m_items;
    std::vector<Seen> m_seen; ///< By path, with those that the filter hides.
    std::set<const Item*> m_changed;
    analysis::SnapshotPointer m_snapshot = std::make_shared<const analysis::Snapshot>();
    std::vector<std::string> m_roots;
    std::map<std::string, int> m_unqueued;
    QString m_filter;
    quint64 m_filterNumber = 0;
    QTimer m_nextTurn;
    bool m_busy = false;
};

} // namespace lockscope::ui
