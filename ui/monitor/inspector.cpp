#include "ui/monitor/inspector.h"

#include "lockscope/analysis/tree/node_data.h"
#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "lockscope/locks/owner_record.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/monitor/release/release_dialog.h"

#include <QDateTime>
#include <QFrame>
#include <QScrollBar>
#include <QSettings>
#include <QTextBrowser>
#include <QUrl>

#include <set>

namespace lockscope::ui {

using analysis::State;

namespace {

constexpr std::size_t maxLinks = 40;
constexpr const char* foldLink = "fold";

QString section(const QString& title, const QString& html)
{
    if (html.isEmpty())
        return {};
    return QString("<p style='margin:0; font-size:small; font-weight:600; color:%1'>%2</p><p style='margin:0 0 "
                   "8px 0'>%3</p>")
        .arg(colours().muted.name(), title.toHtmlEscaped(), html);
}

QString field(const QString& title, const QString& text)
{
    return section(title, text.toHtmlEscaped());
}

QString code(const QString& title, const QString& text)
{
    return section(title,
                   QString("<span style=\"font-family:'%1'; font-size:%2pt; white-space:pre-wrap\">%3</span>")
                       .arg(fixedFont().family())
                       .arg(fixedFont().pointSizeF())
                       .arg(text.toHtmlEscaped().replace('\n', "<br>")));
}

QString stateOf(const analysis::LockView& lock, const analysis::Contender& contender)
{
    const bool reads = contender.mode == Mode::Shared;
    if (contender.state == State::Unknown)
        return Inspector::tr("Whether it holds is not known");
    if (lock.role == analysis::Role::Election && !reads)
        return contender.state == State::Holding ? Inspector::tr("Leads") : Inspector::tr("Stands by");
    const bool waits = contender.state == State::Waiting;
    if (lock.isSemaphore())
        return waits ? Inspector::tr("Waits for a lease") : Inspector::tr("Holds a lease");
    if (reads)
        return waits ? Inspector::tr("Waits to read") : Inspector::tr("Holds the read lock");
    return waits ? Inspector::tr("Waits for the lock") : Inspector::tr("Holds the lock");
}

} // namespace

Inspector::Inspector(Workspace& workspace)
    : m_workspace(workspace), m_name(new ElidedLabel(scaledFont(1.3, QFont::DemiBold))),
      m_state(paragraph({}, "muted")), m_age(new ElidedLabel(font(), "muted")),
      m_details(named(new QTextBrowser, "details", tr("Details of the contender"))),
      m_ask(button(tr("Ask to release"), "ask", [this] { askToRelease(); })),
      m_force(destructiveButton(tr("Force release…"), "force", [this] { forceRelease(); }))
{
    m_isUnfolded = QSettings().value("inspectorUnfolded").toBool();
    m_name->setObjectName("contenderName");
    m_age->setObjectName("contenderAge");
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->setOpenLinks(false);
    m_details->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_details->setTabChangesFocus(true);
    m_details->document()->setDocumentMargin(0);
    setLayout(
        column({column({m_name, m_state, m_age}, 0, 2), {m_details, 1}, row({m_ask, m_force}, 0, 6)}, 0, 10));
    m_later.setSingleShot(true);
    m_sinceRefresh.start();
    connect(&m_later, &QTimer::timeout, this, &Inspector::refresh);
    connect(&workspace, &Workspace::ticked, this, &Inspector::showAge);
    connect(m_details, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.path() == foldLink) {
            m_isUnfolded = !m_isUnfolded;
            QSettings().setValue("inspectorUnfolded", m_isUnfolded);
            // A selection of text would keep the old content in place.
            m_details->moveCursor(QTextCursor::Start);
            return refresh();
        }
        const auto position = m_links.at(link.path().toUInt());
        m_workspace.navigation().select(position.lock->path, position.contender->node.get());
    });
}

void Inspector::refresh()
{
    const auto selection = m_workspace.navigation().selection();
    const auto* contender = selection.contender;
    const auto* before = m_plan.target.contender;
    const bool isSame =
        contender && before && contender->node == before->node && contender->state == before->state;
    // Listing a session searches every lock, which a large tree cannot afford at each change.
    if (isSame && m_workspace.isLive() && m_workspace.snapshot()->contenders > 5000 &&
        !m_sinceRefresh.hasExpired(500))
        return m_later.start(500);
    m_sinceRefresh.start();
    if (contender != before)
        m_plan = contender ? planRelease(selection) : analysis::ReleasePlan();
    if (contender && !isSame && m_workspace.isLive())
        m_workspace.ensemble().monitor()->lookUpConnections();

    m_name->setText(contender ? contender->displayName() : tr("No contender"));
    m_state->setText(contender ? stateOf(*selection.lock, *contender)
                               : tr("Select a card or a row to see who it is."));
    showAge();
    const bool canAct = contender && m_workspace.isLive() && m_plan.refusal.isEmpty();
    m_ask->setEnabled(canAct && m_plan.canAsk);
    m_ask->setToolTip(plainTip(m_plan.askingNote));
    m_force->setEnabled(canAct);
    m_force->setText(contender && contender->state == State::Waiting ? tr("Remove waiter…")
                                                                     : tr("Force release…"));

    // Replacing the text would clear the selection that the user is about to copy.
    if (isSame && m_details->hasFocus() && m_details->textCursor().hasSelection())
        return;
    if (assignIfDifferent(m_html, contender ? details() : QString())) {
        const int scrolledTo = m_details->verticalScrollBar()->value();
        m_details->setHtml(m_html);
        m_details->verticalScrollBar()->setValue(scrolledTo);
    }
}

void Inspector::showAge()
{
    const auto& snapshot = *m_workspace.snapshot();
    const auto* contender = m_plan.target.contender;
    if (!contender)
        m_age->clear();
    else if (contender->state == State::Holding)
        m_age->setText(tr("Held for %1").arg(snapshot.heldFor(*contender).full()));
    else
        m_age->setText(tr("In line for %1").arg(snapshot.queuedFor(*contender).full()));
}

QString Inspector::details()
{
    const auto& snapshot = *m_workspace.snapshot();
    const auto& contender = *m_plan.target.contender;
    const auto& node = *contender.node;
    const auto record = OwnerRecord::decode(node.data);
    const bool holds = contender.state == State::Holding;
    const auto outcome = field(holds ? tr("If you release it") : tr("If you remove it"),
                               m_plan.refusal.isEmpty() ? m_plan.consequence : m_plan.refusal);
    if (!node.hasStat())
        return outcome + code(tr("Node"), escapeForDisplay(node.name(), 300)) +
               field(tr("Session, age and data"), node.isSkipped ? tr("The node went before it could be read.")
                                                                 : tr("The server does not let us read them."));
    auto html =
        outcome +
        field(tr("Process"), record ? tr("%1, pid %2, thread %3")
                                          .arg(escapeForDisplay(record->host, 80), QString::number(record->pid),
                                               escapeForDisplay(record->thread, 40))
                                    : "") +
        field(tr("Address"), snapshot.addressOf(contender.session())) + sessionDetails() +
        QString("<p style='margin:0 0 8px 0'><a href='%1'>%2</a></p>")
            .arg(foldLink, (m_isUnfolded ? "▾ " : "▸ ") + tr("Session, token and data").toHtmlEscaped());
    if (!m_isUnfolded)
        return html;
    auto data = tr("Not readable");
    if (node.readable)
        data = node.data.empty() ? tr("None") : analysis::prettyData(node.data);
    return html +
           code(tr("Session"),
                node.isEphemeral() ? hexText(contender.session()) : tr("None: the node is persistent")) +
           code(tr("Fencing token"), QString("%1 (%2)").arg(hexText(node.stat.czxid)).arg(node.stat.czxid)) +
           code(tr("Node"), escapeForDisplay(node.name(), 300)) +
           field(tr("Created, by the server's clock"),
                 QDateTime::fromMSecsSinceEpoch(node.stat.ctime).toString("yyyy-MM-dd HH:mm:ss")) +
           code(tr("Data, %n byte(s)", nullptr, node.stat.dataLength), data);
}

QString Inspector::sessionDetails()
{
    const auto& selected = *m_plan.target.contender;
    m_links.clear();
    QStringList holds;
    QStringList waits;
    int unlisted = 0;
    std::set<std::pair<const analysis::LockView*, State>> listed;
    for (const auto& position : m_workspace.snapshot()->positionsOf(selected.session())) {
        const auto state = position.contender->state;
        if (position.contender->node == selected.node || state == State::Unknown ||
            !listed.emplace(position.lock.get(), state).second)
            continue;
        if (m_links.size() == maxLinks) {
            ++unlisted;
            continue;
        }
        (state == State::Holding ? holds : waits)
            << QString("<a href='%1'>%2</a>")
                   .arg(m_links.size())
                   .arg(escapeForDisplay(position.lock->path, 200).toHtmlEscaped());
        m_links.push_back(position);
    }
    return section(tr("Its session also holds"), holds.join("<br>")) +
           section(tr("Its session also waits for"), waits.join("<br>")) +
           field(tr("Its session has more"),
                 unlisted > 0 ? tr("%n more lock(s). Filter by the session to list them.", nullptr, unlisted)
                              : "");
}

void Inspector::askToRelease()
{
    if (isVisible() && m_ask->isEnabled())
        confirm(false);
}

void Inspector::forceRelease()
{
    if (m_force->isEnabled())
        confirm(true);
}

void Inspector::confirm(bool force)
{
    (new ReleaseDialog(m_workspace, m_plan, force, this))->open();
}

} // namespace lockscope::ui
