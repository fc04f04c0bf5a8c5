#include "support/party.h"

#include <QCryptographicHash>
#include <deque>

using namespace lockscope;
using namespace lockscope::testing;
using zk::Acl;
using zk::Code;
using zk::Request;

/// What a client with a login creates is as well protected as the place where it creates it.
class AclTest : public QObject {
    Q_OBJECT

    static zk::SessionOptions as(const std::string& user)
    {
        auto options = direct();
        options.digest = user + ":secret";
        return options;
    }

    static Acl entryFor(const std::string& user, int permissions = Acl::All)
    {
        const auto hash = QCryptographicHash::hash(as(user).digest.c_str(), QCryptographicHash::Sha1);
        return {permissions, "digest", user + ':' + hash.toBase64().toStdString()};
    }

    static std::string protectedPath(std::vector<Acl> acl)
    {
        auto request = Request::create(freshPath());
        request.acl = std::move(acl);
        return arranger().call(request).path;
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void aNewLockPathKeepsStrangersOutAndColleaguesIn_data() { addRecipeRows({Recipe::Semaphore}); }
    void aNewLockPathKeepsStrangersOutAndColleaguesIn()
    {
        auto spec = rowSpec();
        spec.path = protectedPath({entryFor("ann"), entryFor("bob")}) + "/jobs/backup";
        Client ann(as("ann"));
        auto lease = Lock(ann, spec).acquire();
        QCOMPARE(arranger().call(Request::remove(lease.node())).code, Code::NoAuth);
        QCOMPARE(arranger().call(Request::getData(lease.node())).code, Code::NoAuth);
        QCOMPARE(arranger().call(Request::create(spec.path + "/0")).code, Code::NoAuth);

        Client bob(as("bob"));
        Lock bobsLock(bob, spec);
        QVERIFY(!bobsLock.tryAcquireFor(100ms));
        Pending waiting(bobsLock);
        lease.release();
        QVERIFY(waiting.lease());
    }

    void theCreatorKeepsItsRightsBelowAFolderThatItMayOnlyAddTo()
    {
        for (const int permissions : {+Acl::Create, Acl::Create | Acl::Read}) {
            Client ann(as("ann"));
            auto lease = Lock(ann, {Recipe::Mutex, protectedPath({{permissions}}) + "/job"}).acquire();
            QCOMPARE(arranger().call(Request::remove(lease.node())).code, Code::NoAuth);
            lease.release();
            EVENTUALLY(!exists(lease.node()));
        }
    }

    void usersWhoseHashesAreHiddenStillShareALock()
    {
        constexpr int allButAdmin = Acl::All & ~Acl::Admin;
        const LockSpec spec{Recipe::Mutex,
                            protectedPath({entryFor("ann", allButAdmin), entryFor("bob", allButAdmin)})};
        Client ann(as("ann"));
        Client bob(as("bob"));
        auto lease = Lock(ann, spec).acquire();
        QCOMPARE(arranger().call(Request::remove(lease.node())).code, Code::NoAuth);
        QVERIFY(!Lock(bob, spec).tryAcquireFor(200ms));
    }

    void anOpenPlaceStaysOpenAndAGivenAclWins()
    {
        Client ann(as("ann"));
        const auto open = Lock(ann, {Recipe::Mutex, freshPath()}).acquire();
        QCOMPARE(arranger().call({zk::Op::GetReaders, open.node()}).data, "world:anyone");

        auto options = as("ann");
        options.acl = {Acl{}};
        Client generous(options);
        const auto given = Lock(generous, {Recipe::Mutex, protectedPath({entryFor("ann")}) + "/job"}).acquire();
        QCOMPARE(arranger().call({zk::Op::GetReaders, given.node()}).data, "world:anyone");
    }

    void requestsKeepTheirOrderAndOnlyALoginCostsARead()
    {
        for (const bool hasLogin : {false, true}) {
            const auto route = routeTo();
            auto options = hasLogin ? as("ann") : direct();
            options.servers = route->connectString();
            zk::BlockingSession session(options);
            const auto path = freshPath();
            const auto before = route->conditions().requests;
            const auto replies = session.callAll({Request::create(path + "/early"), Request::create(path),
                                                  Request::create(path + "/a"), Request::create(path + "/b"),
                                                  Request::getChildren(path)});
            QCOMPARE(replies.front().code, Code::NoNode);
            QCOMPARE(replies.back().children.size(), 2U);
            QCOMPARE(route->conditions().requests - before, hasLogin ? 7U : 5U);
        }
    }

    void aBrokenConnectionAnswersTheRequestsThatWaitForAnAcl()
    {
        const auto route = routeTo();
        auto options = as("ann");
        options.servers = route->connectString();
        Client ann(options);
        const auto path = protectedPath({entryFor("ann")});
        Lock lock(ann, {Recipe::Queue, path});
        ann.connect();
        route->setLatency(20ms);
        std::deque<Pending> line;
        for (int i = 0; i < 5; ++i)
            line.emplace_back(lock);
        route->reset();
        route->heal();
        int turns = 0;
        EVENTUALLY([&] {
            for (auto& waiter : line) {
                if (waiter.isSettled() && waiter.lease()) {
                    waiter.lease().reset();
                    ++turns;
                }
            }
            return turns == 5;
        }());
    }
};

LOCKSCOPE_SUITE(AclTest)
#include "acl_test.moc"
