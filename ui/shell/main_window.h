#pragma once

#include "ui/state/lab.h"
#include "ui/state/workspace.h"

#include <QMainWindow>
#include <QString>
#include <QTimer>

#include <optional>
#include <vector>

class QFrame;
class QLabel;
class QTabBar;

namespace lockscope::ui {

class Banner;
class LearnPage;
class MonitorPage;
class SimulatePage;
class WelcomeBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum Page { Monitor, Simulate, Learn };

    MainWindow();
    ~MainWindow() override;

    /// Starts the sandbox, with the demo's clients contending in it.
    void startDemo(const std::vector<std::string>& paths = {});
    /// A server's folder, a recording or a folder of them, or a lesson, a script, a schedule or a verdict.
    void openFile(const QString& file);
    void showPage(Page page);
    /// A further window, which is not connected yet. It deletes itself when it is closed.
    static MainWindow* openAnother();

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] Lab& lab() { return m_lab; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildContents();
    void destroyContents();
    void retranslate();
    void addFileMenu();
    void addLockMenu();
    void addViewMenu();
    void addHelpMenu();
    void addLanguageMenu(QMenu& parent);
    void togglePresenting();
    void offerWalks();
    void showProgramDialog();
    void showTrialDialog();
    void restoreSettings();
    void arrangeForWidth();
    void showNotice(const QString& message, bool isTrouble);
    void showTotals();
    void showIdentity();
    [[nodiscard]] bool isNarrow() const;

    Workspace m_workspace;
    Lab m_lab{m_workspace.ensemble()};
    QTabBar* m_tabs = nullptr;
    MonitorPage* m_monitor = nullptr;
    SimulatePage* m_simulate = nullptr;
    LearnPage* m_learn = nullptr;
    WelcomeBar* m_welcome = nullptr;
    Banner* m_notice = nullptr;
    QLabel* m_totals;
    QFrame* m_stripe = nullptr;
    QTimer m_noticeEnds;
    std::optional<QFont> m_usualFont; ///< Set while the window is being presented.
};

} // namespace lockscope::ui
