#include "lockscope/analysis/contention/ledger.h"
#include "lockscope/history/source.h"
#include "lockscope/zk/packets.h"
#include "support/peer.h"
#include "support/watching.h"

#include <random>

using namespace lockscope;
using namespace lockscope::analysis;
using namespace lockscope::monitor;
using namespace lockscope::testing;

using zk::CreateMode;
using zk::Request;

/// What one watch for a whole tree makes possible, and what it must not cost.
class ExactTest : public QObject {
    Q_OBJECT

    /// The owner of each node that was granted a lock. It is empty if the node was not read.
    using Grants = std::map<std::string, std::string>;

    static void note(Grants& grants, const LockChange& change)
    {
        if (change.kind == LockChange::Kind::Acquired)
            grants[change.contender.node->path] = change.contender.owner;
    }

    static std::shared_ptr<contention::Ledger> countingHoldsInto(std::atomic<int>& counted)
    {
        const auto count = [&counted](const contention::Entry& entry, const contention::Book&) {
            counted += entry.endsTurn(contention::Standing::Holding);
        };
        return std::make_shared<contention::Ledger>(contention::Ledger::Options{.onEntry = count});
    }

    static void startWork(Peer& kazoo, Peer& curator, const QString& root)
    {
        for (const auto* name : {"web-1", "web-2"}) {
            for (const auto& work : {"4 mutex %1/kazoo 0 2", "2 mutex %1/locks/order-% 0 10", "2 read %1/rw 1 10",
                                     "2 semaphore %1/pool 1 10"})
                kazoo.send(name + (" work " + QString(work).arg(root)));
            for (const auto& work :
                 {"4 mutex %1/curator 0 2", "2 semaphore %1/permits 1 5", "1 semaphore-mutex %1/single 0 5"})
                curator.send(name + (" work " + QString(work).arg(root)));
        }
    }

    static void rest(Peer& kazoo, Peer& curator)
    {
        for (auto* peer : {&kazoo, &curator})
            for (const QString name : {"web-1", "web-2"})
                peer->send(name + " rest");
        for (auto* peer : {&kazoo, &curator})
            for (const QString name : {"web-1", "web-2"})
                peer->expect(name + " rested");
    }

    static std::size_t nodesOf(zk::BlockingSession& session, const std::string& path)
    {
        const auto names = session.call(Request::getChildren(path)).children;
        auto nodes = names.size();
        for (const auto name : names)
            nodes += nodesOf(session, zk::childPath(path, name));
        return nodes;
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void seesTheTurnsOfTheLogThroughLeaderKillsAndExpiry()
    {
        sandbox::Sandbox ensemble({.nodes = 3, .defaultSettings = true});
        const std::string root = "/company";
        const auto route = routeTo(ensemble);
        std::atomic<int> counted = 0;
        Monitor monitor({.session = {route->connectString(), 4s, 5s, {50ms, 1000, 200ms}},
                         .roots = wholeEnsemble(),
                         .backlog = 1'000'000,
                         .ledger = countingHoldsInto(counted)});
        awaitLive(monitor);
        const auto kazoo = Peer::kazoo(ensemble.connectString());
        const auto curator = Peer::curator(ensemble.connectString());
        // Until both folders of a semaphore exist, nothing shows that it is one.
        for (const auto* folder : {"/permits/locks", "/permits/leases", "/single/locks", "/single/leases"}) {
            zk::BlockingSession session({ensemble.connectString()});
            create(root + folder, {}, CreateMode::Persistent, session);
        }
        const auto takeTurns = [&] {
            const int goal = counted + 400;
            return eventually([&] { return counted > goal && monitor.snapshot()->link == Link::Live; }, 120s);
        };

        int countedWithoutGaps = 0;
        Time firstFaultAt{};
        for (const std::string fault : {"none", "leader", "expiry"}) {
            startWork(*kazoo, *curator, text(root));
            QVERIFY(takeTurns());
            if (fault == "leader") {
                const int leader = ensemble.find(sandbox::Role::Leader);
                ensemble.kill(leader);
                ensemble.restart(leader);
                ensemble.awaitServing();
            } else if (fault == "expiry") {
                route->refuse();
                EVENTUALLY(monitor.snapshot()->link == Link::Stale && now() > monitor.snapshot()->takenAt + 9s);
                route->heal();
            }
            QVERIFY(takeTurns());
            rest(*kazoo, *curator);
            zk::BlockingSession session({ensemble.connectString(), 30s});
            session.call(Request::sync("/"));
            EVENTUALLY(monitor.snapshot()->link == Link::Live &&
                       monitor.snapshot()->coverage.nodes == nodesOf(session, "/"));
            QCOMPARE(linesOf(*monitor.snapshot()), linesOf(*readOnce(root, {ensemble.connectString()})));
            if (fault == "none") {
                countedWithoutGaps = counted;
                firstFaultAt = now();
            }
        }

        Grants seen;
        std::vector<Span> gaps;
        for (const auto& change : monitor.takeChanges()) {
            note(seen, change);
            if (change.kind == LockChange::Kind::Gap)
                gaps.push_back({change.since - 1s, change.at + 1s});
        }
        QCOMPARE_GE(gaps.size(), 2U);
        Grants logged;
        int loggedWithoutGaps = 0;
        QStringList missed;
        const auto compare = [&](const LockChange& change) {
            if (change.kind != LockChange::Kind::Acquired)
                return;
            note(logged, change);
            loggedWithoutGaps += change.at < firstFaultAt;
            const auto isInGap = [&](const Span& gap) { return change.at >= gap.start && change.at <= gap.end; };
            if (std::ranges::none_of(gaps, isInGap) && !seen.contains(change.contender.node->path))
                missed << text(change.contender.node->path);
        };
        history::Playback playback({.roots = {root}, .listener = {compare}});
        play({ensemble.dataFolder(ensemble.find(sandbox::Role::Leader))}, playback);
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join(" ")));
        if (gaps.front().start + 1s >= firstFaultAt - 1s)
            QCOMPARE(countedWithoutGaps, loggedWithoutGaps);
        for (const auto& [node, owner] : seen) {
            QVERIFY2(logged.contains(node), node.c_str());
            QVERIFY2(owner.empty() || owner == logged[node], node.c_str());
        }
    }

    void countsNoTurnForWaitersThatGiveUpOrGoWithTheirHolder()
    {
        const auto path = freshPath();
        std::atomic<int> counted = 0;
        Monitor monitor({.session = direct(), .roots = {path}, .ledger = countingHoldsInto(counted)});
        awaitLive(monitor);
        {
            zk::BlockingSession host(direct());
            for (int i = 0; i < 12; ++i)
                create(path + "/host-W-", {}, CreateMode::EphemeralSequential, host);
            for (int i = 0; i < 30; ++i)
                arranger().call(
                    Request::remove(create(path + "/impatient-W-", {}, CreateMode::EphemeralSequential)));
            EVENTUALLY(monitor.snapshot()->contenders == 12);
        }
        EVENTUALLY(monitor.snapshot()->contenders == 0);
        QCOMPARE(counted.load(), 1);
    }

    void countsEachTurnOfOurOwnRecipesOnce()
    {
        for (const auto recipe : {Recipe::Mutex, Recipe::Exclusive}) {
            const auto path = create(freshPath());
            std::atomic<int> counted = 0;
            Monitor monitor({.session = direct(), .roots = {path}, .ledger = countingHoldsInto(counted)});
            awaitLive(monitor);
            Client client(ClientOptions{server()->connectString(), 30s});
            {
                std::vector<std::jthread> threads;
                while (threads.size() < 20)
                    threads.emplace_back([&] { Lock(client, {recipe, path}).acquire().release(); });
            }
            create(path + "/last/h-W-", {}, CreateMode::EphemeralSequential);
            EVENTUALLY(monitor.snapshot()->lockAt(path + "/last"));
            QCOMPARE(counted.load(), 20);
        }
    }

    void readsLargeNodesGently()
    {
        const sandbox::Sandbox small(
            {.javaOptions = {"-XX:TieredStopAtLevel=1", "-Xmx460m", "-Xmn48m", "-XX:+ExitOnOutOfMemoryError"}});
        zk::BlockingSession session({small.connectString(), 2min});
        create("/blobs", {}, CreateMode::Persistent, session);
        std::vector<Request> smallNodes;
        for (int i = 0; i < 2000; ++i)
            smallNodes.push_back(Request::create("/blobs/" + std::to_string(i), "small"));
        session.callAll(smallNodes);
        const std::string megabyte(1'000'000, 'x');
        // The server also keeps its last 500 transactions in memory, so small ones push the large ones out.
        for (int i = 0; i < 300; ++i) {
            QVERIFY(session.call(Request::setData("/blobs/" + std::to_string(i * 6), megabyte)).ok());
            if (i % 30 == 29)
                session.callAll(std::vector(500, Request::setData("/blobs/1", "small")));
        }
        create("/jobs/h-W-", {}, CreateMode::EphemeralSequential, session);

        const auto route = routeTo(small);
        const Monitor monitor({.session = {route->connectString(), 30s}, .roots = wholeEnsemble()});
        QCOMPARE(awaitLive(monitor)->contenders, 1U);
        QCOMPARE_LT(route->conditions().bytes, 40'000'000U);

        const auto before = route->conditions().bytes;
        for (int i = 0; i < 10; ++i)
            session.callAll({Request::setData("/blobs/0", megabyte), Request::create("/blobs/new", megabyte),
                             Request::remove("/blobs/new")});
        create("/jobs/h-W-", {}, CreateMode::EphemeralSequential, session);
        EVENTUALLY(monitor.snapshot()->contenders == 2);
        QCOMPARE_LT(route->conditions().bytes - before, 100'000U);
        QCOMPARE(small.failure(), "");
    }

    void leavesOutTheLargestSubtreeThatHasNoLocks()
    {
        const auto root = freshPath();
        for (const auto& [folder, size] : {std::pair("/big/", 60), std::pair("/small/", 10)})
            for (int i = 0; i < size; ++i)
                create(root + folder + std::to_string(i));
        for (int i = 0; i < 70; ++i)
            create(root + "/jobs/h-W-", {}, CreateMode::EphemeralSequential);
        const Monitor monitor({.session = direct(), .roots = {root}, .limits = {.nodes = 100}});
        const auto snapshot = awaitLive(monitor);
        QCOMPARE(snapshot->contenders, 70U);
        QCOMPARE(snapshot->coverage.leftOut, std::vector{root + "/big"});
        QVERIFY(snapshot->coverage.notes().join(' ').contains(text(root + "/big")));
    }

    void announcesAGapWhenEventsComeTooFast()
    {
        const auto root = create(freshPath());
        Monitor monitor({.session = direct(), .roots = {root}, .limits = {.waitingEvents = 20}});
        awaitLive(monitor);
        arranger().call(Request::multi(
            std::vector(500, Request::create(root + "/h-W-", {}, CreateMode::EphemeralSequential))));
        awaitLive(monitor, [](const Snapshot& next) { return next.contenders == 500; });
        QCOMPARE(std::ranges::count(monitor.takeChanges(), LockChange::Kind::Gap, &LockChange::kind), 1);
    }

    void takesKeeperForAnOldServer()
    {
        const auto path = freshPath();
        create(path + "/h-W-", {}, CreateMode::EphemeralSequential);
        const auto route = routeTo();
        route->imitate(sandbox::ServerKind::Keeper);
        const Monitor monitor({.session = {route->connectString()}, .roots = {path}});
        const auto snapshot = awaitLive(monitor);
        QCOMPARE(snapshot->contenders, 1U);
        QVERIFY(!snapshot->coverage.isExact);
    }

    void refusesDamagedRepliesCleanly()
    {
        const Request batch{.op = zk::Op::MultiRead,
                            .path = "/",
                            .parts = {Request::getChildren("/a"), Request::getData("/b"), Request::getData("/c")}};
        const auto whole = QByteArray::fromHex("00000008 00 00000000 00000002 00000001 78 00000002 797a"
                                               "00000004 00 00000000 00000002 6869" +
                                               QByteArray(136, '0') + "ffffffff 00 ffffff9b ffffff9b")
                               .toStdString();
        const auto reply = zk::decodeReply(batch, 0, zk::JuteView(whole));
        QCOMPARE(reply.parts.at(0).children[1], "yz");
        QCOMPARE(reply.parts.at(1).data, "hi");
        QCOMPARE(reply.parts.at(2).code, zk::Code::NoNode);

        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 20'000; ++round) {
            auto bytes = whole.substr(random() % 4 == 0 ? random() % 16 : 0,
                                      random() % 2 ? random() % whole.size() : whole.size());
            for (auto changes = random() % 4; changes > 0 && !bytes.empty(); --changes)
                bytes[random() % bytes.size()] =
                    static_cast<char>(std::array<unsigned long, 4>{0, 0x7f, 0xff, random()}[random() % 4]);
            const std::array requests{batch, batch, Request::getData("/a"), Request::getChildren("/a"),
                                      Request{zk::Op::GetReaders, "/a"}};
            const auto& request = requests[random() % requests.size()];
            try {
                QCOMPARE(zk::decodeReply(request, 0, zk::JuteView(bytes)).parts.size(), request.parts.size());
                if (const auto event = zk::decodeEvent(zk::JuteView(bytes), "/app"))
                    QVERIFY(event->path.starts_with('/'));
            } catch (const zk::Malformed&) {
                ++refused;
            }
        }
        QVERIFY(refused > 1000 && refused < 19'500);
    }
};

LOCKSCOPE_SUITE(ExactTest)
#include "exact_test.moc"
