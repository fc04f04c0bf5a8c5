#include "bench/bench.h"
#include "support/night.h"

#include <QJsonDocument>

namespace lockscope::bench {

using namespace std::chrono_literals;
using testing::Night;

namespace {

void createMany(zk::BlockingSession& session, const std::string& folder, int count, bool asUsedParents)
{
    testing::create(folder, {}, zk::CreateMode::Persistent, session);
    for (int first = 0; first < count; first += 1000) {
        std::vector<zk::Request> parts;
        for (int i = first; i < first + 1000; ++i) {
            const auto path = folder + "/key-" + std::to_string(i);
            parts.push_back(zk::Request::create(path, asUsedParents ? "" : "some setting"));
            if (asUsedParents)
                parts.insert(parts.end(), {zk::Request::create(path + "/a"), zk::Request::remove(path + "/a")});
        }
        session.call(zk::Request::multi(std::move(parts)));
    }
}

QString secondsText(Micros duration)
{
    return QString::number(std::chrono::duration<double>(duration).count(), 'f', 1);
}

} // namespace

void wholeEnsembleCost(const sandbox::Sandbox& server)
{
    zk::BlockingSession session({server.connectString(), 2min});
    createMany(session, "/locks", 150'000, true);
    for (const auto* owner : {"hung", "waiter"})
        session.call(zk::Request::create(std::string("/locks/key-77777/") + owner + "-W-", {},
                                         zk::CreateMode::EphemeralSequential));
    printRow({"Until `serve` reports the lock, ms", "Peak memory, MB", "Watches"});
    std::array<std::vector<double>, 3> columns;
    for (int run = -1; run < runs(5); ++run) {
        const auto start = zk::Clock::now();
        const testing::Service service({"--long-hold", "1s"}, server.connectString());
        if (!testing::eventually([&] { return service.metrics().contains(R"(owner="hung")"); }, 180s))
            throw std::runtime_error("The stuck lock was never reported.");
        if (run < 0)
            continue;
        columns[0].push_back(millisecondsSince(start));
        columns[1].push_back(megabytesOf(service.process.processId(), "VmHWM"));
        columns[2].push_back(static_cast<double>(testing::serverFigure("zk_watch_count", server)));
    }
    printRow({spread(columns[0]), spread(columns[1]), spread(columns[2])});

    printRow({"Nodes that are no locks", "`status`, ms", "Peak memory, MB"});
    for (const int folders : {10, 100}) {
        const auto root = "/settings-" + std::to_string(folders);
        for (int folder = 0; folder < folders; ++folder)
            createMany(session, root + '/' + std::to_string(folder), 10'000, false);
        std::vector<double> times;
        std::vector<double> memory;
        while (std::ssize(times) < runs(3)) {
            const auto cost = costOf({testing::program("lockctl").toUtf8(), "status", "--json", "--server",
                                      server.connectString().c_str(), root.c_str()});
            times.push_back(cost.milliseconds);
            memory.push_back(cost.megabytes);
        }
        printRow({QString::number(folders * 10'000), spread(times), spread(memory)});
    }
}

void companysNight()
{
    using Trouble = Night::Trouble;
    Night night({.hostsOfEachLibrary = 5, .threshold = 60s, .scrapeInterval = 15s});
    night.pass(10min);
    night.killLeader();
    night.pass(10min);
    printRow({"Healthy for 20 minutes", "Findings: " + night.findingsSeen().join(", "),
              "Problems: " + night.problemsSeen().join(", "), "Pages: " + night.pages().join(", "),
              "Series: " + QString::number(night.series())});
    printRow({"Trouble", "Problem after, s", "Page after, s", "Problems then", "Ended after mending, s"});
    for (const auto& [trouble, name] :
         {std::pair(Trouble::HungHost, "A hung host"), std::pair(Trouble::Deadlock, "A deadlock"),
          std::pair(Trouble::StarvedWriter, "A starved writer"),
          std::pair(Trouble::StalledLeader, "A stalled leader")}) {
        const auto pages = night.pages().size();
        const auto start = now();
        night.begin(trouble);
        night.passUntil([&] { return !night.problems().isEmpty(); });
        const auto raisedAfter = now() - start;
        // The others elect a new leader by themselves, perhaps between two scrapes.
        const bool isShort = trouble == Trouble::StalledLeader;
        QStringList messages;
        night.passUntil([&] {
            if (!night.problems().isEmpty())
                messages.clear();
            for (const auto& problem : night.problems())
                messages << problem.toObject()["message"].toString();
            return isShort ? now() > start + 14s : night.pages().size() > pages;
        });
        const auto pagedAfter = isShort ? QString() : secondsText(now() - start);
        const auto endedAfter = night.mend(trouble);
        printRow({name, secondsText(raisedAfter), pagedAfter, messages.join(' '), secondsText(endedAfter)});
    }
    night.pass(30s);
    printRow({"In all", "Problems: " + night.problemsSeen().join(", "), "Pages: " + night.pages().join(", "),
              "In the files: " + night.problemsInFiles().join(", ")});
}

} // namespace lockscope::bench
