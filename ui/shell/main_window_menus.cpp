#include "ui/shell/main_window.h"

#include "lockscope/admin/audit_log.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/monitor/browse_dialog.h"
#include "ui/monitor/history/open_history.h"
#include "ui/monitor/inspector.h"
#include "ui/monitor/lock_tree.h"
#include "ui/monitor/monitor_page.h"
#include "ui/monitor/release/audit_dialog.h"
#include "ui/monitor/release/bulk_release_dialog.h"
#include "ui/monitor/release/clean_dialog.h"
#include "ui/monitor/rules_menu.h"
#include "ui/shell/connect_dialog.h"
#include "ui/shell/language.h"
#include "ui/shell/manual_dialog.h"
#include "ui/shell/servers_dialog.h"
#include "ui/simulate/simulate_page.h"
#include "ui/views/timeline_tools.h"

#include <QAction>
#include <QActionGroup>
#include <QApplication>
#include <QKeySequence>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>

#include <functional>

namespace lockscope::ui {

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
    auto* record = menu->addAction(QString(), tr("Ctrl+Shift+R"), this,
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
            m_workspace.historyLoader().open({file});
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
    needConnection << add(menu, Monitor, tr("&Browse Nodes…"), tr("Ctrl+B"),
                          [this] { (new BrowseDialog(m_workspace, {}, this))->show(); });
    needConnection << add(menu, Monitor, tr("&Servers…"), {},
                          [this] { (new ServersDialog(m_workspace, this))->open(); });
    add(menu, Monitor, tr("&Long-Hold Threshold…"), {}, [this] { m_monitor->askForLongHold(); });
    menu->addMenu(new RulesMenu(m_workspace, this));
    menu->addSeparator();
    needConnection << add(menu, Monitor, tr("&Ask to Release…"), tr("Ctrl+Shift+A"), [this] {
        m_monitor->inspector().askToRelease();
    }) << add(menu, Monitor, tr("Force &Release…"), tr("Ctrl+Shift+X"), [this] { m_monitor->forceRelease(); });
    needConnection << add(menu, Monitor, tr("Release by &Owner…"), {},
                          [this] { BulkReleaseDialog::askForOwner(m_workspace, this); });
    needConnection << add(menu, Monitor, tr("Clea&n Up…"), {},
                          [this] { (new CleanDialog(m_workspace, this))->open(); });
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
    simulation->addSeparator();
    simulation->addAction(tr("&Connect Your Program…"), this, &MainWindow::showProgramDialog)
        ->setObjectName("connectProgram");
    simulation->addAction(tr("Put a &Lock on Trial…"), this, &MainWindow::showTrialDialog)
        ->setObjectName("putOnTrial");
}

void MainWindow::addViewMenu()
{
    auto* menu = menuBar()->addMenu(tr("&View"));
    for (const auto page : {Monitor, Simulate, Learn})
        menu->addAction('&' + m_tabs->tabText(page), tr("Ctrl+%1").arg(page + 1), this,
                        [this, page] { showPage(page); });
    menu->addSeparator();
    const QStringList views{tr("P&roblems"), tr("&Overview"), tr("By O&wner"), tr("The Selected Loc&k"),
                            tr("&Contention")};
    for (int view = 0; view < views.size(); ++view)
        menu->addAction(views[view], tr("Alt+%1").arg(view), this, [this, view] {
            showPage(Monitor);
            m_workspace.navigation().show(static_cast<View>(view));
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
    menu->addAction(tr("&Present"), Qt::Key_F11, this, &MainWindow::togglePresenting)
        ->setObjectName("presentPage");
    menu->addSeparator();
    addLanguageMenu(*menu);
}

void MainWindow::addLanguageMenu(QMenu& parent)
{
    auto* menu = parent.addMenu(tr("L&anguage"));
    for (const auto& language : languages()) {
        auto* action = menu->addAction(language.ownName, this, [code = language.code] {
            chooseLanguage(code);
            // This is deferred, because it destroys the menu whose action is running now.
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
    menu->addAction(tr("&Manual"), QKeySequence::HelpContents, this, [this] { (new ManualDialog(this))->show(); })
        ->setObjectName("showManual");
    menu->addAction(tr("&Guided Walks"), this, &MainWindow::offerWalks)->setObjectName("guidedWalks");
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

} // namespace lockscope::ui
