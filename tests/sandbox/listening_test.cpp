#include "lockscope/analysis/talk/heard_lock.h"
#include "lockscope/analysis/talk/speaker_names.h"
#include "lockscope/analysis/talk/transcript.h"
#include "lockscope/base/pause.h"
#include "lockscope/monitor/monitor.h"
#include "lockscope/sandbox/calls.h"
#include "lockscope/sandbox/wiretap.h"
#include "lockscope/zk/transport/dial.h"
#include "support/peer.h"
#include "support/testing.h"

#include <random>

using namespace lockscope;
using namespace lockscope::testing;
namespace talk = analysis::talk;

class ListeningTest : public QObject {
    Q_OBJECT

    using WatchKind = talk::Watching::Kind;

    [[nodiscard]] zk::SessionOptions throughDoor() const { return {.servers = m_door->connectString()}; }

    talk::HeardLock heard(const std::string& path)
    {
        const auto lock = m_monitor->snapshot()->lockAt(path);
        if (!lock)
            return {std::make_shared<analysis::LockView>()};
        return m_wiretap->read(
            [&](const talk::Speakers& speakers) { return m_reader.read(lock, speakers, now()); });
    }

    std::ptrdiff_t countOf(const std::string& path, WatchKind kind)
    {
        return std::ranges::count(heard(path).watching, kind, &talk::Watching::kind);
    }

    [[nodiscard]] QByteArray transcript(const talk::Filter& filter = {}) const
    {
        const auto messages = filter.latest(m_wiretap->messagesAfter(0), sandbox::Wiretap::maxMessages);
        talk::SpeakerNames names;
        m_wiretap->read([&](const talk::Speakers& speakers) { names.learn(speakers); });
        const auto snapshot = m_monitor->snapshot();
        for (const auto& lock : snapshot->locks)
            names.learn(*lock);
        return toCsv(conversationBySession(messages, filter.lock,
                                           [&](zk::SessionId session) { return names.of(session); }));
    }

    std::shared_ptr<sandbox::Wiretap> m_wiretap;
    std::unique_ptr<sandbox::Route> m_door;
    std::unique_ptr<monitor::Monitor> m_monitor;
    talk::WatchReader m_reader;

private Q_SLOTS:
    void initTestCase()
    {
        useDefaultSettings();
        m_monitor =
            std::make_unique<monitor::Monitor>(monitor::MonitorOptions{.session = direct(), .roots = {"/"}});
    }

    void init()
    {
        m_wiretap = std::make_shared<sandbox::Wiretap>();
        m_door = std::make_unique<sandbox::Route>(std::make_shared<sandbox::FaultProxy>(),
                                                  std::vector{server()->endpoint(0)},
                                                  sandbox::RouteOptions{.wiretap = m_wiretap});
    }

    void healthyClientsAreNeverMarked()
    {
        const auto kazoo = Peer::kazoo(m_door->connectString());
        const auto curator = Peer::curator(m_door->connectString());
        kazoo->send("a work 12 mutex /busy/kazoo 100 10");
        curator->send("b work 30 mutex /busy/curator 50 10");
        curator->send("c work 6 read /busy/table 150 10");
        curator->send("d work 6 write /busy/table 150 10");
        const std::vector<std::string> paths{"/busy/kazoo", "/busy/curator", "/busy/table"};
        for (const auto& path : paths)
            EVENTUALLY(countOf(path, WatchKind::Right) > 5);
        QStringList remarks;
        const auto end = m_wiretap->latestNumber() + 1500;
        EVENTUALLY([&] {
            for (const auto& path : paths)
                remarks << heard(path).remarks();
            return m_wiretap->latestNumber() > end;
        }());
        QCOMPARE(remarks, QStringList());
    }

    void aWaiterWithAWrongWatchIsMarked()
    {
        const std::string path = "/odd/lock";
        std::deque<zk::BlockingSession> sessions;
        std::vector<std::string> nodes;
        for (int i = 0; i < 5; ++i)
            nodes.push_back(create(path + "/lock-", {}, zk::CreateMode::EphemeralSequential,
                                   sessions.emplace_back(throughDoor())));
        create(path + "/lock-", {}, zk::CreateMode::EphemeralSequential);
        sessions[1].call(zk::Request::exists(nodes[0], zk::Watch::Yes));
        sessions[2].call(zk::Request::getData(nodes[0], zk::Watch::Yes));
        sessions[3].call(zk::Request::getChildren(path, zk::Watch::Yes));
        const std::vector<talk::Watching> expected{{},
                                                   {WatchKind::Right, 0},
                                                   {WatchKind::WrongNode, 0},
                                                   {WatchKind::Parent},
                                                   {WatchKind::Nothing},
                                                   {WatchKind::Assumed}};
        EVENTUALLY(heard(path).watching == expected);
        QCOMPARE(heard(path).remarks().size(), 3);

        // The client sets its watches again on a new connection.
        m_door->reset();
        EVENTUALLY(transcript().count("connects again") == 5 && transcript().count("setWatches") >= 3 &&
                   heard(path).watching == expected);
    }

    void theWaitersOfASingleNodeAppearAndAllWake()
    {
        const std::string path = "/exclusive_lock";
        std::deque<Client> clients;
        std::deque<Lock> locks;
        for (int i = 0; i < 4; ++i)
            locks.emplace_back(clients.emplace_back(ClientOptions{.servers = m_door->connectString()}),
                               LockSpec{Recipe::Exclusive, path});
        std::optional lease = locks[0].acquire();
        std::vector<std::jthread> waiters;
        for (std::size_t i = 1; i < locks.size(); ++i)
            waiters.emplace_back([&, i](const std::stop_token& stop) {
                const auto own = locks[i].acquireWith({.stop = stop, .label = "web-" + std::to_string(i)});
                pauseFor(10min, stop);
            });
        EVENTUALLY(countOf(path, WatchKind::Right) == 3);
        QCOMPARE(heard(path).lock->summary(), "Single node · 1 holding · 3 waiting");
        QVERIFY(heard(path).lock->at(1).displayName().startsWith("web-"));

        lease.reset();
        EVENTUALLY(heard(path).lock->holding == 1 && heard(path).lock->at(0).displayName().startsWith("web-") &&
                   heard(path).lock->waiting == 2 && countOf(path, WatchKind::Right) == 2);
        QVERIFY(transcript({path}).count("NodeChildrenChanged(/exclusive_lock)") >= 3);
        waiters.clear();
        EVENTUALLY(heard(path).lock->contenders.empty());
    }

    void aWatchThatFiredWhileItsClientWasAwayIsGone()
    {
        const auto node = create("/away/lock", {}, zk::CreateMode::Ephemeral);
        zk::BlockingSession waiter(throughDoor());
        waiter.call(zk::Request::exists(node, zk::Watch::Yes));
        m_door->refuse();
        arranger().call(zk::Request::remove(node));
        m_door->heal();
        EVENTUALLY(transcript().contains("NodeDeleted") && waiter.call(zk::Request::sync("/")).ok());
        m_wiretap->read([&](const talk::Speakers& speakers) {
            for (const auto& watch : speakers.at(waiter.status().id).watches)
                QVERIFY(!watch.second.isSet());
        });
    }

    void theChartShowsFailuresAndNeverCredentialsOrData()
    {
        auto options = throughDoor();
        options.digest = "alice:open-sesame";
        zk::BlockingSession session(options);
        zk::BlockingSession anonymous(throughDoor());
        anonymous.call(zk::Request::create("/no/parent/lock-", "top-secret", zk::CreateMode::EphemeralSequential));
        anonymous.call(zk::Request::create("/settings", "top-secret"));
        session.call(zk::Request::getData("/settings"));
        anonymous.call(zk::Request::exists("/missing"));
        anonymous.call(zk::Request::multi({zk::Request::create("/fine"), zk::Request::remove("/missing")}));
        create("/services/db", "postgres://alice:secret@db", zk::CreateMode::Ephemeral, anonymous);
        const auto all = transcript();
        QVERIFY2(all.contains("addAuth()") && all.contains("getData(/settings)"), all);
        QVERIFY(!all.contains("sesame") && !all.contains("alice") && !all.contains("secret"));
        for (const auto& message : m_wiretap->messagesAfter(0))
            QVERIFY(message->request.data.empty() && message->reply.data.empty() && message->request.acl.empty());
        const auto failures = transcript({.onlyFailures = true});
        QVERIFY2(failures.contains("create(/no/parent/lock-, ephemeral, sequential)") &&
                     failures.contains("the parent is missing") &&
                     failures.contains("multi(create(/fine, persistent), delete(/missing))") &&
                     !failures.contains("exists"),
                 failures);
        QVERIFY(!transcript({"/settings"}).contains("/missing"));
    }

    void theHistoryIsBounded()
    {
        zk::BlockingSession session(throughDoor());
        // Behind all the requests at once, a slow host's first reply would come after the client had given up.
        constexpr std::size_t batch = 100;
        for (std::size_t sent = 0; sent < sandbox::Wiretap::maxMessages; sent += batch)
            session.callAll(std::vector(batch, zk::Request::exists("/")));
        QVERIFY(m_wiretap->latestNumber() > sandbox::Wiretap::maxMessages);
        QCOMPARE(m_wiretap->messagesAfter(0).size(), sandbox::Wiretap::maxMessages);
        QCOMPARE(m_wiretap->messagesAfter(m_wiretap->latestNumber() - 1).size(), 1);
    }

    void aFaultStrikesOneSession()
    {
        zk::BlockingSession victim(throughDoor());
        zk::BlockingSession bystander(throughDoor());
        const auto id = victim.status().id;
        const auto node = create("/victim", {}, zk::CreateMode::Ephemeral, victim);
        m_door->loseReply({{zk::Op::Create}}, id);
        QVERIFY(bystander.call(zk::Request::create("/bystander")).ok());
        QCOMPARE(victim.call(zk::Request::create("/made")).code, zk::Code::ConnectionLoss);
        QVERIFY(exists("/made") && transcript().contains("the reply to create(/made, persistent) is lost"));
        EVENTUALLY(victim.call(zk::Request::exists(node)).ok());

        m_door->cut(id);
        std::jthread caller([&] { victim.call(zk::Request::create("/after-the-cut")); });
        QVERIFY(bystander.call(zk::Request::setData("/bystander", "x")).ok() && !exists("/after-the-cut"));
        m_door->heal(id);
        EVENTUALLY(exists("/after-the-cut"));

        m_door->endSession(id);
        QVERIFY(!exists(node));
        EVENTUALLY(transcript().contains("session expired"));
        QVERIFY(bystander.call(zk::Request::exists("/")).ok());
    }

    void aFourLetterWordPasses()
    {
        QVERIFY(text(zk::askFourLetters(m_door->entrances().front(), {}, "srvr")).contains("standalone"));
    }

    void anyBytesCanBeReadAsARequest()
    {
        std::mt19937 random(1);
        int unreadable = 0;
        for (int round = 0; round < 20'000; ++round) {
            std::string bytes(random() % 60, 0);
            for (auto& byte : bytes)
                byte = static_cast<char>(random() % 4 == 0 ? random() % 16 : 0);
            const auto message = sandbox::readRequest(static_cast<int>(random() % 110), zk::JuteView(bytes));
            unreadable += describe(message, {}).startsWith("unreadable");
        }
        QVERIFY(unreadable > 0 && unreadable < 20'000);
    }

    void cleanupTestCase()
    {
        m_door.reset();
        m_monitor.reset();
    }
};

LOCKSCOPE_SUITE(ListeningTest)
#include "listening_test.moc"
