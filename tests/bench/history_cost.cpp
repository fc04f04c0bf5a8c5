#include "bench/bench.h"
#include "lockscope/analysis/contention/profile.h"
#include "lockscope/base/text.h"
#include "lockscope/history/recording/recorder.h"
#include "lockscope/history/replay.h"
#include "support/churn.h"
#include "support/log_writer.h"
#include "support/testing.h"

#include <QUuid>

#include <random>

namespace lockscope::bench {

using namespace std::chrono_literals;

namespace {

/// 300 Curator mutexes with up to ten contenders each. The server would begin a new file every 100,000 entries.
QString writeLog(const QString& name, int entries, int entriesPerFile)
{
    testing::LogWriter log(testing::scratchFile(name));
    std::vector<std::deque<std::pair<zk::SessionId, std::string>>> queues(300);
    for (std::mt19937 random(1); log.zxid < entries;) {
        const auto lock = random() % queues.size();
        auto& queue = queues[lock];
        if (random() % 10 < queue.size()) {
            log.remove(queue.front().first, queue.front().second);
            queue.pop_front();
        } else {
            const auto client = random() % 50;
            const auto id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
            queue.emplace_back(client + 1,
                               log.create(client + 1, "/jobs/job-" + std::to_string(lock) + "/_c_" + id + "-lock-",
                                          "10.0.3." + std::to_string(client)));
        }
        if (log.zxid % entriesPerFile == 0 && log.zxid < entries)
            log.roll();
    }
    return log.close();
}

/// Returns the median time.
double printCost(const QString& title, const QByteArrayList& words, int count)
{
    std::vector<double> times;
    double megabytes = 0;
    for (int run = 0; run < count; ++run) {
        const auto cost = costOf(words);
        times.push_back(cost.milliseconds);
        megabytes = std::max(megabytes, cost.megabytes);
    }
    printRow({title, spread(times), QString::number(megabytes, 'f', 0)});
    return percentile(times, 0.5);
}

QByteArrayList historyOf(const QString& source, const QByteArrayList& more = {})
{
    return QByteArrayList{testing::program("lockctl").toUtf8(), "history", "--json", source.toUtf8()} + more;
}

void printSeeks(const QString& title, const QString& source)
{
    const auto started = zk::Clock::now();
    history::Replay replay(source);
    printRow({title + ": loading for the window", QString::number(millisecondsSince(started), 'f', 0),
              QString::number(megabytesOf(QCoreApplication::applicationPid(), "VmHWM"), 'f', 0)});
    std::vector<double> times;
    for (std::mt19937 random(1); times.size() < 100;) {
        const auto start = zk::Clock::now();
        replay.snapshotAt(replay.begin() + (replay.end() - replay.begin()) * (random() % 1000) / 1000);
        times.push_back(millisecondsSince(start));
    }
    printRow({title + ": a random moment", spread(times), ""});
    times.clear();
    for (const int percent : {0, 10, 50, 90, 99}) {
        const auto start = zk::Clock::now();
        withFamiliesSummed(profileOf(replay.contention(),
                                     {replay.begin() + (replay.end() - replay.begin()) * percent / 100}, {}, 120));
        times.push_back(millisecondsSince(start));
    }
    printRow({title + ": the contention of a period", spread(times), ""});
}

} // namespace

void historyCost()
{
    const auto million = writeLog("million", 1'000'000, 1'000'000);
    const auto installation = sandbox::findInstallation();
    printRow({"", "ms", "MB"});
    const auto theirs = printCost("`TxnLogToolkit`",
                                  {installation.java.toUtf8(), "-cp", installation.classPath.toUtf8(),
                                   "org.apache.zookeeper.server.persistence.TxnLogToolkit", "--dump",
                                   million.toUtf8() + "/version-2/log.1"},
                                  runs(3));
    const auto ours = printCost("`history`", historyOf(million), runs(5));
    printRow({"Ratio", QString::number(theirs / ours, 'f', 1) + "×", ""});
    const auto contentionOf = [](const QString& source) {
        auto words = historyOf(source);
        words[1] = "contention";
        return words;
    };
    printCost("`contention`", contentionOf(million), runs(5));
    // The two take turns, because a shared host's speed drifts by more than their difference.
    std::vector<double> ratios;
    for (int run = 0; run < runs(9); ++run)
        ratios.push_back(costOf(contentionOf(million)).milliseconds / costOf(historyOf(million)).milliseconds);
    printRow({"Against `history`", spread(ratios, 2), ""});
    printCost("`history`, one lock", historyOf(million, {"/jobs/job-7"}), runs(3));
    printCost("`history --turns`", historyOf(million, {"--turns"}), 1);
    const auto tenMillion = writeLog("ten-million", 10'000'000, 100'000);
    printCost("`history`, 10,000,000 entries", historyOf(tenMillion), 1);
    printCost("`contention`, 10,000,000 entries", contentionOf(tenMillion), 1);
    printSeeks("1,000,000 entries", million);
}

void recordingCost()
{
    constexpr int turnsPerSecond = 12;
    const auto folder = testing::scratchFile("week");
    const auto start = now();
    {
        history::Recorder rolling(folder, {}, {.age = std::chrono::days(30)});
        testing::Churn churn(300, start);
        churn.begin(rolling);
        for (auto second = 0s; second < std::chrono::days(7); ++second) {
            churn.run(1s, turnsPerSecond);
        }
    }
    double bytes = 0;
    for (const auto& file : QDir(folder).entryInfoList(QDir::Files))
        bytes += static_cast<double>(file.size());
    printRow({"MB a day", QString::number(bytes / 7 / 1e6, 'f', 0), ""});
    printCost("A week: `history`", historyOf(folder), 1);
    std::vector<double> times;
    for (const auto ago : {0h, 30h, 75h, 120h, 167h}) {
        const auto started = zk::Clock::now();
        const history::Replay excerpt({folder, {}, history::Excerpt{start + std::chrono::days(7) - ago}}, {});
        times.push_back(millisecondsSince(started));
    }
    printRow({"An excerpt: loading for the window", spread(times), ""});
    printSeeks("A week", folder);
}

} // namespace lockscope::bench
