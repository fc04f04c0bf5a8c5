#include "ui/shell/main_window.h"

#include "lockscope/admin/audit_log.h"
#include "lockscope/base/text.h"
#include "lockscope/sim/scenario_file.h"
#include "ui/learn/learn_page.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/monitor/audit_dialog.h"
#include "ui/monitor/inspector.h"
#include "ui/monitor/lock_tree.h"
#include "ui/monitor/monitor_page.h"
#include "ui/monitor/open_history.h"
#include "ui/monitor/rules_menu.h"
#include "ui/shell/connect_dialog.h"
#include "ui/shell/connection_bar.h"
#include "ui/shell/language.h"
#include "ui/simulate/simulate_page.h"
#include "ui/views/timeline_tools.h"

#include <QAction>
#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QIcon>
#include <QKeySequence>
#include <QLayout>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPainter>
#include <QPixmap>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QSvgRenderer>
#include <QTabBar>
#include <QWidget>

#include <functional>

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

/// Sets the Tab order by layout. Qt's own order is that of creation, which has nothing to do with where widgets
/// are.
void appendInReadingOrder(QWidget* widget, QWidget*& last);

void appendInReadingOrder(const QLayout* layout, QWidget*& last)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        if (auto* item = layout->itemAt(i); item->widget())
            appendInReadingOrder(item->widget(), last);
        else
            appendInReadingOrder(item->layout(), last);
    }
}

void appendInReadingOrder(QWidget* widget, QWidget*& last)
{
    if (widget->focusPolicy() & Qt::TabFocus) {
        if (last)
            QWidget::setTabOrder(last, widget);
        last = widget;
    } else if (const auto* splitter = qobject_cast<QSplitter*>(widget)) {
        for (int i = 0; i < splitter->count(); ++i)
            appendInReadingOrder(splitter->widget(i), last);
    } else if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
        appendInReadingOrder(area->widget(), last);
    } else {
        appendInReadingOrder(widget->layout(), last);
    }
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
    m_tabs = named(new QTabBar, "pages", tr("Pages"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setFont(scaledFont(1.1, QFont::Medium));
    for (const auto& title : {tr("Monitor"), tr("Simulate"), tr("Learn")})
        m_tabs->addTab(title);
    // A page chosen before the window shows would otherwise fix the bar's size without the style's padding.
    m_tabs->ensurePolished();

    auto* connection = new ConnectionBar(m_workspace);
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
    m_notice = new Banner("notice");
    m_notice->addAtEnd(button(tr("Dismiss"), "dismiss", [this] { m_notice->hide(); }));
    // At the bottom, so that nothing moves under the pointer when it appears.
    m_stripe = named(new QFrame, "profileColour", tr("The profile's colour"));
    m_stripe->setFixedHeight(6);
    setCentralWidget(framed(column({m_stripe, header, {pages, 1}, m_notice}, 0, 0), ""));

    addFileMenu();
    addLockMenu();
    m_learn->fillMenu(*menuBar()->addMenu(tr("L&earn")));
    addViewMenu();
    addHelpMenu();
    for (auto* splitter : findChildren<QSplitter*>())
        splitter->restoreState(QSettings().value("layout/" + splitter->objectName()).toByteArray());
    QWidget* last = nullptr;
    appendInReadingOrder(centralWidget(), last);
    m_monitor->findChild<QWidget*>("tree")->setFocus();
    connect(&m_noticeEnds, &QTimer::timeout, m_notice, &QWidget::hide);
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

// Widgets take their texts as they are made, so they are made again. The connection and any run go on.
void MainWindow::retranslate()
{
    const auto page = static_cast<Page>(m_tabs->currentIndex());
    const auto lesson = m_learn->classroom().lessonIndex();
    destroyContents();
    buildContents();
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
}

void MainWindow::openFile(const QString& file)
{
    if (!file.endsWith(".json", Qt::CaseInsensitive) && !file.endsWith(".lua", Qt::CaseInsensitive)) {
        openHistory(m_workspace, file, this);
        return showPage(Monitor);
    }
    try {
        m_learn->openFile(file);
        showPage(Learn);
    } catch (const std::runtime_error& error) {
        showNotice(error.what(), true);
    }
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

void MainWindow::addFileMenu()
{
    auto& ensemble = m_workspace.ensemble();
    auto* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New Window"), tr("Ctrl+Shift+N"), this,
                    [] {
                        auto* window = openAnother();
                        (new ConnectDialog(window->workspace().ensemble(), window))->open();
                    })
        ->setObjectName("newWindow");
    menu->addAction(tr("&Connect…"), tr("Ctrl+K"), this, [this, &ensemble] {
        if (m_tabs->currentIndex() == Learn)
            showPage(Monitor);
        (new ConnectDialog(ensemble, this))->open();
    });
    menu->addAction(tr("Start the Sand&box"), this, [this] { startDemo(); });
    menu->addAction(tr("&Disconnect"), &ensemble, &Ensemble::close);
    menu->addSeparator();
    auto* record = menu->addAction({}, tr("Ctrl+Shift+R"), this,
                                   [this, &ensemble] { TimelineTools::toggleRecording(ensemble, this); });
    const auto showRecording = [record, &ensemble] {
        record->setText(ensemble.recorder() ? tr("Stop &Recording") : tr("&Record…"));
        record->setEnabled(ensemble.isOpen());
    };
    connect(&ensemble, &Ensemble::changed, record, showRecording);
    showRecording();
    menu->addAction(tr("&Open a Server's Folder…"), QKeySequence::Open, this,
                    [this] {
                        showPage(Monitor);
                        askToOpenFolder(m_workspace, this);
                    })
        ->setObjectName("openFolder");
    menu->addAction(tr("Open a R&ecording…"), tr("Ctrl+Shift+O"), this, [this] {
        askToOpen(this, tr("Open a recording"), tr("Recordings (*.jsonl *.lockrec)"), [this](const QString& file) {
            m_workspace.openHistory({file});
            showPage(Monitor);
        });
    });
    menu->addSeparator();
    menu->addAction(tr("Close &Window"), tr("Ctrl+W"), this, &QWidget::close);
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QApplication::closeAllWindows);
}

void MainWindow::addLockMenu()
{
    auto& ensemble = m_workspace.ensemble();
    auto* menu = menuBar()->addMenu(tr("&Locks"));
    const auto add = [this](QMenu* parent, Page page, const QString& text, const QString& keys,
                            const std::function<void()>& action) {
        return parent->addAction(text, keys, this, [=, this] {
            showPage(page);
            action();
        });
    };
    add(menu, Monitor, tr("F&ilter"), tr("Ctrl+F"), [this] { m_monitor->tree().focusFilter(); });
    QList<QAction*> needConnection{
        add(menu, Monitor, tr("Add a &Path…"), tr("Ctrl+N"), [this] { m_monitor->addPath(); }),
        add(menu, Monitor, tr("&Find Locks…"), tr("Ctrl+Shift+F"), [this] { m_monitor->findLocks(); })};
    add(menu, Monitor, tr("&Long-Hold Threshold…"), {}, [this] { m_monitor->askForLongHold(); });
    menu->addMenu(new RulesMenu(m_workspace, this));
    menu->addSeparator();
    needConnection << add(menu, Monitor, tr("&Ask to Release…"), tr("Ctrl+Shift+A"), [this] {
        m_monitor->inspector().askToRelease();
    }) << add(menu, Monitor, tr("Force &Release…"), tr("Ctrl+Shift+X"), [this] { m_monitor->forceRelease(); });
    add(menu, Monitor, tr("&Copy Report"), tr("Ctrl+Shift+C"), [this] { m_monitor->copyReport(); });
    add(menu, Monitor, tr("Audit Lo&g…"), {}, [this] {
        (new AuditDialog(this))->open();
    })->setObjectName("showAuditLog");
    menu->addSeparator();
    auto* pause = menu->addAction(tr("Pause &Monitoring"), tr("Ctrl+P"), &ensemble, &Ensemble::setPaused);
    pause->setCheckable(true);
    pause->setObjectName("pause");
    const auto update = [this, pause, actions = needConnection << pause] {
        pause->setChecked(m_workspace.ensemble().isPaused());
        for (auto* action : actions)
            action->setEnabled(m_workspace.ensemble().isOpen() && !m_workspace.replay());
    };
    connect(&m_workspace, &Workspace::changed, pause, update);
    update();

    auto* simulation = menuBar()->addMenu(tr("&Simulation"));
    add(simulation, Simulate, tr("&Start"), tr("F5"), [this] { m_simulate->start(); });
    simulation->addAction(tr("S&top"), tr("Shift+F5"), &m_lab, &Lab::stop);
    add(simulation, Simulate, tr("&Pause or Resume"), tr("F6"), [this] { m_lab.setPaused(!m_lab.isPaused()); });
    simulation->addSeparator();
    add(simulation, Simulate, tr("&Open a Scenario…"), {}, [this] { m_simulate->openScenario(); });
    add(simulation, Simulate, tr("Sa&ve the Scenario…"), tr("Ctrl+S"), [this] { m_simulate->saveScenario(); });
}

void MainWindow::addViewMenu()
{
    auto* menu = menuBar()->addMenu(tr("&View"));
    for (const auto page : {Monitor, Simulate, Learn})
        menu->addAction('&' + m_tabs->tabText(page), tr("Ctrl+%1").arg(page + 1), this,
                        [this, page] { showPage(page); });
    menu->addSeparator();
    const QStringList views{tr("&Overview"), tr("By O&wner"), tr("The Selected Loc&k")};
    for (int view = 0; view < views.size(); ++view)
        menu->addAction(views[view], tr("Alt+%1").arg(view + 1), this, [this, view] {
            showPage(Monitor);
            m_workspace.show(static_cast<Workspace::View>(view));
        });
    menu->addSeparator();
    auto* themes = new QActionGroup(menu);
    for (const auto& title : {tr("Theme of the D&esktop"), tr("L&ight Theme"), tr("&Dark Theme")}) {
        const auto number = static_cast<int>(themes->actions().size());
        auto* action = themes->addAction(menu->addAction(title, this, [number] {
            QSettings().setValue("theme", number);
            applyTheme(static_cast<Theme>(number));
        }));
        action->setCheckable(true);
        action->setChecked(number == QSettings().value("theme").toInt());
    }
    menu->addSeparator();
    addLanguageMenu(*menu);
}

void MainWindow::addLanguageMenu(QMenu& parent)
{
    auto* menu = parent.addMenu(tr("L&anguage"));
    for (const auto& language : languages()) {
        auto* action = menu->addAction(language.ownName, this, [code = language.code] {
            chooseLanguage(code);
            // Later, because this very menu is among what is made again.
            for (auto* widget : QApplication::topLevelWidgets())
                if (auto* window = qobject_cast<MainWindow*>(widget))
                    QTimer::singleShot(0, window, &MainWindow::retranslate);
        });
        action->setObjectName("language-" + language.code);
        action->setCheckable(true);
        action->setChecked(language.code == chosenLanguage());
    }
}

void MainWindow::addHelpMenu()
{
    auto* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&About Lockscope"), this, [this] {
        const QString text =
            tr("Lockscope %1\nA monitor and simulator for ZooKeeper locks.\n\nProfiles: %2\nAudit log: %3")
                .arg(LOCKSCOPE_VERSION, admin::defaultProfilesFile(), admin::defaultAuditFile()) +
            "\n\n" + tr("The Spanish and Chinese translations were made by a language model.") + ' ' +
            tr("The plots are drawn by Qt Charts, which is under the GNU GPL, version 3.");
        auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Lockscope"), text, QMessageBox::Close, this);
        box->setTextFormat(Qt::PlainText);
        box->setIconPixmap(windowIcon().pixmap(64));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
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
    const auto source = replay                   ? tr("History of %1").arg(replay->source())
                        : profile.name.isEmpty() ? fromUtf8(profile.servers)
                                                 : profile.name;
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
    isTrouble ? m_noticeEnds.stop() : m_noticeEnds.start(15s);
}

void MainWindow::showTotals()
{
    const auto& snapshot = *m_workspace.snapshot();
    QStringList parts{tr("%Ln lock(s)", nullptr, static_cast<int>(snapshot.locks.size())),
                      tr("%Ln contender(s)", nullptr, static_cast<int>(snapshot.contenders))};
    if (!m_workspace.replay())
        parts << tr("%Ln watch(es)", nullptr, static_cast<int>(snapshot.watches));
    if (snapshot.contenders > 0 && !snapshot.clock.confirmed)
        parts << tr("ages by this machine's clock");
    if (m_workspace.ensemble().recorder())
        parts << tr("● recording");
    m_totals->setText(parts.join("  ·  "));
}

} // namespace lockscope::ui
