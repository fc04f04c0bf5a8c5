#include "lockscope/locks/owner_record.h"
#include "support/party.h"

#include <QRegularExpression>
#include <shared_mutex>

using namespace lockscope;
using namespace lockscope::testing;

class RecipesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void namesItsNodes_data() { addRecipeRows(); }
    void namesItsNodes()
    {
        const QString curator = "_c_[0-9a-f-]{36}-";
        const QStringList names{"lock",
                                ".+-W-0000000000",
                                "queue-0000000000",
                                curator + "lock-0000000000",
                                curator + "__WRIT__0000000000",
                                "leases/" + curator + "lease-0000000000",
                                "leases/" + curator + "lease-0000000000",
                                "[0-9a-f]{32}__lock__0000000000"};
        const auto spec = rowSpec();
        Party party(spec);
        const auto lease = party.lock->acquireWith({.label = "nightly"});
        const auto nodes = nodesBelow(spec.path);
        QCOMPARE(nodes.size(), 1U);
        QCOMPARE(nodes[0].path, lease->node());
        QVERIFY(QRegularExpression('^' + text(spec.path) + '/' + names[static_cast<int>(spec.recipe)] + '$')
                    .match(text(lease->node()))
                    .hasMatch());
        QCOMPARE(lease->fencingToken(), nodes[0].stat.czxid);
        QCOMPARE(OwnerRecord::decode(nodes[0].data)->label, "nightly");
        QCOMPARE(OwnerRecord::decode(nodes[0].data)->pid, QCoreApplication::applicationPid());
    }

    void hasEveryFormOfAcquire_data() { addRecipeRows(); }
    void hasEveryFormOfAcquire()
    {
        const auto spec = rowSpec();
        Party first(spec);
        Party second(spec);
        auto lease = first.lock->acquire();
        QVERIFY(!second.lock->tryAcquire());
        QVERIFY(!second.lock->tryAcquireFor(30ms));
        std::stop_source stop;
        auto cancelled = std::async([&] { return second.lock->acquire(stop.get_token()).has_value(); });
        stop.request_stop();
        QVERIFY(!cancelled.get());
        EVENTUALLY(second.nodes().empty());

        auto waiting = second.enqueue();
        QVERIFY(!waiting.isSettled());
        const auto token = lease.fencingToken();
        lease.release();
        QVERIFY(waiting.lease()->isHeld());
        QVERIFY(waiting.lease()->fencingToken() > token);
        QCOMPARE(causeOf([&] { lease.release(); }), Cause::NotHeld);
        waiting.lease().reset();
        QVERIFY(first.lock->tryAcquire());
        QVERIFY(nodesBelow(spec.path).empty());
    }

    void losesNoUpdate_data() { addRecipeRows(); }
    void losesNoUpdate()
    {
        const auto spec = rowSpec();
        std::deque<Party> parties;
        std::atomic<int> counter = 0;
        {
            std::vector<std::jthread> threads;
            for (int i = 0; i < 8; ++i) {
                auto& lock = *(i % 2 == 0 ? parties.emplace_back(spec) : parties.back()).lock;
                threads.emplace_back([&] {
                    for (int round = 0; round < 25; ++round) {
                        auto lease = lock.acquire();
                        const int read = counter;
                        std::this_thread::yield();
                        counter = read + 1;
                        if (round % 2 == 1)
                            lease.releaseInBackground();
                    }
                });
            }
        }
        QCOMPARE(counter.load(), 200);
        QVERIFY(nodesBelow(spec.path).empty());
    }

    void servesInOrderAndWakesFew_data() { addRecipeRows({Recipe::Exclusive}); }
    void servesInOrderAndWakesFew()
    {
        const auto spec = rowSpec();
        std::deque<Party> parties;
        std::vector<Pending> line;
        for (int i = 0; i < 6; ++i)
            line.push_back(parties.emplace_back(spec).enqueue());
        for (std::size_t turn = 0; turn < line.size(); ++turn) {
            QVERIFY(line[turn].lease());
            for (auto later = turn + 1; later < line.size(); ++later) {
                parties[later].catchUp();
                QVERIFY(!line[later].isSettled());
                QVERIFY(later == turn + 1 || parties[later].client.counters().wakeUps == 0);
            }
            line[turn].lease().reset();
        }
    }

    void readersShareButDoNotPassAWriter_data()
    {
        addRecipeRows(
            {Recipe::Exclusive, Recipe::Queue, Recipe::Mutex, Recipe::Semaphore, Recipe::SemaphoreMutex});
    }
    void readersShareButDoNotPassAWriter()
    {
        Party party(rowSpec());
        auto opening = party.enqueue();
        auto first = party.enqueue({.mode = Mode::Shared});
        auto second = party.enqueue({.mode = Mode::Shared});
        auto writer = party.enqueue();
        auto late = party.enqueue({.mode = Mode::Shared});
        opening.lease().reset();
        QVERIFY(first.lease() && second.lease());
        second.lease().reset();
        party.catchUp();
        QVERIFY(!writer.isSettled() && !late.isSettled());
        first.lease().reset();
        QVERIFY(writer.lease());
        party.catchUp();
        QVERIFY(!late.isSettled());
        writer.lease().reset();
        QVERIFY(late.lease());
    }

    void ordersByNumberWhateverTheHostIsCalled()
    {
        const auto path = freshPath();
        create(path + "/zz-W-1-R-", {}, zk::CreateMode::EphemeralSequential);
        Party party({Recipe::Shared, path});
        QVERIFY(party.lock->tryAcquire(Mode::Shared));
        QVERIFY(!party.lock->tryAcquire());
        create(path + "/zz-R-W-", {}, zk::CreateMode::EphemeralSequential);
        QVERIFY(!party.lock->tryAcquire(Mode::Shared));
    }

    void semaphoreAdmitsItsLimit()
    {
        Party party({.recipe = Recipe::Semaphore, .path = freshPath(), .leases = 2});
        auto first = party.lock->acquire();
        auto second = party.lock->acquire();
        auto third = party.enqueue();
        QVERIFY(!third.isSettled());
        first.release();
        QVERIFY(third.lease());
        QVERIFY(!party.lock->tryAcquire());
    }

    void mutexIsReentrantPerThread()
    {
        Party party({Recipe::Mutex, freshPath()});
        auto outer = party.lock->acquire();
        auto inner = party.lock->acquire();
        QCOMPARE(inner.node(), outer.node());
        QVERIFY(!std::async(std::launch::async, [&] { return party.lock->tryAcquire().has_value(); }).get());
        QCOMPARE(std::async(std::launch::async, [&] { return causeOf([&] { inner.release(); }); }).get(),
                 Cause::WrongThread);
        inner.release();
        party.lock->acquire().releaseInBackground();
        QVERIFY(outer.isHeld() && exists(outer.node()));
        outer.release();
        QVERIFY(party.nodes().empty());
    }

    void semaphoreMutexIsNotReentrant()
    {
        Party party({Recipe::SemaphoreMutex, freshPath()});
        const auto lease = party.lock->acquire();
        QVERIFY(!party.lock->tryAcquire());
    }

    void downgradeKeepsAWaitingWriterOut()
    {
        const LockSpec spec{Recipe::ReadWrite, freshPath()};
        Party party(spec);
        Party other(spec);
        auto write = party.lock->acquire();
        auto waiting = other.enqueue();
        auto read = party.lock->acquire(Mode::Shared);
        QCOMPARE(read.fencingToken(), write.fencingToken());
        write.release();
        other.catchUp();
        QVERIFY(!waiting.isSettled());
        QCOMPARE(causeOf([&] { static_cast<void>(party.lock->acquire()); }), Cause::UpgradeRefused);
        read.release();
        QVERIFY(waiting.lease());
    }

    void multiLockTakesAllOrNone()
    {
        const LockSpec a{Recipe::Mutex, freshPath() + "a"};
        const LockSpec b{Recipe::Queue, a.path + "b"};
        Party party(a);
        Party other(b);
        MultiLock forwards(party.client, {a, b});
        MultiLock backwards(other.client, {b, a});
        auto blocker = other.lock->acquire();
        QVERIFY(!forwards.tryAcquire());
        QVERIFY(nodesBelow(a.path).empty());
        blocker.release();

        const auto contend = [](Lock* lock) {
            std::size_t grants = 0;
            for (int round = 0; round < 30; ++round)
                grants += lock->acquire().grants().size();
            return grants;
        };
        auto rival = std::async(std::launch::async, contend, &backwards);
        QCOMPARE(contend(&forwards), 60U);
        QCOMPARE(rival.get(), 60U);
        QCOMPARE(causeOf([&] { MultiLock(party.client, {a, a}); }), Cause::BadArgument);
    }

    void worksWithStandardGuards()
    {
        Party party({Recipe::Shared, freshPath()});
        Lockable lockable(*party.lock);
        {
            const std::scoped_lock guard(lockable);
            QVERIFY(lockable.lease().isHeld());
            QVERIFY(!party.lock->tryAcquire(Mode::Shared));
        }
        {
            const std::shared_lock guard(lockable);
            QVERIFY(party.lock->tryAcquire(Mode::Shared));
        }
        QVERIFY(party.nodes().empty());
        QCOMPARE(causeOf([&] { lockable.unlock(); }), Cause::NotHeld);
    }

    void hearsRevocationRequests_data() { addRecipeRows(); }
    void hearsRevocationRequests()
    {
        std::atomic<int> requests = 0;
        Party party(rowSpec());
        auto lease = party.lock->acquireWith({.onRevocation = [&] { ++requests; }});
        arranger().call(zk::Request::setData(lease->node(), std::string(revocationRequest)));
        EVENTUALLY(requests == 1);
        QVERIFY(lease->isHeld() && lease->revocationRequested());
        lease->release();
        QVERIFY(party.nodes().empty());
    }

    void authenticatesProtectsAndStaysInItsChroot_data() { addRecipeRows(); }
    void authenticatesProtectsAndStaysInItsChroot()
    {
        const auto spec = rowSpec();
        const auto root = create(freshPath());
        auto options = direct();
        options.servers += root;
        options.digest = "ops:secret";
        options.acl = {zk::Acl::creatorOnly()};
        Client owner(options);
        const auto lease = Lock(owner, spec).acquire();
        QVERIFY(lease.node().starts_with(spec.path));
        QCOMPARE(arranger().call(zk::Request::remove(root + lease.node())).code, zk::Code::NoAuth);

        Client colleague(options);
        QVERIFY(!Lock(colleague, spec).tryAcquire());
        options.digest = "ops:wrong";
        Client stranger(options);
        QCOMPARE(causeOf([&] { static_cast<void>(Lock(stranger, spec).acquire()); }), Cause::NotPermitted);
    }

    void closingEndsLeasesAndWaits()
    {
        auto party = std::make_unique<Party>(LockSpec{Recipe::Queue, freshPath()});
        const auto lease = party->lock->acquire();
        auto waiting = party->enqueue();
        party.reset();
        QCOMPARE(lease.state(), LeaseState::Lost);
        QCOMPARE(waiting.cause(), Cause::Closed);
    }

    void readsOwnerRecordsOfVersionOne()
    {
        const OwnerRecord expected{"7f3a0000-0000-4000-8000-000000000000", "web-1", 4711, "4712", "billing", true};
        QCOMPARE(OwnerRecord::decode(contentOf(testFile("fixtures/owner-record-v1.json")).toStdString()),
                 expected);
        QCOMPARE(OwnerRecord::decode(expected.encode()), expected);
        QVERIFY(!OwnerRecord::decode("10.0.0.7"));
    }
};

LOCKSCOPE_SUITE(RecipesTest)
#include "recipes_test.moc"
