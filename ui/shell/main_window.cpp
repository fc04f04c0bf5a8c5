#include "ui/shell/main_window.h"

#include "lockscope/base/text.h"
#include "lockscope/sim/scenario_file.h"
#include "ui/learn/learn_page.h"
#include "ui/look/parts.h"
#include "ui/look/tab_order.h"
#include "ui/look/theme.h"
#include "ui/monitor/contention/contention_panel.h"
#include "ui/monitor/history/open_history.h"
#include "ui/monitor/monitor_page.h"
#include "ui/shell/connection_bar.h"
#include "ui/shell/welcome_bar.h"
#include "ui/simulate/experiment_panel.h"
#include "ui/simulate/program_dialog.h"
#include "ui/simulate/scenario_form.h"
#include "ui/simulate/simulate_page.h"
#include "ui/simulate/trial_dialog.h"
#include "ui/views/timeline_tools.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QIcon>
#include <QLayout>
#include <QMenu>
#include <QMenuBar>
#include <QPainter>
#include <QPixmap>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QSvgRenderer>
#include <QTabBar>
#include <QWidget>

namespace lockscope::ui {

using namespace std::chrono_literals;

namespace {

QIcon programIcon()
{
    QSvgRenderer drawing(QString(":/icons/lockscope.svg"));
    QPixmap pixels(128, 128);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    drawing.render(&painter);
    painter.end();
    return pixels;
}

} // namespace

MainWindow::MainWindow()
{
    applyTheme(static_cast<Theme>(QSettings().value("theme").toInt()));
    setMinimumSize(720, 480);
    setWindowIcon(programIcon());
    m_totals = label({}, "muted");
    m_totals->setObjectName("totals");
    m_totals->setContentsMargins(8, 0, 0, 0);
    statusBar()->addWidget(m_totals);
    m_noticeEnds.setSingleShot(true);
    buildContents();
    restoreSettings();
    connect(&m_workspace, &Workspace::notice, this, &MainWindow::showNotice);
    connect(&m_workspace, &Workspace::changed, this, &MainWindow::showTotals);
    connect(&m_workspace, &Workspace::sourceChanged, this, &MainWindow::showIdentity);
    connect(&m_workspace.ensemble(), &Ensemble::changed, this, &MainWindow::showIdentity);
}

void MainWindow::buildContents()
{
    m_monitor = new MonitorPage(m_workspace);
    m_simulate = new SimulatePage(m_lab, m_workspace);
    m_learn = new LearnPage;
    auto* pages = new QStackedWidget;
    for (auto* page : QList<QWidget*>{m_monitor, m_simulate, m_learn})
        pages->addWidget(page);
    m_tabs = tabBar("pages", tr("Pages"), {tr("Monitor"), tr("Simulate"), tr("Learn")});
    m_tabs->setFont(scaledFont(1.1, QFont::Medium));
    // A page chosen before the window shows would otherwise fix the bar's size without the style's padding.
    m_tabs->ensurePolished();

    auto* connection = new ConnectionBar(m_workspace);
    connect(connection, &ConnectionBar::programWanted, this, &MainWindow::showProgramDialog);
    auto* modelNote = label(tr("Lessons run on a model of ZooKeeper: nothing here touches a server"), "muted");
    modelNote->hide();
    modelNote->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* header = framed(row({m_tabs, {connection, 1}, {modelNote, 1}}), "header");
    header->layout()->setContentsMargins(8, 0, 12, 0);
    connect(m_tabs, &QTabBar::currentChanged, pages, [=, this](int page) {
        pages->setCurrentIndex(page);
        connection->setVisible(page != Learn);
        modelNote->setVisible(page == Learn);
        m_totals->setVisible(page != Learn);
    });
    m_welcome = new WelcomeBar(guidedWalks(*this));
    m_notice = new Banner("notice");
    m_notice->addAtEnd(button(tr("Dismiss"), "dismiss", [this] { m_notice->hide(); }));
    auto& operations = m_workspace.operations();
    auto* tasks = new Banner("tasks");
    tasks->addAtEnd(button(tr("Cancel"), "cancelTasks", [&operations] { operations.cancelTasks(); }));
    connect(&operations, &Operations::tasksChanged, tasks, [tasks, &operations] {
        if (const auto lines = operations.tasks().join('\n'); lines != tasks->text())
            tasks->say(Banner::Tone::Note, lines);
    });
    // At the bottom, so that nothing moves under the pointer when it appears.
    m_stripe = named(new QFrame, "profileColour", tr("The profile's colour"));
    m_stripe->setFixedHeight(6);
    setCentralWidget(framed(column({m_stripe, header, m_welcome, {pages, 1}, tasks, m_notice}, 0, 0), ""));

    addFileMenu();
    addLockMenu();
    m_learn->fillMenu(*menuBar()->addMenu(tr("L&earn")));
    addViewMenu();
    addHelpMenu();
    for (auto* splitter : findChildren<QSplitter*>())
        splitter->restoreState(QSettings().value("layout/" + splitter->objectName()).toByteArray());
    setTabsInReadingOrder(centralWidget());
    m_monitor->findChild<QWidget*>("tree")->setFocus();
    connect(&m_noticeEnds, &QTimer::timeout, m_notice, &QWidget::hide);
    connect(&m_monitor->contention(), &ContentionPanel::whatIfWanted, this, [this](const sim::Scenario& scenario) {
        showPage(Simulate);
        m_simulate->tryRemedies(scenario);
    });
    connect(m_learn, &LearnPage::wanted, this, [this] { showPage(Learn); });
    connect(m_learn, &LearnPage::notice, this, &MainWindow::showNotice);
    showIdentity();
}

void MainWindow::destroyContents()
{
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly) +
               findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

// Widgets take their texts as they are made, so they are made again. The connection, any run and any experiment go
// on.
void MainWindow::retranslate()
{
    const auto page = static_cast<Page>(m_tabs->currentIndex());
    const auto lesson = m_learn->classroom().lessonIndex();
    const auto scenario = m_simulate->form().draft();
    const auto experiment = m_simulate->experiment().draft();
    const bool isWelcoming = !m_welcome->isHidden();
    destroyContents();
    buildContents();
    if (isWelcoming)
        m_welcome->showOffers();
    m_simulate->form().restore(scenario);
    m_simulate->experiment().restore(experiment);
    m_learn->classroom().open(std::min(lesson, m_learn->classroom().lessons().size() - 1));
    showPage(page);
    arrangeForWidth();
    showTotals();
}

MainWindow::~MainWindow()
{
    // The widgets and dialogs go first, because they refer to our members.
    destroyContents();
    m_workspace.disconnect();
}

void MainWindow::startDemo(const std::vector<std::string>& paths)
{
    m_workspace.ensemble().startSandbox(1, paths);
    m_lab.start(sim::loadScenario("demo"));
    if (WelcomeBar::isWanted())
        m_welcome->showOffers();
}

void MainWindow::togglePresenting()
{
    if (!m_usualFont && m_tabs->currentIndex() == Learn)
        return m_learn->present();
    if (m_usualFont) {
        QApplication::setFont(*m_usualFont);
        m_usualFont.reset();
    } else {
        m_usualFont = QApplication::font();
        QApplication::setFont(
            scaledFont(std::clamp(screen()->size().height() / (42.0 * fontMetrics().height()), 1.1, 1.6)));
    }
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_usualFont.has_value()));
    // Widgets take their fonts as they are made. This is deferred, because it destroys the action that is running.
    QTimer::singleShot(0, this, &MainWindow::retranslate);
}

void MainWindow::offerWalks()
{
    // The walks start clients and release locks, so they never run beside a connection to a real ensemble.
    auto* window = m_workspace.ensemble().isOutside() ? openAnother() : this;
    if (!window->m_workspace.ensemble().sandbox())
        window->startDemo();
    window->m_workspace.closeRecording();
    window->m_welcome->showOffers();
}

void MainWindow::openFile(const QString& file)
{
    if (!file.endsWith(".json", Qt::CaseInsensitive) && !file.endsWith(".lua", Qt::CaseInsensitive)) {
        openHistory(m_workspace, file, this);
        return showPage(Monitor);
    }
    try {
        if (sim::trial::Verdict::isIn(file)) {
            m_lab.trialRun().open(file);
            return showTrialDialog();
        }
        m_learn->openFile(file);
        showPage(Learn);
    } catch (const std::runtime_error& error) {
        showNotice(errorText(error), true);
    }
}

void MainWindow::showProgramDialog()
{
    auto* dialog = findChild<ProgramDialog*>();
    // One that was closed is about to be deleted.
    if (!dialog || dialog->isHidden())
        dialog = new ProgramDialog(m_workspace, m_lab, this);
    dialog->show();
    dialog->raise();
}

void MainWindow::showTrialDialog()
{
    auto* dialog = findChild<TrialDialog*>();
    if (!dialog || dialog->isHidden()) {
        dialog = new TrialDialog(m_lab.trialRun(), this);
        connect(dialog, &TrialDialog::lessonWanted, this, [this, dialog](int number) {
            m_learn->classroom().open(static_cast<std::size_t>(number - 1));
            showPage(Learn);
            dialog->close();
        });
    }
    dialog->show();
    dialog->raise();
}

void MainWindow::showPage(Page page)
{
    m_tabs->setCurrentIndex(page);
}

MainWindow* MainWindow::openAnother()
{
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

void MainWindow::restoreSettings()
{
    const QSettings settings;
    const bool isRestored = restoreGeometry(settings.value("layout/window").toByteArray());
    // The window manager's frame needs room too.
    const auto room = screen()->availableSize() - QSize(8, 40);
    setMinimumSize(minimumSize().boundedTo(room));
    if (!isMaximized() && !isFullScreen())
        resize((isRestored ? size() : QSize(1440, 880)).boundedTo(room));
    m_workspace.ensemble().setLongHold(std::chrono::milliseconds(
        settings.value("longHoldMs", qint64{analysis::defaultLongHold / 1ms}).toLongLong()));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_usualFont)
        togglePresenting();
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    // A narrow window has other panes, so their sizes would not suit a wide one.
    for (const auto* splitter : isNarrow() ? QList<QSplitter*>() : findChildren<QSplitter*>())
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    settings.setValue("longHoldMs", qint64{m_workspace.ensemble().longHold() / 1ms});
    // The program goes on while another window is open, and this one must not keep its sessions meanwhile.
    m_workspace.ensemble().close();
    QMainWindow::closeEvent(event);
}

bool MainWindow::isNarrow() const
{
    return width() < fontMetrics().horizontalAdvance('0') * 135;
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    arrangeForWidth();
    QMainWindow::resizeEvent(event);
}

void MainWindow::arrangeForWidth()
{
    m_monitor->setNarrow(isNarrow());
    m_simulate->setNarrow(isNarrow());
    m_learn->setNarrow(isNarrow());
    for (auto* tools : findChildren<TimelineTools*>())
        tools->setNarrow(isNarrow());
}

void MainWindow::showIdentity()
{
    const auto& profile = m_workspace.ensemble().profile();
    const auto* replay = m_workspace.replay();
    if (const auto& ensemble = m_workspace.ensemble();
        replay || ensemble.isOutside() || !ensemble.failure().isEmpty())
        m_welcome->hide();
    auto source = profile.name.isEmpty() ? fromUtf8(profile.servers) : profile.name;
    if (replay)
        source = tr("History of %1").arg(replay->source());
    // Qt takes "[*]" in a title for a placeholder, unless it is doubled.
    setWindowTitle(
        source.isEmpty()
            ? tr("Lockscope")
            : tr("%1 – Lockscope").arg(escapeForDisplay(source.toStdString(), 100).replace("[*]", "[*][*]")));
    const QColor colour(replay ? QString() : profile.colour);
    m_stripe->setVisible(colour.isValid());
    if (const QString style = "background: " + colour.name(); colour.isValid() && m_stripe->styleSheet() != style)
        m_stripe->setStyleSheet(style);
}

void MainWindow::showNotice(const QString& message, bool isTrouble)
{
    m_notice->say(isTrouble ? Banner::Tone::Danger : Banner::Tone::Note,
                  escapeForDisplay(message.toStdString(), 600));
    if (isTrouble)
        m_noticeEnds.stop();
    else
        m_noticeEnds.start(15s);
}

void MainWindow::showTotals()
{
    const auto& snapshot = *m_workspace.snapshot();
    QStringList parts{tr("%Ln lock(s)", nullptr, static_cast<int>(snapshot.locks.size())),
                      tr("%Ln contender(s)", nullptr, static_cast<int>(snapshot.contenders))};
    if (!m_workspace.replay())
        parts << tr("the monitor uses %Ln watch(es)", nullptr, static_cast<int>(snapshot.watches));
    if (snapshot.contenders > 0 && !snapshot.clock.confirmed)
        parts << tr("ages by this machine's clock");
    if (m_workspace.ensemble().recorder())
        parts << tr("● recording");
    m_totals->setText(parts.join("  ·  "));
}

} // namespace lockscope::ui
