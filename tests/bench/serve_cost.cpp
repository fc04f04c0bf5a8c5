#include "bench/bench.h"
#include "support/web.h"

#include <random>
#include <thread>

namespace lockscope::bench {

using namespace std::chrono_literals;
using testing::Service;

namespace {

void awaitUp(const Service& service)
{
    if (!testing::eventually([&] { return service.value("lockscope_up") == 1; }, 180s))
        throw std::runtime_error("lockctl serve never came up.");
}

} // namespace

void scrapeCost(const sandbox::Sandbox& server)
{
    const Forest forest(server, 10'000);
    const auto route = testing::routeTo(server);
    const Service service({testing::text(forest.root())}, route->connectString());
    awaitUp(service);
    const auto requestsBefore = route->conditions().requests;
    std::vector<double> times;
    while (times.size() < 30) {
        const auto start = zk::Clock::now();
        if (service.metrics().isEmpty())
            throw std::runtime_error("A scrape failed.");
        times.push_back(millisecondsSince(start));
    }
    printRow({"Scrape, ms", "Requests to the ensemble"});
    printRow({spread(times), QString::number(route->conditions().requests - requestsBefore)});
}

void serveMemory(const sandbox::Sandbox& server)
{
    constexpr int locks = 300;
    Forest forest(server, locks);
    const auto perKey = forest.root() + "-per-key";
    zk::BlockingSession session({server.connectString(), 2min});
    session.call(zk::Request::create(perKey));
    const Service service({testing::text(forest.root()), testing::text(perKey), "--record",
                           testing::scratchFile("churn"), "--record-size", "2MB"},
                          server.connectString());
    awaitUp(service);
    std::mt19937 random(1);
    std::deque<std::string> keys;
    const auto start = zk::Clock::now();
    printRow({"Minute", "Resident memory that is not from files, MB"});
    for (int tick = 1; tick <= 60 * 60 * 5; ++tick) {
        const auto first = static_cast<int>(random() % (locks - 4));
        forest.advance({first, first + 1, first + 2, first + 3});
        // Some locks have a path that is used once.
        keys.push_back(perKey + "/key-" + std::to_string(tick));
        session.callAll({zk::Request::create(keys.back()),
                         zk::Request::create(keys.back() + "/lock", {}, zk::CreateMode::Ephemeral)});
        for (; keys.size() > 20; keys.pop_front())
            session.callAll({zk::Request::remove(keys.front() + "/lock"), zk::Request::remove(keys.front())});
        if (tick % 25 == 0 && service.metrics().isEmpty())
            throw std::runtime_error("A scrape failed.");
        if (tick == 300 || tick % 3000 == 0)
            printRow({QString::number(tick / 300),
                      QString::number(megabytesOf(service.process.processId(), "RssAnon"), 'f', 1)});
        std::this_thread::sleep_until(start + tick * 200ms);
    }
}

} // namespace lockscope::bench
