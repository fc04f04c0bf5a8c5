#include "bench/bench.h"
#include "lockscope/locks/locks.h"
#include "support/peer.h"

#include <atomic>
#include <deque>
#include <thread>

namespace lockscope::bench {

using namespace std::chrono_literals;

namespace {

constexpr auto counted = 5s;

} // namespace

// This is the same loop as the peers'. The first three seconds are not counted.
double ourRate(const ClientOptions& options, int count, void (Lease::*release)())
{
    std::deque<Client> clients;
    while (std::ssize(clients) < count)
        clients.emplace_back(options).connect();
    const auto start = zk::Clock::now() + 3s;
    const auto end = start + counted;
    std::atomic<int> grants = 0;
    std::vector<std::jthread> threads;
    for (auto& client : clients)
        threads.emplace_back([&, own = &client] {
            Lock mutex(*own, {Recipe::Mutex, "/ours"});
            for (zk::Clock::time_point now; now < end;) {
                auto lease = mutex.acquire();
                now = zk::Clock::now();
                (lease.*release)();
                grants += now >= start && now < end;
            }
        });
    threads.clear();
    return grants / std::chrono::duration<double>(counted).count();
}

double rateOf(testing::Peer& peer, const char* path, int count)
{
    peer.send(QString("b bench %1 %2 %3").arg(path).arg(count).arg(counted.count()));
    return peer.expect("b rate").toDouble();
}

void mutexRates(const sandbox::Sandbox& server)
{
    const auto servers = server.connectString();
    const auto curator = testing::Peer::curator(servers);
    const auto kazoo = testing::Peer::kazoo(servers);
    for (const int count : {1, 50, 500, 1, 50, 500, 1, 50}) {
        rateOf(*curator, "/curator", count);
        ourRate({servers, 30s}, count, &Lease::release);
    }
    printRow({"Clients", "Curator", "`release()`", "Ratio", "`releaseInBackground()`", "Ratio", "kazoo"});
    for (const int count : {1, 50, 500}) {
        std::vector<double> waiting;
        std::vector<double> background;
        std::vector<double> theirs;
        std::vector<double> python;
        for (int run = 0; run < runs(7); ++run) {
            waiting.push_back(ourRate({servers, 30s}, count, &Lease::release));
            theirs.push_back(rateOf(*curator, "/curator", count));
            background.push_back(ourRate({servers, 30s}, count, &Lease::releaseInBackground));
            if (count == 50)
                python.push_back(rateOf(*kazoo, "/kazoo", count));
        }
        const auto ratio = [&](const std::vector<double>& ours) {
            return QString(QString::number(percentile(ours, 0.5) / percentile(theirs, 0.5), 'f', 2) + "×");
        };
        printRow({QString::number(count), spread(theirs), spread(waiting), ratio(waiting), spread(background),
                  ratio(background), python.empty() ? "" : spread(python)});
    }
}

} // namespace lockscope::bench
