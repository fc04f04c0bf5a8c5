#include "bench/bench.h"
#include "support/testing.h"

namespace lockscope::bench {

void cleanCost(const sandbox::Sandbox& server)
{
    constexpr int parents = 150'000;
    constexpr int perTransaction = 1000;
    zk::BlockingSession session({.servers = server.connectString(), .sessionTimeout = std::chrono::seconds(30)});
    session.call(zk::Request::create("/accounts"));
    for (int first = 0; first < parents; first += perTransaction) {
        std::vector<zk::Request> uses;
        for (int key = first; key < first + perTransaction; ++key) {
            const auto path = "/accounts/" + std::to_string(key);
            uses.insert(uses.end(), {zk::Request::create(path), zk::Request::create(path + "/lock"),
                                     zk::Request::remove(path + "/lock")});
        }
        session.call(zk::Request::multi(std::move(uses)));
    }
    qputenv("XDG_DATA_HOME", testing::scratchFile("data").toUtf8());
    const auto cost = costOf({testing::program("lockctl").toUtf8(), "clean", "/accounts", "--idle", "0", "--yes",
                              "--server", server.connectString().c_str()});
    const int left = session.call(zk::Request::exists("/accounts")).stat.numChildren;
    printRow({"Removed", "Seconds", "Peak memory, MB"});
    printRow({QString::number(parents - left), QString::number(cost.milliseconds / 1000, 'f', 0),
              QString::number(cost.megabytes, 'f', 0)});
}

} // namespace lockscope::bench
