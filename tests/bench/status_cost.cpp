#include "bench/bench.h"
#include "support/testing.h"

#include <QByteArrayList>
#include <QDir>

#include <semaphore>
#include <unistd.h>
#include <zookeeper/zookeeper.h>

namespace lockscope::bench {

namespace {

constexpr int pipeline = 1000;
std::counting_semaphore<> room(pipeline);

/// The processor time that the server's process has used so far.
double serverMilliseconds(const sandbox::Sandbox& server)
{
    const auto folder = QFileInfo(server.dataFolder(0)).path().toUtf8();
    for (const auto& process : QDir("/proc").entryList({"[0-9]*"})) {
        const auto command = testing::contentOf("/proc/" + process + "/cmdline");
        if (!command.contains(folder) || !command.split('\0').front().endsWith("java"))
            continue;
        const auto fields = testing::contentOf("/proc/" + process + "/stat").split(' ');
        return (fields.at(13).toDouble() + fields.at(14).toDouble()) * 1000 /
               static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    throw std::runtime_error("The server's process was not found.");
}

void drain()
{
    for (int i = 0; i < pipeline; ++i)
        room.acquire();
    room.release(pipeline);
}

} // namespace

/// Nothing but the C client: it lists every lock and reads every node, and keeps only the names.
int readBare(const std::string& servers, const std::string& root)
{
    zoo_set_debug_level(static_cast<ZooLogLevel>(0));
    auto* handle = zookeeper_init(servers.c_str(), nullptr, 30'000, nullptr, nullptr, 0);
    zoo_set_servers_resolution_delay(handle, -1);
    static std::vector<std::string> found;
    std::vector<std::string> level{root};
    for (int depth = 0; depth < 2; ++depth) {
        for (const auto& path : level) {
            room.acquire();
            zoo_aget_children(
                handle, path.c_str(), 0,
                [](int status, const String_vector* names, const void* parent) {
                    for (int i = 0; status == ZOK && i < names->count; ++i)
                        found.push_back(*static_cast<const std::string*>(parent) + '/' + names->data[i]);
                    room.release();
                },
                &path);
        }
        drain();
        level = std::exchange(found, {});
    }
    for (const auto& path : level) {
        room.acquire();
        zoo_aget(
            handle, path.c_str(), 0, [](int, const char*, int, const Stat*, const void*) { room.release(); },
            nullptr);
    }
    drain();
    zookeeper_close(handle);
    return level.empty();
}

double timeOfStatus(const std::string& servers, const std::string& root, const QByteArrayList& flags)
{
    return costOf(QByteArrayList{testing::program("lockctl").toUtf8(), "status", "--json", "--server",
                                 servers.c_str(), root.c_str()} +
                  flags)
        .milliseconds;
}

void statusCost(const sandbox::Sandbox& server)
{
    const auto servers = QByteArray::fromStdString(server.connectString());
    printRow({"Locks", "Contenders", "`status --json`, ms", "Bare reads, ms", "Ratio", "Peak memory, MB",
              "Ratio of the server's CPU"});
    for (const int locks : {1000, 10'000}) {
        const Forest forest(server, locks);
        const auto root = QByteArray::fromStdString(forest.root());
        std::vector<double> ours;
        std::vector<double> bare;
        std::vector<double> memory;
        std::vector<double> serverShares;
        for (int run = -2; run < runs(5); ++run) {
            const auto serverAtStart = serverMilliseconds(server);
            const auto status =
                costOf({testing::program("lockctl").toUtf8(), "status", "--json", "--server", servers, root});
            const auto serverBetween = serverMilliseconds(server);
            const auto reads = costOf({testing::program("bench").toUtf8(), "read-bare", servers, root});
            if (run >= 0) {
                ours.push_back(status.milliseconds);
                memory.push_back(status.megabytes);
                bare.push_back(reads.milliseconds);
                serverShares.push_back((serverBetween - serverAtStart) /
                                       (serverMilliseconds(server) - serverBetween));
            }
        }
        printRow({QString::number(locks), QString::number(locks * Forest::queueLength), spread(ours), spread(bare),
                  QString::number(percentile(ours, 0.5) / percentile(bare, 0.5), 'f', 2) + "×", spread(memory),
                  spread(serverShares, 2)});
    }
}

} // namespace lockscope::bench
