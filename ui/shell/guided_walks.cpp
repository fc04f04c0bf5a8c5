#include "ui/shell/welcome_bar.h"

#include "ui/learn/learn_page.h"
#include "ui/shell/connect_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/simulate/scenario_form.h"
#include "ui/simulate/simulate_page.h"

namespace lockscope::ui {
namespace {

void runScenario(MainWindow& window, const QString& name)
{
    auto& page = *window.findChild<SimulatePage*>();
    page.form().load(name);
    page.start();
}

std::function<void()> showingLock(MainWindow& window, const std::string& path)
{
    return [&window, path] {
        window.showPage(MainWindow::Monitor);
        window.workspace().navigation().select(path);
    };
}

GuidedWalk twoLocks(MainWindow& window)
{
    return {
        "walkTwoLocks",
        WelcomeBar::tr("Watch two locks"),
        {{WelcomeBar::tr("/shared_lock is a queue. Filled cards hold, and dashed ones wait. Readers hold "
                         "together, and a writer holds alone."),
          [&window] {
              runScenario(window, "demo");
              showingLock(window, "/shared_lock")();
          }},
         {WelcomeBar::tr("/exclusive_lock is a single node. Every waiter watches it, so all wake when it is "
                         "released, and one wins."),
          showingLock(window, "/exclusive_lock")},
         {WelcomeBar::tr(
             "Below the lock, Timeline shows who waited and who held. Messages shows each call to ZooKeeper.")}}};
}

GuidedWalk fiftyThreads(MainWindow& window)
{
    return {
        "walkFiftyThreads",
        WelcomeBar::tr("Run 50 threads"),
        {{WelcomeBar::tr("Fifty real threads now ask for one mutex, and each holds it for a second. The timeline "
                         "has a lane for each."),
          [&window] {
              window.showPage(MainWindow::Simulate);
              runScenario(window, "fifty-threads");
          }},
         {WelcomeBar::tr("This is the same queue, as ZooKeeper has it. Each thread watches only the one ahead."),
          showingLock(window, "/lock")},
         {WelcomeBar::tr(
              "Change the recipe or the load on the left, and press Restart. Select a client to crash it."),
          [&window] { window.showPage(MainWindow::Simulate); }}}};
}

GuidedWalk stuckLock(MainWindow& window)
{
    const auto getStuck = [&window] {
        {
            // The usual notice about keeping a rule would only distract here.
            auto& ensemble = window.workspace().ensemble();
            const QSignalBlocker quiet(ensemble);
            ensemble.changeRule("/jobs/billing",
                                [](analysis::PathSettings& rule) { rule.threshold = std::chrono::seconds(5); });
        }
        runScenario(window, "stuck-holder");
        showingLock(window, "/jobs/billing")();
    };
    const auto showProblems = [&window] {
        window.showPage(MainWindow::Monitor);
        window.workspace().navigation().show(View::Problems);
    };
    return {"walkStuckLock",
            WelcomeBar::tr("Free a stuck lock"),
            {{WelcomeBar::tr("One client has taken /jobs/billing and will never let go. After five seconds, it "
                             "is reported as a problem."),
              getStuck},
             {WelcomeBar::tr("Press Release on the card. A preview says what will be deleted and who holds next, "
                             "and nothing happens until you confirm."),
              showProblems},
             {WelcomeBar::tr("Once it is released, the queue moves again. On a real ensemble, stop the stuck "
                             "process too: it still believes that it holds."),
              showingLock(window, "/jobs/billing")}}};
}

GuidedWalk course(MainWindow& window)
{
    return {"walkCourse",
            WelcomeBar::tr("Start the course"),
            {{WelcomeBar::tr("Each lesson first plays a recipe. Press Watch it to begin."),
              [&window] {
                  window.showPage(MainWindow::Learn);
                  window.findChild<LearnPage*>()->classroom().open(0);
              }},
             {WelcomeBar::tr("Then you break a flawed recipe by choosing who moves, and mend its script. Check "
                             "tries every order of moves for you.")}}};
}

GuidedWalk connecting(MainWindow& window)
{
    return {
        "walkConnect",
        WelcomeBar::tr("Connect to an ensemble"),
        {{WelcomeBar::tr(
             "Lockscope finds the locks on your own servers by itself. It only reads, until you allow a change.")},
         {WelcomeBar::tr("Type your servers, such as zk1,zk2,zk3. Connecting ends the sandbox, and the File menu "
                         "starts it again."),
          [&window] {
              window.showPage(MainWindow::Monitor);
              (new ConnectDialog(window.workspace().ensemble(), &window))->open();
          }}}};
}

} // namespace

std::vector<GuidedWalk> guidedWalks(MainWindow& window)
{
    return {twoLocks(window), fiftyThreads(window), stuckLock(window), course(window), connecting(window)};
}

} // namespace lockscope::ui
