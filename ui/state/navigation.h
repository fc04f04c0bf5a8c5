#pragma once

#include "lockscope/analysis/locks/snapshot.h"

#include <QObject>
#include <QString>

#include <optional>

namespace lockscope::ui {

enum class View : std::uint8_t { Problems, Overview, Owners, Lock, Contention };

/// What the user is looking at: the view, the folder, the filter, and the selected lock and contender.
class Navigation : public QObject {
    Q_OBJECT

public:
    /// `snapshot` is the workspace's, and is read again at every call.
    explicit Navigation(const analysis::SnapshotPointer& snapshot) : m_snapshot(snapshot) {}

    [[nodiscard]] View view() const { return m_view; }
    void show(View view);
    /// The part of the tree that the overview shows. Empty for all of it.
    [[nodiscard]] const std::string& folder() const { return m_folder; }
    void showFolder(const std::string& path);
    /// The family whose members the overview shows. Empty for none.
    [[nodiscard]] const std::string& family() const { return m_family; }
    void showFamily(const std::string& pattern);
    [[nodiscard]] const QString& filter() const { return m_filter; }
    void setFilter(const QString& filter);

    [[nodiscard]] const std::string& selectedPath() const { return m_path; }
    /// The selected lock, if it exists, with the selected contender or else its holder.
    [[nodiscard]] analysis::Position selection() const;
    /// Shows the lock at the path. If the path is a folder of locks, it shows them in the overview.
    void select(const std::string& path, const analysis::Node* node = nullptr);
    /// Selects the lock, unless the user has chosen another.
    void suggest(const std::string& path);
    /// Stops the selection from following the worst finding.
    void keepSelection() { m_chosenByUser = true; }
    /// The contender with this token, or else this name.
    void selectClient(const std::string& path, const QString& name, zk::Zxid token);

    /// Forgets all but the filter, for another ensemble or recording.
    void reset();
    /// Chooses what to show of a new snapshot, as far as the user has not chosen.
    void follow(const analysis::Snapshot& before);

Q_SIGNALS:
    void changed();
    /// The user has selected a lock or a contender.
    void chosen();
    /// The timeline is to show this stretch of time.
    void stretchChosen(lockscope::Time from, lockscope::Time to);

private:
    const analysis::SnapshotPointer& m_snapshot;
    std::string m_path;
    std::optional<analysis::Node> m_node;
    bool m_chosenByUser = false;
    bool m_isSuggested = false; ///< Then the selection does not follow the worst finding either.
    View m_view = View::Lock;
    bool m_viewChosenByUser = false;
    std::string m_folder;
    std::string m_family;
    QString m_filter;
};

} // namespace lockscope::ui
