#include "bench/bench.h"
#include "lockscope/analysis/reports/overview.h"
#include "support/peer.h"
#include "support/testing.h"
#include "ui/look/theme.h"
#include "ui/monitor/monitor_page.h"
#include "ui/shell/main_window.h"
#include "ui/state/jobs/background.h"
#include "ui/views/queue_view.h"
#include "ui/views/row_view.h"
#include "ui/views/timeline_view.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QHeaderView>
#include <QProcess>
#include <QTimer>

#include <array>
#include <atomic>
#include <ctime>
#include <random>
#include <semaphore>
#include <set>
#include <thread>
#include <unistd.h>

namespace lockscope::bench {

using namespace std::chrono_literals;
using zk::Clock;

namespace {

void runEventsFor(std::chrono::milliseconds duration)
{
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

void tell(const QString& line)
{
    std::printf("%s\n", qUtf8Printable(line));
    std::fflush(stdout);
}

/// The longest time for which the GUI thread did not get to a timer that is due every millisecond.
class StallMeter {
public:
    StallMeter()
    {
        QObject::connect(&m_timer, &QTimer::timeout, [this] {
            longest = std::max(longest, millisecondsSince(std::exchange(m_last, Clock::now())));
        });
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.start(1);
    }

    double longest = 0;

private:
    QTimer m_timer;
    Clock::time_point m_last = Clock::now();
};

/// Changes one lock again and again, and notes when a bare watch hears of it and when a view has been painted
/// with it.
class Probe : public QObject {
public:
    /// `shown` gives the number of contenders that the view would paint now.
    Probe(const std::string& servers, std::string path, QAbstractScrollArea& view, std::function<int()> shown)
        : m_path(std::move(path)), m_shown(std::move(shown)), m_writer({servers, 60s})
    {
        view.viewport()->installEventFilter(this);
        m_executor.run([&] {
            m_watcher = zk::openSession(
                m_executor, {servers, 60s},
                {[](const auto&) {}, [this](const auto&) { heard.push_back(millisecondsSince(m_sent)); }});
        });
        m_thread = std::jthread([this](const std::stop_token& stop) { change(stop); });
    }

    void finish()
    {
        m_thread = {};
        m_executor.run([this] { m_watcher.reset(); });
    }

    std::vector<double> heard;
    std::vector<double> painted;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && m_shown() == m_awaited) {
            m_awaited = -1;
            // Posted, so that painting and flushing to the screen are counted.
            QTimer::singleShot(0, this, [this] {
                painted.push_back(millisecondsSince(m_sent));
                m_seen.release();
            });
        }
        return false;
    }

private:
    void change(const std::stop_token& stop)
    {
        std::minstd_rand random(1);
        for (std::string node; !stop.stop_requested();) {
            m_executor.post([this] {
                m_watcher->submit(zk::Request::getChildren(m_path, zk::Watch::Yes), [](zk::Reply&&) {});
            });
            std::this_thread::sleep_for(std::chrono::milliseconds(30 + random() % 40));
            m_sent = Clock::now();
            m_awaited = node.empty() ? 1 : 0;
            const auto reply = m_writer.call(
                node.empty() ? zk::Request::create(m_path + "/probe-W-", {}, zk::CreateMode::EphemeralSequential)
                             : zk::Request::remove(node));
            node = node.empty() ? reply.path : "";
            while (!m_seen.try_acquire_for(100ms) && !stop.stop_requested()) {
            }
        }
    }

    const std::string m_path;
    std::function<int()> m_shown;
    zk::BlockingSession m_writer;
    zk::Executor m_executor;
    std::unique_ptr<zk::Session> m_watcher;
    std::atomic<Clock::time_point> m_sent;
    std::atomic<int> m_awaited = -1;
    std::binary_semaphore m_seen{0};
    std::jthread m_thread;
};

/// The threshold makes all holds healthy or all stuck, so that no finding is about to come.
void measureQuiet(ui::MainWindow& window, Micros threshold, ui::View view)
{
    window.workspace().ensemble().setLongHold(threshold);
    window.workspace().navigation().show(view);
    runEventsFor(20s);
    tell("settled");
    const auto before = std::clock();
    runEventsFor(20s);
    tell(
        QString("load %1").arg(static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 20 * 100, 0, 'f', 2));
}

/// The longest stall, and the 99th percentile of the time until painted.
std::pair<double, double> measureTable(ui::MainWindow& window, const std::string& servers,
                                       const std::string& probed)
{
    auto& workspace = window.workspace();
    auto& table = *window.findChild<ui::RowView*>("overview");
    workspace.navigation().showFolder({});
    const StallMeter stalls;
    table.horizontalHeader()->setSortIndicator(static_cast<int>(analysis::OverviewColumn::Turns),
                                               Qt::AscendingOrder);
    // The probed lock changes most often, so it comes to the top of the table and is painted.
    Probe probe(servers, probed, table, [&] {
        const auto lock = workspace.snapshot()->lockAt(probed);
        return lock ? static_cast<int>(lock->contenders.size()) : 0;
    });
    runEventsFor(20s);
    probe.finish();
    return {stalls.longest, percentile(probe.painted, 0.99)};
}

void measureBusy(ui::MainWindow& window, const std::string& servers, const std::string& root)
{
    const auto probed = root + "/probe_lock";
    window.workspace().navigation().select(root + "/job-1");
    double longest = 0;
    {
        const StallMeter stalls;
        runEventsFor(10s);
        longest = stalls.longest;
    }
    window.workspace().navigation().select(probed);
    auto& queue = *window.findChild<ui::MonitorPage*>()->findChild<ui::QueueView*>();
    QString figures;
    {
        Probe probe(servers, probed, queue,
                    [&] { return queue.lock() ? static_cast<int>(queue.lock()->contenders.size()) : -2; });
        const StallMeter stalls;
        runEventsFor(10s);
        probe.finish();
        longest = std::max(longest, stalls.longest);
        figures = QString("%1 %2").arg(percentile(probe.painted, 0.99)).arg(percentile(probe.heard, 0.99));
    }
    const auto table = measureTable(window, servers, probed);
    tell(QString("busy %1 %2 %3 %4 %5")
             .arg(longest)
             .arg(megabytesOf(getpid(), "VmHWM"))
             .arg(figures)
             .arg(table.first)
             .arg(table.second));
}

/// Repeats a run during which a hypervisor took over 2% of the cores, because the meter cannot tell a thread that
/// is held back from one that is busy. The tenth try counts in any case, and every try is printed.
template <class Run>
QStringList undisturbed(const char* kind, Run run)
{
    for (int attempt = 1;; ++attempt) {
        const auto start = Clock::now();
        const auto before = stolenSeconds();
        auto figures = run();
        const auto percent = (stolenSeconds() - before) * 1000 / millisecondsSince(start) /
                             std::thread::hardware_concurrency() * 100;
        const bool counts = percent <= 2 || attempt == 10;
        std::fprintf(stderr, "%s, %.1f%% stolen, %s: %s\n", kind, percent, counts ? "counted" : "repeated",
                     qPrintable(figures.join(' ')));
        if (counts)
            return figures;
    }
}

std::unique_ptr<testing::Peer> startWindow(const char* mode, const std::string& servers, const std::string& root)
{
    return std::make_unique<testing::Peer>(testing::program("bench"),
                                           QStringList{mode, testing::text(servers), testing::text(root)});
}

/// The changes a second, and then the window's own figures.
QStringList churnUnderWindow(const std::string& servers, Forest& forest, int locks)
{
    const auto window = startWindow("busy-window", servers, forest.root());
    window->expect("loaded");
    const auto start = Clock::now();
    int changes = 0;
    // The lock that is shown moves twice a second, and the others at random.
    for (std::minstd_rand random(1); !window->hasSaid("busy") && Clock::now() < start + 2min; changes += 10) {
        std::set<int> moving{changes % 250 == 0 ? 1 : 2};
        while (moving.size() < 5)
            moving.insert(static_cast<int>(random() % static_cast<unsigned>(locks)));
        forest.advance({moving.begin(), moving.end()});
        std::this_thread::sleep_until(start + (changes + 10) * 2ms);
    }
    const QStringList rate{QString::number(changes / millisecondsSince(start) * 1000)};
    return rate + window->expect("busy").split(' ');
}

} // namespace

int watchInWindow(const std::string& servers, const std::string& root, bool quiet)
{
    const auto waitForServers = qScopeGuard([] { ui::backgroundPool().waitForDone(); });
    ui::MainWindow window;
    window.show();
    runEventsFor(1s);
    {
        const StallMeter stalls;
        const auto start = Clock::now();
        window.workspace().ensemble().connectTo({.servers = servers, .roots = {root}});
        while (window.workspace().snapshot()->link != analysis::Link::Live)
            runEventsFor(20ms);
        const auto loading = millisecondsSince(start);
        runEventsFor(1s);
        tell(QString("ready\nloaded %1 %2").arg(loading).arg(stalls.longest));
    }
    if (quiet) {
        measureQuiet(window, 24h, ui::View::Overview);
        measureQuiet(window, 1s, ui::View::Problems);
    } else {
        measureBusy(window, servers, root);
    }
    return 0;
}

void windowCost(const sandbox::Sandbox& server)
{
    printRow({"Locks", "Loading, ms", "Longest stall loading, ms", "Changes/s", "Longest stall, ms",
              "Peak memory, MB", "Painted, p99 ms", "Bare watch, p99 ms", "Table: longest stall, ms",
              "Table: painted, p99 ms", "Quiet, % of a core", "Quiet and all stuck, % of a core",
              "Quiet, requests"});
    for (const int locks : {10'000, 1000}) {
        Forest forest(server, locks);
        zk::BlockingSession({server.connectString()}).call(zk::Request::create(forest.root() + "/probe_lock"));
        // A long stall while loading is rare enough to hide from a few runs.
        std::vector<double> loadingTimes;
        std::vector<double> loadingStalls;
        for (int run = 0; run < runs(10); ++run) {
            const auto loaded = undisturbed("Load", [&] {
                return startWindow("quiet-window", server.connectString(), forest.root())
                    ->expect("loaded")
                    .split(' ');
            });
            loadingTimes.push_back(loaded[0].toDouble());
            loadingStalls.push_back(loaded[1].toDouble());
        }
        std::array<std::vector<double>, 10> columns;
        for (int run = 0; run < runs(5); ++run) {
            const auto busy =
                undisturbed("Busy", [&] { return churnUnderWindow(server.connectString(), forest, locks); });
            const auto route = testing::routeTo(server);
            const auto window = startWindow("quiet-window", route->connectString(), forest.root());
            window->expect("settled");
            const auto requestsBefore = route->conditions().requests;
            std::this_thread::sleep_for(19s);
            const auto requests = static_cast<double>(route->conditions().requests - requestsBefore);
            const std::array figures{busy[0].toDouble(),
                                     busy[1].toDouble(),
                                     busy[2].toDouble(),
                                     busy[3].toDouble(),
                                     busy[4].toDouble(),
                                     busy[5].toDouble(),
                                     busy[6].toDouble(),
                                     window->expect("load ").toDouble(),
                                     window->expect("load ").toDouble(),
                                     requests};
            for (std::size_t i = 0; i < columns.size(); ++i)
                columns[i].push_back(figures[i]);
        }
        QStringList cells{QString::number(locks), spread(loadingTimes, 0), spread(loadingStalls, 0)};
        for (const auto& column : columns)
            cells << spread(column, &column == &columns[7] || &column == &columns[8] ? 2 : 0);
        printRow(cells);
    }
}

void timelinePanning()
{
    ui::applyTheme(ui::Theme::Light);
    printRow({"Spans", "In view", "Frame, ms", "Frame, p99 ms"});
    for (const int spans : {100'000, 1'000'000}) {
        // Fifty clients take turns, and each turn is a wait and a hold.
        const auto timeline = std::make_shared<analysis::Timeline>(true, 2'000'000);
        auto at = now();
        using Kind = analysis::Activity::Kind;
        for (int turn = 0; turn < spans / 2; ++turn) {
            const auto client = "client-" + std::to_string(turn % 50);
            timeline->add({at, turn % 3 == 0 ? Kind::Write : Kind::Read, "/lock", client, turn % 50});
            timeline->add({at += 1ms, Kind::Wait, "/lock", client, turn % 50});
        }
        ui::TimelineView view;
        view.setTimeline(timeline, "/lock");
        view.setPresent(at);
        view.setFitLanes(true);
        view.resize(1400, 800);
        view.show();
        runEventsFor(500ms);
        for (const int share : {1, 10, 1000}) {
            view.setSpan(spans / 2 * 1ms / share);
            view.setFollowing(true);
            std::vector<double> frames;
            for (int frame = 0; frame < 200; ++frame) {
                const auto start = Clock::now();
                view.pan(frame % 40 < 20 ? -3 : 2);
                view.viewport()->repaint();
                frames.push_back(millisecondsSince(start));
                QCoreApplication::processEvents();
            }
            printRow({QString::number(spans), share == 1 ? "all" : QString("1/%1").arg(share), spread(frames, 1),
                      QString::number(percentile(frames, 0.99), 'f', 1)});
        }
    }
}

void demoMemory(std::chrono::minutes duration)
{
    QProcess window;
    window.start(testing::program("lockscope"), QStringList());
    // The kernel may drop pages of the program's files at any time, which would hide a leak in the total.
    printRow({"Minute", "Resident memory, MB", "Of that not from files, MB"});
    for (auto minute = 1min; minute <= duration; ++minute) {
        if (window.waitForFinished(60'000))
            throw std::runtime_error("The window has ended: " + window.readAllStandardError().toStdString());
        if (minute == 1min || minute % 10 == 0min)
            printRow({QString::number(minute.count()),
                      QString::number(megabytesOf(window.processId(), "VmRSS"), 'f', 1),
                      QString::number(megabytesOf(window.processId(), "RssAnon"), 'f', 1)});
    }
    window.terminate();
    window.waitForFinished();
}

} // namespace lockscope::bench
