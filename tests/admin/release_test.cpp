#include "lockscope/admin/release.h"
#include "lockscope/monitor/fetch.h"
#include "support/party.h"
#include "support/watching.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <future>

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::analysis;
using namespace lockscope::admin;
using Outcome = ReleaseResult::Outcome;
using zk::CreateMode;
using zk::Request;

class ReleaseTest : public QObject {
    Q_OBJECT

    static Position positionOf(const std::string& node)
    {
        const auto reading = monitor::fetchNode(arranger(), node, {});
        if (!reading.lock)
            throw std::runtime_error(node + " is in no lock.");
        return {reading.lock, reading.contender};
    }

    static ReleaseRequest requestFor(const std::string& node, const zk::SessionOptions& session = direct())
    {
        return {{session, true}, positionOf(node), "a test", scratchFile("audit.jsonl")};
    }

    static QStringList loggedOutcomes(const QString& file)
    {
        QStringList outcomes;
        for (const auto& line : contentOf(file).trimmed().split('\n'))
            outcomes << QJsonDocument::fromJson(line)["outcome"].toString();
        return outcomes;
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void handsTheLockToWhomItPromised_data() { addRecipeRows(); }
    void handsTheLockToWhomItPromised()
    {
        const auto spec = rowSpec();
        Party holder(spec);
        Party waiter(spec);
        const auto lease = holder.lock->acquire();
        auto waiting = waiter.enqueue({.label = "next"});
        const auto request = requestFor(lease.node());
        const auto plan = planRelease(request.target);
        QVERIFY2(plan.consequence.startsWith(spec.recipe == Recipe::Exclusive ? "There is no queue" : "next #"),
                 qPrintable(plan.consequence));
        QCOMPARE(forceRelease(request).outcome, Outcome::Deleted);
        QVERIFY(waiting.lease());
        EVENTUALLY(lease.state() == LeaseState::Lost);
        QVERIFY(!forceRelease(request).succeeded());
        QVERIFY(exists(waiting.lease()->node()));
    }

    void sparesASuccessorWheneverTheLockChangesHands_data()
    {
        QTest::addColumn<int>("requestsBefore");
        QTest::addColumn<bool>("oursFirst");
        QTest::addColumn<bool>("oursNext");
        // The delete is the fourth request that names the lock or its node.
        for (int before = 0; before < 4; ++before)
            for (const int ours : {0, 1, 2, 3})
                QTest::addRow("after %d requests, clients %d", before, ours)
                    << before << (ours % 2 == 1) << (ours / 2 == 1);
    }
    void sparesASuccessorWheneverTheLockChangesHands()
    {
        QFETCH(int, requestsBefore);
        QFETCH(bool, oursFirst);
        QFETCH(bool, oursNext);
        Party party({Recipe::Exclusive, freshPath()});
        const auto node = party.path + "/lock";
        std::optional<Lease> lease;
        const auto take = [&](bool ours, const std::string& data) {
            if (ours)
                lease = party.lock->acquire();
            else
                create(node, data, CreateMode::Ephemeral);
        };
        take(oursFirst, "first");
        const auto route = routeTo();
        route->holdRequest({{zk::Op::Exists, zk::Op::GetData, zk::Op::Multi}, party.path, requestsBefore});
        auto result =
            std::async(std::launch::async, forceRelease, requestFor(node, {route->connectString(), 20s}));
        const auto letItThrough = qScopeGuard([&] { route->heal(); });
        EVENTUALLY(route->conditions().holding);
        QVERIFY(exists(node));
        if (oursFirst)
            lease.reset();
        else
            arranger().call(Request::remove(node));
        EVENTUALLY(!exists(node));
        take(oursNext, "second");
        const auto successor = arranger().call(Request::getData(node));
        route->heal();

        const auto told = result.get();
        QCOMPARE(told.outcome, Outcome::Replaced);
        QVERIFY(told.message.contains("changed hands"));
        const auto after = arranger().call(Request::getData(node));
        QCOMPARE(after.stat.czxid, successor.stat.czxid);
        QCOMPARE(after.data, successor.data);
        QCOMPARE(after.stat.version, successor.stat.version);
    }

    void sparesASuccessorUnderANewParent()
    {
        const auto path = freshPath();
        const auto node = create(path + "/lock", {}, CreateMode::Ephemeral);
        const auto route = routeTo();
        route->holdRequest({{zk::Op::Exists}, node});
        auto result =
            std::async(std::launch::async, forceRelease, requestFor(node, {route->connectString(), 20s}));
        EVENTUALLY(route->conditions().holding);
        arranger().callAll({Request::remove(node), Request::remove(path)});
        create(node, {}, CreateMode::Ephemeral);
        route->heal();
        QCOMPARE(result.get().outcome, Outcome::Replaced);
        QVERIFY(exists(node));
    }

    void learnsTheOutcomeOfALostReply()
    {
        const auto node = create(freshPath() + "/lock", {}, CreateMode::Ephemeral);
        const auto route = routeTo();
        route->loseReply({{zk::Op::Multi}, node});
        QCOMPARE(forceRelease(requestFor(node, {route->connectString(), 20s})).outcome, Outcome::Deleted);
        QCOMPARE(route->conditions().lostReplies, 1U);
    }

    void leavesAWaiterThatHoldsByNow()
    {
        const auto path = freshPath();
        const auto holder = create(path + "/a-W-", {}, CreateMode::EphemeralSequential);
        const auto waiter = create(path + "/b-W-", {}, CreateMode::EphemeralSequential);
        QCOMPARE(forceRelease(requestFor(create(path + "/c-W-", {}, CreateMode::EphemeralSequential))).outcome,
                 Outcome::Deleted);
        const auto request = requestFor(waiter);
        arranger().call(Request::remove(holder));
        QCOMPARE(forceRelease(request).outcome, Outcome::NowHolding);
        QVERIFY(exists(waiter));
    }

    void leavesAWaiterThatHoldsByTheTimeTheDeleteArrives()
    {
        const auto prefix = freshPath() + "/_c_aaaaaaaa-aaaa-4aaa-8aaa-aaaaaaaaaaaa-lock-";
        const auto holder = create(prefix, {}, CreateMode::EphemeralSequential);
        const auto waiter = create(prefix, {}, CreateMode::EphemeralSequential);
        const auto route = routeTo();
        route->holdRequest({{zk::Op::Multi, zk::Op::Delete}, waiter});
        auto result =
            std::async(std::launch::async, forceRelease, requestFor(waiter, {route->connectString(), 20s}));
        EVENTUALLY(route->conditions().holding);
        arranger().call(Request::remove(holder));
        route->heal();
        QCOMPARE(result.get().outcome, Outcome::NowHolding);
        QVERIFY(exists(waiter));
    }

    void askingDoesNotHideANodeFromItsOwner_data()
    {
        addRecipeRows({Recipe::Exclusive, Recipe::Shared, Recipe::Queue, Recipe::Kazoo, Recipe::Semaphore,
                       Recipe::SemaphoreMutex});
    }
    void askingDoesNotHideANodeFromItsOwner()
    {
        Party party(rowSpec());
        create(party.path);
        party.route->loseReply({{zk::Op::Create, zk::Op::Multi}, party.path});
        party.route->holdRequest({{zk::Op::Sync}});
        Pending pending(*party.lock, {.onRevocation = [] {}});
        EVENTUALLY(party.route->conditions().holding);
        const auto node = party.nodes().at(0);
        QCOMPARE(askToRelease(requestFor(node.path)).outcome, Outcome::Asked);
        party.route->heal();
        QCOMPARE(pending.lease()->fencingToken(), node.stat.czxid);
        EVENTUALLY(pending.lease()->revocationRequested());
    }

    void refusesWhatItMustNotDelete()
    {
        const auto service = create(freshPath() + "/registration", {}, CreateMode::Ephemeral);
        QVERIFY(!monitor::fetchNode(arranger(), service, {}).lock);

        const auto persistent = create(freshPath() + "/LOCK-EXCLUSIVE-0000000000");
        auto request = requestFor(persistent);
        request.access.changesAllowed = false;
        QCOMPARE(causeOf([&] { forceRelease(request); }), Cause::NotPermitted);
        QCOMPARE(causeOf([&] { askToRelease(request); }), Cause::NotPermitted);
        request.access.changesAllowed = true;
        const auto child = create(persistent + "/child");
        QCOMPARE(forceRelease(request).outcome, Outcome::NotALockNode);
        QVERIFY(arranger().call(Request::remove(child)).ok());
        QCOMPARE(forceRelease(request).outcome, Outcome::Deleted);
    }

    void namesARefusedPermission()
    {
        auto owner = direct();
        owner.digest = "ops:secret";
        owner.acl = {zk::Acl::creatorOnly(), {zk::Acl::Read}};
        zk::BlockingSession session(owner);
        const auto node = create(freshPath() + "/lock", {}, CreateMode::Ephemeral, session);
        QCOMPARE(forceRelease(requestFor(node)).outcome, Outcome::NotPermitted);
        QCOMPARE(forceRelease(requestFor(node, owner)).outcome, Outcome::Deleted);
        QVERIFY(!contentOf(scratchFile("audit.jsonl")).contains("secret"));
    }

    void warnsOfWhatARemovalBreaks()
    {
        const auto warningsFor = [](const std::string& node) {
            return planRelease(positionOf(node)).warnings.join(' ');
        };
        const auto go = freshPath() + "/_c_" + std::string(32, 'a') + "-lock-";
        QVERIFY(warningsFor(create(go, {}, CreateMode::EphemeralSequential)).contains("will not be told"));
        QVERIFY(warningsFor(create(go, {}, CreateMode::EphemeralSequential)).contains("go-zookeeper waiter"));
        const auto semaphore = freshPath();
        const std::string id = "/_c_aaaaaaaa-aaaa-4aaa-8aaa-aaaaaaaaaaaa-";
        create(semaphore + "/leases" + id + "lease-", {}, CreateMode::EphemeralSequential);
        QVERIFY(warningsFor(create(semaphore + "/locks" + id + "lock-", {}, CreateMode::EphemeralSequential))
                    .contains("first gate node"));
    }

    void asksAHolderThatListens()
    {
        Party holder({Recipe::Mutex, freshPath()});
        const auto lease = holder.lock->acquireWith({.onRevocation = [] {}});
        QCOMPARE(askToRelease(requestFor(lease->node())).outcome, Outcome::Asked);
        EVENTUALLY(lease->revocationRequested());
        QVERIFY(lease->state() != LeaseState::Lost);
    }

    void waitsOutContentionBesideALargeNode()
    {
        const auto path = freshPath();
        const auto node = create(path + "/lock", std::string(1000000, 'x'), CreateMode::Ephemeral);
        const auto request = requestFor(node);
        const std::jthread neighbour([&](const std::stop_token& stop) {
            for (zk::BlockingSession session(direct()); !stop.stop_requested();)
                session.call(Request::multi({Request::create(path + "/x"), Request::remove(path + "/x")}));
        });
        const auto result = forceRelease(request);
        QVERIFY2(result.outcome == Outcome::Deleted || result.outcome == Outcome::Contended,
                 qPrintable(result.message));
        QCOMPARE(exists(node), result.outcome == Outcome::Contended);
    }

    void logsTheIntentBeforeTheDelete()
    {
        const auto node = create(freshPath() + "/lock", {}, CreateMode::Ephemeral);
        const auto route = routeTo();
        route->holdRequest({{zk::Op::Multi}, node});
        auto request = requestFor(node, {route->connectString(), 20s});
        // The last writer ran out of space in the middle of a line.
        request.auditFile = scratchFile("intent.jsonl", "{\"version\":1,\"ti");
        request.reason = "\x1b[2J\u202e";
        auto result = std::async(std::launch::async, forceRelease, request);
        const auto letItThrough = qScopeGuard([&] { route->heal(); });
        EVENTUALLY(route->conditions().holding);
        QCOMPARE(loggedOutcomes(request.auditFile), (QStringList{"", "started"}));
        QVERIFY(!contentOf(request.auditFile).contains('\x1b') &&
                !contentOf(request.auditFile).contains("\u202e"));
    }

    void logsRefusalsAndSaysWhenItCannotLog()
    {
        const auto node = create(freshPath() + "/lock", {}, CreateMode::Ephemeral);
        auto request = requestFor(node);
        request.auditFile = scratchFile("refusals.jsonl");
        QCOMPARE(askToRelease(request).outcome, Outcome::NotRevocable);
        request.access.changesAllowed = false;
        QCOMPARE(causeOf([&] { forceRelease(request); }), Cause::NotPermitted);
        QCOMPARE(loggedOutcomes(request.auditFile), (QStringList{"not-revocable", "not-permitted"}));
        QCOMPARE(checkAuditLog(request.auditFile), "");

        request.access.changesAllowed = true;
        request.auditFile += "/below-a-file";
        QVERIFY(!checkAuditLog(request.auditFile).isEmpty());
        const auto result = forceRelease(request);
        QVERIFY(result.succeeded() && !result.auditFailure.isEmpty());
    }

    void appendsToAnAuditLogOfVersionOne()
    {
        const auto earlier = contentOf(testFile("fixtures/audit-v1.jsonl"));
        const auto node = create(freshPath() + "/lock", "host-7\n", CreateMode::Ephemeral);
        auto request = requestFor(node);
        request.auditFile = scratchFile("kept.jsonl", earlier);
        forceRelease(request);
        const auto log = contentOf(request.auditFile);
        QVERIFY(log.startsWith(earlier));
        QCOMPARE(loggedOutcomes(request.auditFile).mid(1), (QStringList{"started", "deleted"}));
        const auto entry = QJsonDocument::fromJson(log.trimmed().split('\n').last()).object();
        const auto fields = QJsonDocument::fromJson(earlier).object().keys();
        QVERIFY(!fields.isEmpty());
        for (const auto& field : fields)
            QVERIFY2(entry.contains(field), qPrintable(field));
        QCOMPARE(entry["node"], text(node));
        QCOMPARE(entry["dataBase64"], "aG9zdC03Cg==");
        QCOMPARE(entry["reason"], "a test");
        QCOMPARE(entry["outcome"], "deleted");
        QCOMPARE(entry["stat"]["czxid"],
                 text(zk::hex(static_cast<std::uint64_t>(request.target.contender->node->stat.czxid))));
    }
};

LOCKSCOPE_SUITE(ReleaseTest)
#include "release_test.moc"
