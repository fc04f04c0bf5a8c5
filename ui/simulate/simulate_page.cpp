#include "ui/simulate/simulate_page.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "lockscope/sim/scenario_file.h"
#include "ui/look/parts.h"
#include "ui/look/questions.h"
#include "ui/look/theme.h"
#include "ui/simulate/client_panel.h"
#include "ui/simulate/experiment_panel.h"
#include "ui/simulate/figure_panels.h"
#include "ui/simulate/known_queue.h"
#include "ui/simulate/scenario_form.h"
#include "ui/views/message_panel.h"
#include "ui/views/queue_view.h"
#include "ui/views/selection.h"
#include "ui/views/timeline_tools.h"

#include <QComboBox>
#include <QFileInfo>
#include <QObject>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

#include <optional>

namespace lockscope::ui {

using sim::Behaviour;

SimulatePage::SimulatePage(Lab& lab, Workspace& workspace)
    : m_lab(lab), m_workspace(workspace), m_form(new ScenarioForm), m_clients(new ClientPanel(lab, workspace)),
      m_figures(new LiveFigures), m_comparison(new Comparison(lab)), m_experiment(new ExperimentPanel(lab)),
      m_timeline(new TimelineView), m_queue(new QueueView), m_queuePath(new ElidedLabel(font(), "muted")),
      m_status(new ElidedLabel(font(), "muted")), m_failure(new Banner("runFailure"))
{
    m_status->setObjectName("runStatus");
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* controls = makeControls();
    m_pages = new QStackedWidget;
    m_pages->addWidget(makeLiveView());
    m_pages->addWidget(m_comparison);
    m_pages->addWidget(m_experiment);
    auto* centre =
        framed(column({row({tabsFor(m_pages, "runTabs", {tr("This run"), tr("Compare runs"), tr("Experiment")}),
                            {m_status, 1}}),
                       m_failure,
                       {m_pages, 1}}),
               "");
    centre->layout()->setContentsMargins(0, 4, 0, 8);
    setLayout(column({split(Qt::Horizontal, "simulateColumns",
                            {controls, centre, framed(column({m_clients}, 10), "panel")}, {262, 730, 272}, 1)}));

    connect(m_pages, &QStackedWidget::currentChanged, this, &SimulatePage::refresh);
    // An experiment has its own form and no clients to choose, and its plots need the room.
    connect(m_pages, &QStackedWidget::currentChanged, this, [this, controls] {
        const bool isExperiment = m_pages->currentWidget() == m_experiment;
        controls->setHidden(isExperiment);
        if (auto* clients = m_clients->parentWidget(); clients->parentWidget() != m_pages)
            clients->setHidden(isExperiment);
        const int margin = isExperiment || m_pages->count() > 3 ? 8 : 0;
        m_pages->parentWidget()->layout()->setContentsMargins(isExperiment ? 8 : 0, 4, margin, 8);
    });
    connect(&lab, &Lab::changed, this, &SimulatePage::refresh);
    connect(&lab, &Lab::started, this, [this] {
        const auto& scenario = m_lab.simulation()->scenario();
        const auto hold = std::max(scenario.groups.front().hold.least, scenario.groups.front().hold.upTo);
        m_timeline->setSpan(std::clamp<Micros>(std::chrono::duration_cast<Micros>(hold * 60 / scenario.speed),
                                               std::chrono::seconds(2), std::chrono::minutes(1)));
        m_timeline->setFollowing(true);
        m_clientsByHand = 0;
        // Only a run that the user started selects its lock. In the demo, the selection follows the worst finding.
        if (m_startedByUser)
            m_workspace.navigation().select(scenario.paths().front());
        m_startedByUser = false;
    });
    connect(&workspace, &Workspace::changed, this, &SimulatePage::showQueue);
    connect(&workspace, &Workspace::sourceChanged, this, &SimulatePage::refresh);
    connect(&workspace, &Workspace::ticked, m_queue, &QueueView::showAges);
    connect(m_form, &ScenarioForm::groupChanged, this, &SimulatePage::refresh);
    connect(m_form, &ScenarioForm::refused, this, [this](const QString& message) {
        m_refusal = message;
        refresh();
    });
}

void SimulatePage::setNarrow(bool narrow)
{
    auto* tabs = findChild<QTabBar*>("runTabs");
    auto* columns = findChild<QSplitter*>("simulateColumns");
    auto* clients = m_clients->parentWidget();
    if ((clients->parentWidget() == m_pages) == narrow)
        return;
    if (narrow) {
        m_pages->addWidget(clients);
        tabs->addTab(tr("Clients and faults"));
    } else {
        tabs->removeTab(tabs->count() - 1);
        columns->addWidget(clients);
        clients->setHidden(m_pages->currentWidget() == m_experiment);
    }
    tabs->updateGeometry();
    columns->widget(1)->layout()->setContentsMargins(0, 4, narrow ? 8 : 0, 8);
    columns->setSizes(narrow ? QList{250, 460} : QList{262, 730, 272});
}

QWidget* SimulatePage::makeControls()
{
    m_start = primaryButton(tr("Start"), "start", [this] { start(); });
    m_stop = button(tr("Stop"), "stop", [this] { m_lab.stop(); });
    const auto adder = [this](Behaviour behaviour, const QString& text, const QString& name,
                              const QString& spoken) {
        m_add[behaviour] =
            terseButton(text, name, spoken, [this, behaviour] { m_lab.addClient(behaviour, runningGroup()); });
        return m_add[behaviour];
    };
    auto* adders =
        column({row({adder(Behaviour::Reader, tr("+ Reader"), "addReader", tr("Add a reader")),
                     adder(Behaviour::Writer, tr("+ Writer"), "addWriter", tr("Add a writer"))},
                    0, 5),
                row({adder(Behaviour::Stuck, tr("+ Stuck"), "addStuck", tr("Add a holder that never releases")),
                     adder(Behaviour::ByHand, tr("+ By hand"), "addByHand",
                           tr("Add a client that acquires and releases when you say so"))},
                    0, 5)},
               0, 5);
    connect(m_add[Behaviour::ByHand], &QPushButton::clicked, this, [this] {
        m_clients->select(QString("by-hand-%1").arg(++m_clientsByHand));
        if (m_clients->parentWidget()->parentWidget() == m_pages)
            findChild<QTabBar*>("runTabs")->setCurrentIndex(m_pages->count() - 1);
    });
    m_pause = button(tr("Pause"), "pauseRun", [this] { m_lab.setPaused(!m_lab.isPaused()); });
    auto* speed = named(new QComboBox, "runSpeed", tr("Speed of the run"));
    speed->setToolTip(tr("Slow motion stretches holds and pauses. The figures count in the run's own time."));
    for (const double factor : {1.0, 0.5, 0.1, 0.02})
        speed->addItem(factor == 1 ? tr("Full speed") : tr("%1 times slower").arg(1 / factor), factor);
    speed->setCurrentIndex(speed->findData(m_lab.speed()));
    connect(speed, &QComboBox::activated, this,
            [this, speed] { m_lab.setSpeed(speed->currentData().toDouble()); });
    auto* files = row({button(tr("Open…"), "openScenario", [this] { openScenario(); }),
                       button(tr("Save…"), "saveScenario", [this] { saveScenario(); })},
                      0, 5);
    auto* form = scrolled(framed(column({m_form, files, Stretch()}, 10), "panel"));
    return framed(
        column({{form, 1},
                column({row({{m_start, 1}, {m_stop, 1}}, 0, 5), row({{m_pause, 1}, {speed, 1}}, 0, 5), adders}, 10,
                       5)},
               0, 0),
        "panel");
}

QWidget* SimulatePage::makeLiveView()
{
    m_timeline->setPlaceholder(tr("Choose a scenario on the left and press Start."));
    m_queue->setPlaceholder(tr("No client has a node in the selected lock."));
    auto* views = new QStackedWidget;
    views->addWidget(m_timeline);
    views->addWidget(m_queue);
    views->addWidget(new MessagePanel(m_workspace));
    auto* tools = new TimelineTools(*m_timeline, m_workspace, true);
    auto* lower = framed(column(
        {row({tabsFor(views, "viewTabs", {tr("Timeline"), tr("Queue"), tr("Messages")}), {m_queuePath, 1}, tools}),
         {views, 1}},
        6, 4));
    connect(views, &QStackedWidget::currentChanged, this, [this, tools](int page) {
        tools->setVisible(page == 0);
        showQueue();
    });
    connect(m_timeline, &TimelineView::picked, this,
            [this](const std::string& lock, const QString& client, qint64 token) {
                m_workspace.navigation().selectClient(lock, client, token);
                m_clients->select(client);
                refresh();
            });
    connect(m_queue, &QueueView::picked, this, [this](const analysis::Contender& contender) {
        m_workspace.navigation().select(m_queue->lock()->path, contender.node.get());
        m_clients->select(contender);
    });
    return split(Qt::Vertical, "simulateRows", {m_figures, lower}, {1300, 1700}, -1);
}

std::size_t SimulatePage::runningGroup() const
{
    return std::min(m_form->groupIndex(), m_lab.simulation()->scenario().groups.size() - 1);
}

void SimulatePage::start()
{
    m_refusal.clear();
    try {
        const auto scenario = m_form->scenario();
        const auto& ensemble = m_workspace.ensemble();
        const auto launch = [this, scenario, servers = ensemble.profile().servers] {
            // The answer holds only for the server that the question named.
            m_startedByUser = m_workspace.ensemble().profile().servers == servers;
            if (!m_startedByUser)
                return;
            m_workspace.closeRecording();
            if (m_pages->currentWidget() == m_experiment)
                findChild<QTabBar*>("runTabs")->setCurrentIndex(0);
            m_lab.start(scenario);
        };
        if (ensemble.isOutside() && ensemble.access().changesAllowed && !scenario.measured)
            confirmOutsideRun(scenario, launch);
        else
            launch();
    } catch (const Error& error) {
        m_refusal = errorText(error);
    }
    refresh();
}

void SimulatePage::tryRemedies(const sim::Scenario& scenario)
{
    findChild<QTabBar*>("runTabs")->setCurrentIndex(m_pages->indexOf(m_experiment));
    m_experiment->start(sim::Experiment::whatIf(scenario));
}

void SimulatePage::confirmOutsideRun(const sim::Scenario& scenario, const std::function<void()>& launch)
{
    const auto& profile = m_workspace.ensemble().profile();
    QStringList paths;
    for (const auto& path : scenario.paths())
        paths << escapeForDisplay(path, 100);
    askToConfirm(
        this,
        tr("Run this simulation on %1? It is not the sandbox.")
            .arg(escapeForDisplay(profile.name.toStdString() + ' ' + profile.servers, 300).trimmed()),
        tr("Its clients open real sessions there, and take the locks %1. Other clients of those paths will "
           "have to wait for them.")
            .arg(paths.join(", ")),
        tr("Simulate there"), launch);
}

void SimulatePage::openScenario()
{
    askToOpen(this, tr("Open a scenario"), tr("Scenarios (*.json)"),
              [this](const QString& file) { m_form->load(file); });
}

void SimulatePage::saveScenario()
{
    askToSave(this, tr("Save the scenario"), "scenario.json", [this](const QString& file) {
        auto scenario = m_form->scenario();
        scenario.name = QFileInfo(file).completeBaseName();
        sim::saveScenario(file, scenario);
        m_form->load(file);
    });
}

void SimulatePage::refresh()
{
    if (!isVisible())
        return;
    // While the window says "Replay", a live run's figures would be taken for the recording's.
    auto* simulation = m_workspace.replay() ? nullptr : m_lab.simulation();
    const auto& ensemble = m_workspace.ensemble();
    const auto figures = simulation ? m_lab.runs().back() : sim::Figures();
    m_form->showServer(ensemble.isOutside() ? escapeForDisplay(ensemble.profile().servers, 200) : QString());
    m_start->setText(m_lab.isRunning() ? tr("Restart") : tr("Start"));
    m_stop->setEnabled(m_lab.isBusy());
    for (const auto& add : m_add)
        add.second->setEnabled(
            simulation && m_lab.isRunning() &&
            (add.first != Behaviour::Reader || simulation->scenario().groups[runningGroup()].hasReaders()));
    m_pause->setText(m_lab.isPaused() ? tr("Resume") : tr("Pause"));
    m_pause->setEnabled(m_lab.isRunning());
    showStatus(figures);

    showQueue();
    m_clients->refresh();
    if (m_comparison->isVisible())
        m_comparison->refresh();
    if (!m_figures->isVisible())
        return;
    m_figures->showFigures(figures);
    const auto timeline = simulation ? simulation->timeline() : nullptr;
    m_timeline->setPresent(timeline && (!m_lab.isBusy() || m_lab.isPaused())
                               ? std::optional(timeline->read([](const auto& content) { return content.last; }))
                               : std::nullopt);
    m_timeline->setSelectedClient(m_clients->selected() ? m_clients->selected()->name : QString());
    m_timeline->setTimeline(timeline, {});
    const void* ended = m_lab.isBusy() ? nullptr : timeline.get();
    if (assignIfDifferent(m_fitted, ended) && ended)
        m_timeline->showAll();
}

QString SimulatePage::stateText() const
{
    if (m_workspace.ensemble().isStarting())
        return tr("Starting the sandbox…");
    if (m_lab.isPaused())
        return tr("Paused");
    if (m_lab.isRunning())
        return tr("Running");
    return m_lab.isBusy() ? tr("Stopping…") : tr("Ended");
}

void SimulatePage::showStatus(const sim::Figures& figures)
{
    const auto& ensemble = m_workspace.ensemble();
    // An experiment has a sandbox of its own, so neither a history nor a read-only connection concerns it.
    if (m_pages->currentWidget() == m_experiment && m_refusal.isEmpty()) {
        m_status->clear();
        return m_failure->say(Banner::Tone::Note, {});
    }
    if (m_workspace.replay()) {
        m_status->clear();
        return m_failure->say(Banner::Tone::Note,
                              tr("A history is open in Monitor, and has no figures of a run. Start closes it."));
    }
    const auto state = stateText();
    if (m_lab.simulation())
        m_status->setText(tr("%1 · %2 · %3 · %n grant(s)", nullptr, static_cast<int>(figures.acquisitions()))
                              .arg(state, builtInTitle(figures.scenario), clockText(figures.elapsed)));
    else
        m_status->setText(m_lab.isBusy() ? state : QString());
    const auto failure = m_refusal.isEmpty() ? m_lab.failure() : m_refusal;
    const bool readOnly = ensemble.isOpen() && !ensemble.access().changesAllowed;
    const auto remedy =
        readOnly ? tr("Clients create nodes. Allow changes at the top, or start the sandbox from the File menu.")
                 : QString();
    if (!failure.isEmpty())
        m_failure->say(Banner::Tone::Danger, escapeForDisplay(failure.toStdString(), 600), remedy);
    else
        m_failure->say(Banner::Tone::Note, readOnly ? tr("This connection is read-only.") : QString(), remedy);
}

void SimulatePage::showQueue()
{
    if (m_queue->isVisible())
        fillQueue();
    const bool hasQueue = m_queue->isVisible() && m_queue->lock();
    m_queuePath->setText(hasQueue ? escapeForDisplay(m_queue->lock()->path, 200) : QString());
    m_clients->followQueue(hasQueue && m_lab.isRunning() ? m_queue->lock() : nullptr);
}

void SimulatePage::fillQueue()
{
    if (m_workspace.replay())
        return m_queue->setLock(nullptr, nullptr, {});
    const auto selection = m_workspace.navigation().selection();
    const auto* simulation = m_lab.isRunning() ? m_lab.simulation() : nullptr;
    const auto known = simulation
                           ? knownQueue(*simulation, m_workspace.navigation().selectedPath(), selection.lock.get())
                           : nullptr;
    if (!known)
        return showSelectedQueue(*m_queue, m_workspace, selection);
    m_queue->setLock(known, nullptr, [at = simulation->pace().now()](const analysis::Contender& contender) {
        return clockText(at - contender.holdingSince);
    });
}

} // namespace lockscope::ui
