#include "ui/simulate/client_panel.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/views/row_view.h"

#include <QGridLayout>
#include <QPushButton>
#include <QSizePolicy>
#include <QVariant>

#include <algorithm>

namespace lockscope::ui {

using sim::Fault;
using State = sim::ClientStatus::State;

namespace {

QString faultStateText(Fault fault)
{
    switch (fault) {
    case Fault::Hang: return ClientPanel::tr("Hung");
    case Fault::Freeze: return ClientPanel::tr("Frozen");
    case Fault::Cut: return ClientPanel::tr("Cut off");
    case Fault::Latency: return ClientPanel::tr("Slowed");
    default: return faultTitle(fault);
    }
}

QVariant clientCell(const sim::ClientStatus& client, int column, int role)
{
    const bool hasFault = client.fault || client.state == State::Down;
    if (role == Qt::ForegroundRole && hasFault)
        return colours().danger;
    if (role == Qt::ForegroundRole)
        return client.state == State::Holding ? colours().good : colours().text;
    if (role != Qt::DisplayRole)
        return {};
    if (column == 0)
        return escapeForDisplay(client.name.toStdString());
    if (column == 2)
        return QString::number(client.grants);
    if (hasFault)
        return "◆ " + (client.fault ? faultStateText(*client.fault) : client.stateText());
    if (client.state == State::Holding)
        return "● " + client.stateText();
    return client.state == State::Waiting ? "○ " + client.stateText() : client.stateText();
}

QVariant guestCell(const Listening::Guest& guest, int column, int role)
{
    if (role == Qt::ForegroundRole)
        return guest.fault || !guest.isConnected ? colours().danger : colours().text;
    if (role != Qt::DisplayRole || column > 1)
        return {};
    if (column == 0)
        return guest.name;
    if (guest.fault)
        return "◆ " + faultStateText(*guest.fault);
    if (!guest.isConnected)
        return "◆ " + ClientPanel::tr("Away");
    if (!guest.state)
        return ClientPanel::tr("Outside");
    return (guest.state == analysis::State::Holding ? "● " : "○ ") +
           analysis::Contender{.state = *guest.state}.stateText();
}

/// A client knows of its grant a moment before the nodes show it, or after. Beside a queue, the list follows the
/// queue.
std::vector<sim::ClientStatus> asShownIn(const analysis::LockView& queue, std::vector<sim::ClientStatus> clients)
{
    QHash<QString, State> shown;
    for (const auto& contender : queue.contenders) {
        auto& state = shown[contender.displayName()];
        if (state != State::Holding)
            state = contender.state == analysis::State::Holding ? State::Holding : State::Waiting;
    }
    // A script's nodes need not carry its clients' names.
    if (std::ranges::none_of(clients, [&](const auto& client) { return shown.contains(client.name); }))
        return clients;
    for (auto& client : clients) {
        if (client.lock != queue.path || client.state == State::Down)
            continue;
        if (shown.contains(client.name))
            client.state = shown[client.name];
        else if (client.state == State::Holding)
            client.state = State::Thinking;
    }
    return clients;
}

} // namespace

ClientPanel::ClientPanel(Lab& lab, Workspace& workspace)
    : m_lab(lab), m_workspace(workspace),
      m_table(named(new RowView({{tr("Client"), 0}, {tr("State"), 12}, {tr("Grants"), 7}}), "clientTable",
                    tr("Clients"))),
      m_victim(caption({})),
      m_acquire(primaryButton(tr("Acquire"), "acquireByHand",
                              [this] { m_lab.simulation()->setWantsLock(selected()->id, true); })),
      m_release(primaryButton(tr("Release"), "releaseByHand",
                              [this] { m_lab.simulation()->setWantsLock(selected()->id, false); })),
      m_roles(paragraph())
{
    m_table->setPlaceholder(tr("The clients of a run, and the sessions of your own program, are listed here."));
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_victim->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_roles->setObjectName("roles");
    auto* faults = new QGridLayout;
    faults->setSpacing(5);
    for (const auto& entry : std::initializer_list<std::pair<Fault, QString>>{
             {Fault::Crash, tr("The process ends with no goodbye to the server, and starts again later.")},
             {Fault::Hang, tr("It keeps its session, but does not release until healed.")},
             {Fault::Freeze, tr("It stops past its session timeout, then resumes as if nothing had happened.")},
             {Fault::Cut, tr("Nothing passes between it and the servers until healed.")},
             {Fault::Latency, tr("100 ms more in each direction until healed.")},
             {Fault::LoseReply, tr("Its next write reaches the server, but the reply is lost.")},
             {Fault::ForceRelease, tr("An operator deletes its node while it holds.")},
             {Fault::Heal, tr("Ends a hang, a freeze, a cut or latency.")}})
        faults->addWidget(faultButton(entry.first, entry.second), faults->count() / 2, faults->count() % 2);
    m_endSession = button(tr("End the session"), "endSession",
                          [this] { m_workspace.listening().endSession(m_selectedGuest); });
    m_endSession->setToolTip(tr("The server ends it, and the program learns that it has expired."));
    m_serverFaults =
        framed(column({caption(tr("Servers")), m_roles,
                       row({faultButton(Fault::KillLeader, {}), faultButton(Fault::KillFollower, {})}, 0, 5),
                       faultButton(Fault::RestartServers, {})},
                      0, 5),
               "");
    setLayout(
        column({{m_table, 1}, row({m_acquire, m_release}, 0, 5), m_victim, faults, m_endSession, m_serverFaults}));

    connect(m_table, &RowView::picked, this, [this](std::size_t index) {
        if (index >= m_clients.size())
            return selectGuest(m_guests.at(index - m_clients.size()).session);
        const auto client = m_clients.at(index);
        m_workspace.navigation().selectClient(client.lock, client.name,
                                              client.state == State::Holding ? client.grant.fencingToken : 0);
        select(client.name);
    });
    connect(&workspace.navigation(), &Navigation::chosen, this, [this] {
        if (const auto* contender = m_workspace.navigation().selection().contender)
            select(*contender);
    });
    connect(&workspace.listening(), &Listening::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(&m_rolePoll, &QTimer::timeout, this, &ClientPanel::askForRoles);
}

QPushButton* ClientPanel::faultButton(Fault fault, const QString& explanation)
{
    auto* made =
        button(faultTitle(fault), sim::faultNames().at(static_cast<int>(fault)), [this, fault] { inject(fault); });
    made->setToolTip(explanation);
    return m_faults[fault] = made;
}

void ClientPanel::inject(Fault fault)
{
    if (selectedGuest() && !isServerFault(fault))
        m_workspace.listening().inject(fault, m_selectedGuest);
    else
        m_lab.simulation()->inject(fault, selected() ? selected()->id : -1);
}

const Listening::Guest* ClientPanel::selectedGuest() const
{
    const auto found = std::ranges::find(m_guests, m_selectedGuest, &Listening::Guest::session);
    return found == m_guests.end() ? nullptr : &*found;
}

void ClientPanel::selectGuest(zk::SessionId session)
{
    m_selected.clear();
    m_selectedGuest = session;
    refresh();
    m_table->revealSelection();
}

const sim::ClientStatus* ClientPanel::selected() const
{
    const auto found = std::ranges::find(m_clients, m_selected, &sim::ClientStatus::name);
    return found == m_clients.end() ? nullptr : &*found;
}

void ClientPanel::select(const analysis::Contender& contender)
{
    if (std::ranges::count(m_workspace.listening().guests(), contender.session(), &Listening::Guest::session) > 0)
        selectGuest(contender.session());
    else
        select(contender.displayName());
}

void ClientPanel::select(const QString& name)
{
    m_selected = name;
    m_selectedGuest = 0;
    refresh();
    m_table->revealSelection();
}

void ClientPanel::followQueue(analysis::LockPointer queue)
{
    if (assignIfDifferent(m_queue, std::move(queue)))
        refresh();
}

void ClientPanel::refresh()
{
    m_clients = m_lab.simulation() && !m_workspace.replay() ? m_lab.simulation()->clients()
                                                            : std::vector<sim::ClientStatus>();
    std::vector<quint64> keys(m_clients.size());
    std::iota(keys.begin(), keys.end(), 0);
    m_guests = m_workspace.replay() ? std::vector<Listening::Guest>() : m_workspace.listening().guests();
    for (const auto& guest : m_guests)
        keys.push_back(guest.session);
    const auto* victim = selected();
    const auto* guest = selectedGuest();
    int selectedRow = victim ? victim->id : -1;
    if (guest)
        selectedRow = static_cast<int>(std::ssize(m_clients) + (guest - m_guests.data()));
    m_table->setRows(
        keys,
        [clients = m_queue ? asShownIn(*m_queue, m_clients) : m_clients, guests = m_guests](std::size_t index,
                                                                                            int column, int role) {
            if (index >= clients.size())
                return guestCell(guests[index - clients.size()], column, role);
            return clientCell(clients[index], column, role);
        },
        selectedRow);

    if (victim || guest)
        m_victim->setText(tr("Faults for %1").arg(victim ? victim->name : guest->name));
    else
        m_victim->setText(tr("Faults: select a client"));
    m_endSession->setVisible(!m_guests.empty());
    m_endSession->setEnabled(guest != nullptr);
    const bool isAlive = victim && victim->state != State::Connecting && victim->state != State::Down &&
                         victim->state != State::Done;
    const bool isByHand = victim && victim->behaviour == sim::Behaviour::ByHand && m_lab.isRunning();
    const bool isActive = isByHand && (victim->state == State::Waiting || victim->state == State::Holding);
    m_acquire->setVisible(isByHand);
    m_release->setVisible(isByHand);
    // Qt would pass the focus of a disabled button on to Crash.
    auto* offered = isActive ? m_release : m_acquire;
    auto* withdrawn = isActive ? m_acquire : m_release;
    offered->setEnabled(true);
    if (window()->focusWidget() == withdrawn)
        offered->setFocus();
    withdrawn->setEnabled(false);
    m_release->setText(isActive && victim->state == State::Waiting ? tr("Give up") : tr("Release"));
    for (const auto& entry : m_faults) {
        const bool applies = isServerFault(entry.first) ||
                             (isAlive && (entry.first != Fault::ForceRelease || victim->state == State::Holding));
        const bool isPossible = !needsProxy(entry.first) || !m_workspace.ensemble().access().session.isSecured();
        // Only its connection is in our hands, and not its process.
        const bool appliesToGuest =
            guest && QList{Fault::Cut, Fault::Latency, Fault::LoseReply, Fault::Heal}.contains(entry.first);
        entry.second->setEnabled(appliesToGuest || (m_lab.isRunning() && applies && isPossible));
    }
    const auto& sandbox = m_workspace.ensemble().sandbox();
    const bool hasQuorum = sandbox && sandbox->size() > 1;
    m_serverFaults->setVisible(hasQuorum);
    if (!hasQuorum)
        m_rolePoll.stop();
    else if (!m_rolePoll.isActive())
        m_rolePoll.start(700);
}

void ClientPanel::askForRoles()
{
    const auto sandbox = m_workspace.ensemble().sandbox();
    if (!sandbox || !isVisible() || m_roleQuery.isRunning())
        return;
    const auto ask = [sandbox](const Job::Control&) {
        QStringList roles;
        for (int node = 0; node < sandbox->size(); ++node)
            roles << QString("#%1 %2").arg(node + 1).arg(roleText(sandbox->role(node)));
        return roles.join(", ");
    };
    const auto tell = [this](const QString& roles) { m_roles->setText(roles); };
    m_roleQuery.start(ask, tell, tell);
}

} // namespace lockscope::ui
