#include "ui/views/message_panel.h"

#include "lockscope/analysis/talk/transcript.h"
#include "lockscope/base/assign.h"
#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/picture_export.h"
#include "ui/state/workspace.h"
#include "ui/views/message_chart.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QScrollBar>
#include <QShowEvent>

namespace lockscope::ui {

namespace talk = analysis::talk;

namespace {

// A running chart shows only its end. A paused one can be scrolled.
constexpr std::size_t rowsWhileRunning = 80;
constexpr std::size_t rowsWhilePaused = 2000;

} // namespace

MessagePanel::MessagePanel(Workspace& workspace)
    : m_workspace(workspace), m_chart(new MessageChart),
      m_pause(button(tr("Pause"), "pauseMessages", [this] { setPaused(!m_isPaused); })),
      m_onlyLock(named(new QCheckBox(tr("This lock")), "onlyThisLock", tr("Only the selected lock"))),
      m_onlyFailures(named(new QCheckBox(tr("Failures")), "onlyFailures", tr("Only failed requests"))),
      m_session(named(new QComboBox, "messageSession", tr("Session")))
{
    m_chart->setObjectName("liveChart");
    m_session->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_session->setMinimumContentsLength(10);
    auto* exporter = menuButton(tr("Export ▾"), "exportMessages");
    auto* menu = exporter->menu();
    menu->addAction(tr("As a Table…"), this,
                    [this] {
                        askToSave(this, tr("Export the messages"), "messages.csv",
                                  [whole = conversation(m_messages.size())](const QString& file) {
                                      saveFile(file, toCsv(whole));
                                  });
                    })
        ->setObjectName("exportMessagesTable");
    menu->addAction(tr("As a Picture…"), this, [this] {
        setPaused(true);
        askToExportPicture(*m_chart->viewport(), "messages");
    });
    m_tools = framed(row({m_pause, {m_session, 1}, m_onlyLock, m_onlyFailures, Stretch(), exporter}), "");
    setLayout(column({m_tools, {m_chart, 1}}, 0, 4));

    connect(m_onlyLock, &QCheckBox::toggled, this, &MessagePanel::refresh);
    connect(m_onlyFailures, &QCheckBox::toggled, this, &MessagePanel::refresh);
    connect(m_session, &QComboBox::activated, this, &MessagePanel::refresh);
    // A chart that went on would scroll away from what the user wants to read.
    connect(
        m_chart->verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { setPaused(true); },
        Qt::QueuedConnection);
    connect(&workspace.listening(), &Listening::changed, this, &MessagePanel::refresh);
    connect(&workspace.navigation(), &Navigation::changed, this, &MessagePanel::refresh);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_messages.clear();
        m_session->clear();
        setPaused(false);
    });
}

void MessagePanel::showEvent(QShowEvent* event)
{
    refresh();
    // A chart takes a row for each message, so it needs more of the height than the timeline beside it.
    auto* ancestor = parentWidget();
    while (ancestor && !qobject_cast<QSplitter*>(ancestor))
        ancestor = ancestor->parentWidget();
    auto* rows = qobject_cast<QSplitter*>(ancestor);
    if (rows && !event->spontaneous() && rows->sizes().last() < rows->height() / 2)
        rows->setSizes({rows->height() / 2, rows->height() / 2});
}

void MessagePanel::setPaused(bool paused)
{
    m_isPaused = paused;
    m_pause->setText(paused ? tr("Resume") : tr("Pause"));
    refresh();
}

std::string MessagePanel::shownLock() const
{
    return m_onlyLock->isChecked() ? m_workspace.navigation().selectedPath() : std::string();
}

void MessagePanel::refresh()
{
    if (!isVisible())
        return;
    const bool canListen = m_workspace.ensemble().wiretap() && !m_workspace.replay();
    m_tools->setEnabled(canListen);
    m_chart->setPlaceholder(canListen
                                ? tr("Requests, replies and events appear here as they happen.")
                                : tr("Only the sandbox can listen to its clients. Start it from the File menu."));
    if (canListen && !m_isPaused)
        takeNewMessages();
    const QStringList state{QString::number(m_messages.empty() ? 0 : m_messages.back()->number),
                            fromUtf8(shownLock()), m_session->currentData().toString(),
                            QString::number(m_onlyFailures->isChecked()), m_pause->text()};
    if (assignIfDifferent(m_drawn, state.join(' ')))
        m_chart->setWholeConversation(conversation(m_isPaused ? rowsWhilePaused : rowsWhileRunning));
}

void MessagePanel::takeNewMessages()
{
    const auto& wiretap = *m_workspace.ensemble().wiretap();
    const auto added = wiretap.messagesAfter(m_messages.empty() ? 0 : m_messages.back()->number);
    m_messages.insert(m_messages.end(), added.begin(), added.end());
    if (m_messages.size() > sandbox::Wiretap::maxMessages)
        m_messages.erase(m_messages.begin(), m_messages.end() - sandbox::Wiretap::maxMessages);
    listSessions();
}

void MessagePanel::listSessions()
{
    if (m_session->view()->isVisible())
        return;
    const auto& names = m_workspace.listening().names();
    auto sessions = names.sessions();
    const auto chosen = m_session->currentData();
    sessions.insert(sessions.begin(), 0);
    for (int index = 0; index < std::ssize(sessions); ++index) {
        const auto session = sessions[static_cast<std::size_t>(index)];
        const auto name = names.of(session);
        const auto id = hexText(session);
        auto text = name.endsWith(id.right(4)) ? name : name + " …" + id.right(4);
        if (session == 0)
            text = tr("All sessions");
        if (index == m_session->count())
            m_session->addItem({});
        m_session->setItemText(index, text);
        m_session->setItemData(index, quint64{session});
    }
    while (m_session->count() > std::ssize(sessions))
        m_session->removeItem(m_session->count() - 1);
    m_session->setCurrentIndex(std::max(0, m_session->findData(chosen)));
}

talk::Conversation MessagePanel::conversation(std::size_t most) const
{
    const talk::Filter filter{shownLock(), m_session->currentData().toULongLong(), m_onlyFailures->isChecked()};
    return conversationBySession(filter.latest(m_messages, most), filter.lock, [this](zk::SessionId session) {
        return m_workspace.listening().names().of(session);
    });
}

} // namespace lockscope::ui
