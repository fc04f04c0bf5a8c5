#include "ui/monitor/history/replay_bar.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/questions.h"
#include "ui/look/theme.h"
#include "ui/monitor/history/activity_strip.h"
#include "ui/views/row_view.h"

#include <QDialog>
#include <QLineEdit>

namespace lockscope::ui {

using namespace std::chrono_literals;
using analysis::Incident;

ReplayBar::ReplayBar(Workspace& workspace)
    : m_workspace(workspace),
      m_play(button(tr("Play"), "playRecording", [this] { setPlaying(!m_frame.isActive()); })),
      m_readRest(button(tr("Read the rest"), "readRest", [this] { m_workspace.historyLoader().readWhole(); })),
      m_strip(new ActivityStrip), m_moment(new ElidedLabel(scaledFont(1, QFont::Medium))),
      m_incidents(button({}, "incidents", [this] { listIncidents(); }))
{
    setProperty("role", "note");
    m_moment->setObjectName("momentText");
    const auto tool = [](QPushButton* made, const QString& title, const QKeySequence& keys) {
        made->setAccessibleName(title);
        made->setShortcut(keys);
        made->setToolTip(QString("%1 (%2)").arg(title, keys.toString(QKeySequence::NativeText)));
        return made;
    };
    auto* close =
        terseButton("✕", "closeRecording", tr("Close the history"), [this] { m_workspace.closeRecording(); });
    setLayout(column(
        {row({m_play,
              tool(button("‹", "previousEvent", [this] { step(false); }), tr("Previous event"), tr("Alt+Left")),
              tool(button("›", "nextEvent", [this] { step(true); }), tr("Next event"), tr("Alt+Right")),
              {m_moment, 1},
              tool(button(tr("Go to time…"), "goToTime", [this] { askForTime(); }), tr("Go to time"),
                   tr("Ctrl+G")),
              m_incidents,
              close},
             0, 5),
         row({m_readRest, {m_strip, 1}}, 0, 5)},
        5, 3));
    hide();
    connect(&workspace, &Workspace::changed, this, &ReplayBar::refresh);
    connect(&workspace.historyLoader(), &HistoryLoader::progressed, this, &ReplayBar::refresh);
    connect(&workspace.historyLoader(), &HistoryLoader::failed, this, [this] { setPlaying(false); });
    connect(&workspace.historyLoader(), &HistoryLoader::replaced, this, &ReplayBar::finishStep);
    connect(&workspace, &Workspace::sourceChanged, this, &ReplayBar::showSource);
    connect(&workspace, &Workspace::excerptChanged, this, &ReplayBar::showPeriod);
    connect(&m_frame, &QTimer::timeout, this, &ReplayBar::advance);
    connect(m_strip, &ActivityStrip::momentChosen, &workspace, &Workspace::seek);
    connect(m_strip, &ActivityStrip::incidentChosen, this, &ReplayBar::showIncident);
    showSource();
    refresh();
}

void ReplayBar::showSource()
{
    setPlaying(false);
    showPeriod();
    qDeleteAll(findChildren<QDialog*>());
}

void ReplayBar::showPeriod()
{
    const auto* replay = m_workspace.replay();
    m_strip->setReplay(replay, m_workspace.historyLoader().period());
    showIncidentCount();
}

void ReplayBar::showIncidentCount()
{
    const auto* replay = m_workspace.replay();
    const auto count = replay ? static_cast<int>(replay->incidents().size()) : 0;
    const auto text = tr("%Ln incident(s)", nullptr, count);
    // In a narrow window the moment needs the room.
    const bool isNarrow = width() < fontMetrics().height() * 42;
    m_incidents->setText("◆ " + (isNarrow ? locale().toString(count) : text));
    m_incidents->setToolTip(text);
    m_incidents->setAccessibleName(text);
    m_incidents->setEnabled(count > 0);
}

void ReplayBar::refresh()
{
    const auto* replay = m_workspace.replay();
    setVisible(replay);
    if (!replay)
        return;
    const auto at = m_workspace.moment();
    const auto& loader = m_workspace.historyLoader();
    m_readRest->setVisible(replay->coverage().isExcerpt() && !loader.isLoading());
    const auto& awaited = loader.awaitedMoment();
    m_strip->setMoment(awaited.value_or(at));
    m_moment->setText(awaited ? tr("Going to %1…").arg(dateAndTime(*awaited)) : dateAndTime(at));
}

bool ReplayBar::isAtTheEnd() const
{
    const auto& loader = m_workspace.historyLoader();
    return !loader.awaitedMoment() && m_workspace.moment() == loader.period().to;
}

void ReplayBar::setPlaying(bool playing)
{
    if (playing && isAtTheEnd())
        m_workspace.seek({});
    m_sinceFrame.start();
    if (playing)
        m_frame.start(50);
    else
        m_frame.stop();
    m_play->setText(playing ? tr("Pause") : tr("Play"));
}

void ReplayBar::advance()
{
    const std::chrono::milliseconds frame(m_sinceFrame.restart());
    if (m_workspace.historyLoader().awaitedMoment())
        return;
    m_workspace.seek(m_workspace.moment() + frame);
    if (isAtTheEnd())
        setPlaying(false);
}

void ReplayBar::step(bool forward)
{
    setPlaying(false);
    if (const auto awaited = m_workspace.historyLoader().awaitedMoment())
        m_pendingStep = {*awaited, forward, *awaited};
    else
        stepFrom(m_workspace.moment(), forward);
}

// While one lock is shown, the events of the others would be steps in which nothing moves.
void ReplayBar::stepFrom(Time from, bool forward)
{
    const auto& replay = *m_workspace.replay();
    const auto lock =
        m_workspace.navigation().view() == View::Lock ? m_workspace.navigation().selectedPath() : std::string();
    if (!lock.empty())
        m_workspace.navigation().keepSelection();
    // A step past the end of an excerpt brings the next one, and goes on there.
    m_workspace.readHistory([&] {
        m_workspace.seek(forward ? replay.changeAfter(from, lock).value_or(replay.end() + 1us)
                                 : replay.changeBefore(from, lock).value_or(replay.begin() - 1us));
    });
    if (const auto awaited = m_workspace.historyLoader().awaitedMoment())
        m_pendingStep = {from, forward, *awaited};
}

void ReplayBar::finishStep()
{
    const auto pending = std::exchange(m_pendingStep, std::nullopt);
    if (pending && pending->awaited == m_workspace.moment())
        stepFrom(pending->from, pending->forward);
}

void ReplayBar::askForTime()
{
    // The history may grow while the question is open.
    const auto& period = m_workspace.historyLoader().period();
    const auto limits = [&period] {
        return tr("This history runs from %1 to %2.").arg(dateAndTime(period.from), dateAndTime(period.to));
    };
    askForText(this, tr("Go to time"),
               limits() + ' ' +
                   tr("Give a date and time, a time of day such as 03:00, or -2h for two hours before the end."),
               dateAndTime(m_workspace.moment()), [limits, &period, this](const QString& typed) {
                   const auto moment = parseTime(typed, period.to);
                   if (moment + 1s <= period.from || moment > period.to + 1s)
                       refuse(limits());
                   setPlaying(false);
                   m_workspace.seek(moment + 999us);
               });
}

void ReplayBar::listIncidents()
{
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Incidents"));
    auto* list = named(new RowView({{tr("Time"), 24}, {tr("Lock"), 26}, {tr("What happened"), 0}}), "incidentList",
                       tr("Incidents"));
    auto* filter = named(new QLineEdit, "incidentFilter", tr("Filter"));
    filter->setPlaceholderText(tr("Filter by lock, owner or kind"));
    const auto incidents = std::make_shared<std::vector<Incident>>(m_workspace.replay()->incidents());
    const auto listed = std::make_shared<std::vector<quint64>>();
    const auto fill = [=] {
        listed->clear();
        for (std::size_t i = 0; i < incidents->size(); ++i)
            if ((fromUtf8((*incidents)[i].lock) + ' ' + (*incidents)[i].text())
                    .contains(filter->text().trimmed(), Qt::CaseInsensitive))
                listed->push_back(i);
        const auto textsOf = [incidents, rows = *listed](std::size_t row) {
            const auto& incident = incidents->at(rows[row]);
            return QStringList{dateAndTime(incident.at), escapeForDisplay(incident.lock, 200), incident.text()};
        };
        list->setRows(*listed, textCells(textsOf), RowView::keepSelection);
    };
    fill();
    connect(filter, &QLineEdit::textChanged, list, fill);
    connect(&m_workspace, &Workspace::excerptChanged, list, [=, this] {
        *incidents = m_workspace.replay()->incidents();
        fill();
    });
    connect(list, &RowView::picked, this,
            [=, this](std::size_t index) { showIncident(incidents->at(listed->at(index))); });
    dialog->setLayout(column({paragraph(tr("Choose one to see its lock just before it happened."), "muted"),
                              filter,
                              {list, 1},
                              row({Stretch(), button(tr("Close"), "close", [dialog] { dialog->accept(); })})},
                             14));
    dialog->resize(std::min(window()->width(), fontMetrics().height() * 66), fontMetrics().height() * 18);
    dialog->show();
}

void ReplayBar::showIncident(const Incident& incident)
{
    setPlaying(false);
    // For a hold that was cut short, show a moment at which it was still held.
    const bool isEnd = incident.kind == Incident::Kind::Deleted || incident.kind == Incident::Kind::Expired;
    m_workspace.seek(incident.at - (isEnd ? 1us : 0us));
    const auto lock = m_workspace.snapshot()->lockAt(incident.lock);
    const auto* contender = lock ? lock->find(incident.node) : nullptr;
    if (!incident.lock.empty())
        m_workspace.navigation().select(incident.lock, contender ? contender->node.get() : nullptr);
    Q_EMIT m_workspace.notice(incident.text(), false);
}

} // namespace lockscope::ui
