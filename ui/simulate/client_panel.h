#pragma once

#include "ui/state/lab.h"
#include "ui/state/workspace.h"

#include <QString>
#include <QTimer>
#include <QWidget>

#include <map>
#include <vector>

class QLabel;
class QPushButton;

namespace lockscope::ui {

class RowView;

/// The run's clients and the sandbox's servers, with buttons that inject faults.
class ClientPanel : public QWidget {
    Q_OBJECT

public:
    ClientPanel(Lab& lab, Workspace& workspace);
    void refresh();
    /// The queue that is drawn beside the list, so that both name one holder. Null if there is none.
    void followQueue(analysis::LockPointer queue);
    /// Null if none is selected.
    [[nodiscard]] const sim::ClientStatus* selected() const;
    void select(const QString& name);
    void select(const analysis::Contender& contender);

private:
    void inject(sim::Fault fault);
    [[nodiscard]] const Listening::Guest* selectedGuest() const;
    void selectGuest(zk::SessionId session);
    QPushButton* faultButton(sim::Fault fault, const QString& explanation);
    void askForRoles();

    Lab& m_lab;
    Workspace& m_workspace;
    RowView* m_table;
    QLabel* m_victim;
    QPushButton* m_acquire;
    QPushButton* m_release;
    QWidget* m_serverFaults;
    QLabel* m_roles;
    std::map<sim::Fault, QPushButton*> m_faults;
    std::vector<sim::ClientStatus> m_clients;
    analysis::LockPointer m_queue;
    QString m_selected;
    std::vector<Listening::Guest> m_guests; ///< Their rows follow those of the simulated clients.
    zk::SessionId m_selectedGuest = 0;
    QPushButton* m_endSession = nullptr;
    QTimer m_rolePoll;
    Job m_roleQuery;
};

} // namespace lockscope::ui
