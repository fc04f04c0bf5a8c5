#include "support/testing.h"

#include <QDir>
#include <QScopeGuard>
#include <future>
#include <list>
#include <zookeeper/zookeeper.h>

using namespace lockscope;
using namespace lockscope::testing;
using zk::Request;

namespace {

/// A connected session that owns one ephemeral node.
struct Owner {
    explicit Owner(const zk::SessionOptions& options)
    {
        std::promise<void> created;
        executor.run([&] {
            session = zk::openSession(executor, options,
                                      {[this](const zk::SessionEvent& event) {
                                           if (event.state == zk::SessionState::Expired)
                                               expired = true;
                                       },
                                       [](const zk::WatchEvent&) {}});
            session->submit(Request::create(node, {}, zk::CreateMode::Ephemeral),
                            [&](zk::Reply&&) { created.set_value(); });
        });
        created.get_future().wait();
    }
    ~Owner() { close(); }

    void close()
    {
        executor.run([this] { session.reset(); });
    }

    /// Each round brings two replies and a watch event.
    void startTraffic()
    {
        for (int round = 0; round < 20; ++round) {
            session->submit(Request::exists(node, zk::Watch::Yes), [](zk::Reply&&) {});
            session->submit(Request::setData(node, "x"), [](zk::Reply&&) {});
        }
    }
    void closeAmidTraffic()
    {
        executor.run([this] {
            startTraffic();
            session.reset();
        });
    }

    const std::string node = freshPath();
    std::atomic<bool> expired = false;
    zk::Executor executor;
    std::unique_ptr<zk::Session> session;
};

qsizetype entriesIn(const char* folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::System).size();
}

} // namespace

/// What the C client would leak here is for the address sanitizer to find, as the suite ends.
class ClosingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(exists("/"));
        routeTo();
        m_descriptors = entriesIn("/proc/self/fd");
        m_threads = entriesIn("/proc/self/task");
    }
    /// No test starts while a session of the one before is still closing.
    void cleanup()
    {
        EVENTUALLY(entriesIn("/proc/self/fd") <= m_descriptors && entriesIn("/proc/self/task") <= m_threads);
    }

    void endsTheSessionAmidRepliesAndEvents()
    {
        auto options = direct();
        options.sessionTimeout = 60s;
        for (int round = 0; round < 200; ++round) {
            Owner owner(options);
            QVERIFY(exists(owner.node));
            owner.closeAmidTraffic();
            QVERIFY(eventually([&] { return !exists(owner.node); }, 20s));
        }
    }

    void refusesATransactionThatComesBeforeTheNewsOfAnExpiry()
    {
        const auto route = routeTo();
        std::atomic<bool> wasRefused = false;
        std::atomic<bool> hasClientEnded = false;
        Owner owner({.servers = route->connectString(), .sessionTimeout = shortSession});
        const auto threads = entriesIn("/proc/self/task");
        owner.executor.post([&] {
            hasClientEnded.wait(false);
            owner.session->submit(Request::multi({Request::remove(owner.node)}),
                                  [&](zk::Reply&& reply) { wasRefused = !reply.ok(); });
        });
        route->refuse();
        const bool hasExpired = eventually([&] { return !exists(owner.node); });
        route->heal();
        // The C client's network thread ends when it learns of the expiry.
        const bool hasLearned = eventually([&] { return entriesIn("/proc/self/task") < threads; });
        hasClientEnded = true;
        hasClientEnded.notify_one();
        QVERIFY(hasExpired && hasLearned);
        EVENTUALLY(wasRefused.load());
    }

    void closesAsTheConnectionBreaks()
    {
        const auto route = routeTo();
        std::vector<std::string> nodes;
        for (int round = 0; round < 100; ++round) {
            Owner owner({.servers = route->connectString(), .sessionTimeout = shortSession});
            nodes.push_back(owner.node);
            route->refuse();
            owner.closeAmidTraffic();
            route->heal();
        }
        EVENTUALLY(std::ranges::none_of(nodes, exists));
    }

    void tellsTheServerThroughASilentLink()
    {
        const auto route = routeTo();
        Owner owner({.servers = route->connectString(), .sessionTimeout = 60s});
        route->cut();
        owner.close();
        QVERIFY(exists(owner.node));
        route->heal();
        QVERIFY(eventually([&] { return !exists(owner.node); }, 20s));
    }

    void tellsTheServerThroughASlowLink()
    {
        const auto route = routeTo();
        Owner owner({.servers = route->connectString(), .sessionTimeout = 60s});
        route->setLatency(300ms);
        owner.close();
        QVERIFY(eventually([&] { return !exists(owner.node); }, 20s));
    }

    void givesUpOnRepliesThatNeverCome()
    {
        const auto route = routeTo();
        Owner owner({.servers = route->connectString(), .sessionTimeout = shortSession});
        route->cut();
        owner.closeAmidTraffic();
        EVENTUALLY(!exists(owner.node));
    }

    void leavesNoSessionWhenClosedAsItConnects()
    {
        EVENTUALLY(serverFigure("zk_global_sessions") == 1);
        const zk::SessionOptions options{.servers = direct().servers, .sessionTimeout = 60s};
        zk::Executor executor;
        for (int round = 0; round < 200; ++round) {
            std::unique_ptr<zk::Session> session;
            executor.run([&] { session = zk::openSession(executor, options, {[](auto&) {}, [](auto&) {}}); });
            // Not a wait: it moves the close through the handshake.
            std::this_thread::sleep_for(round * 10us);
            executor.run([&] { session.reset(); });
        }
        QVERIFY(eventually([] { return serverFigure("zk_global_sessions") == 1; }, 20s));
    }

    void closesWhatTheServerHasExpired()
    {
        const auto route = routeTo();
        std::list<Owner> owners;
        for (int count = 0; count < 20; ++count)
            owners.emplace_back(
                zk::SessionOptions{.servers = route->connectString(), .sessionTimeout = shortSession});
        route->refuse();
        EVENTUALLY(std::ranges::none_of(owners, exists, &Owner::node));
        route->heal();
        EVENTUALLY(std::ranges::all_of(owners, [](const Owner& owner) { return owner.expired.load(); }));
    }

    void aCompletionMayEndItsOwnSession()
    {
        auto options = direct();
        options.sessionTimeout = 60s;
        for (int round = 0; round < 20; ++round) {
            Owner owner(options);
            owner.executor.run([&] {
                owner.session->submit(Request::sync("/"), [&](zk::Reply&&) {
                    owner.startTraffic();
                    owner.session.reset();
                });
            });
            QVERIFY(eventually([&] { return !exists(owner.node); }, 20s));
        }
    }

    void closesWhileTheApplicationLogsAtDebugLevel()
    {
        const auto log = scratchFile("client.log");
        // Never closed: the suite's other session may be in the middle of a line.
        zoo_set_log_stream(std::fopen(qPrintable(log), "w"));
        m_descriptors += 1;
        zoo_set_debug_level(ZOO_LOG_LEVEL_DEBUG);
        const auto quiet = qScopeGuard([] { zoo_set_debug_level(static_cast<ZooLogLevel>(0)); });
        Owner owner({.servers = direct().servers, .sessionTimeout = 60s});
        owner.close();
        QVERIFY(eventually([&] { return !exists(owner.node); }, 20s));
        QVERIFY(contentOf(log).contains("completion thread terminated"));
    }

private:
    qsizetype m_descriptors = 0;
    qsizetype m_threads = 0;
};

LOCKSCOPE_SUITE(ClosingTest)
#include "closing_test.moc"
