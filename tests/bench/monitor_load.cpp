#include "bench/bench.h"
#include "lockscope/monitor/monitor.h"
#include "support/testing.h"

#include <atomic>
#include <thread>

namespace lockscope::bench {

using namespace std::chrono_literals;

void monitorLoad(const sandbox::Sandbox& server)
{
    constexpr int contenders = 501;
    const auto contendersRoute = testing::routeTo(server);
    std::deque<Client> clients;
    while (std::ssize(clients) < contenders)
        clients.emplace_back(ClientOptions{contendersRoute->connectString(), 30s}).connect();
    std::atomic<int> turns = 0;
    std::vector<std::jthread> threads;
    for (auto& client : clients)
        threads.emplace_back([&, own = &client](const std::stop_token& stop) {
            for (Lock mutex(*own, {Recipe::Mutex, "/hot/lock"}); mutex.acquire(stop);)
                ++turns;
        });

    printRow({"Turns a second", "Turns a second as shown", "Requests added, %", "Bytes added, %"});
    const auto route = testing::routeTo(server);
    monitor::Monitor monitor({.session = {route->connectString(), 30s}, .roots = {"/hot"}});
    std::this_thread::sleep_for(5s);
    std::array<std::vector<double>, 4> columns;
    for (int run = 0; run < runs(5); ++run) {
        const std::array before{route->conditions(), contendersRoute->conditions()};
        const int turnsBefore = turns;
        std::this_thread::sleep_for(10s);
        const auto share = [&](std::uint64_t sandbox::Conditions::*count) {
            return 100.0 * static_cast<double>(route->conditions().*count - before[0].*count) /
                   static_cast<double>(contendersRoute->conditions().*count - before[1].*count);
        };
        columns[0].push_back((turns - turnsBefore) / 10.0);
        columns[1].push_back(monitor.snapshot()->lockAt("/hot/lock")->trend.turnsPerSecond(now()));
        columns[2].push_back(share(&sandbox::Conditions::requests));
        columns[3].push_back(share(&sandbox::Conditions::bytes));
    }
    printRow({spread(columns[0]), spread(columns[1]), spread(columns[2], 1), spread(columns[3], 1)});
    for (auto& thread : threads)
        thread.request_stop();
}

} // namespace lockscope::bench
