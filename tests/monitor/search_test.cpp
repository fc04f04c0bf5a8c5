#include "lockscope/monitor/search.h"
#include "support/watching.h"

using namespace lockscope;
using namespace lockscope::testing;
using monitor::searchForLocks;
using zk::CreateMode;
using zk::Request;

class SearchTest : public QObject {
    Q_OBJECT

    static void createChildren(const std::string& parent, int count)
    {
        std::vector<Request> creates;
        for (int i = 0; i < count; ++i)
            creates.push_back(Request::create(parent + "/n" + std::to_string(i)));
        create(parent);
        arranger().callAll(creates);
    }

    static QStringList rootsOf(const monitor::SearchResult& result)
    {
        QStringList roots;
        for (const auto& suggestion : result.suggestions)
            roots << text(suggestion.root);
        roots.sort();
        return roots;
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void suggestsRootsWithinItsBounds()
    {
        const auto root = freshPath();
        for (const auto* node : {"/jobs/a/h-W-", "/jobs/b/h-W-", "/far/away/leader/n_"})
            create(root + node, {}, CreateMode::EphemeralSequential);
        create(root + "/config/setting");
        std::size_t progress = 0;
        const auto result =
            searchForLocks(direct(), {.from = root, .onProgress = [&](auto visited) { progress = visited; }});
        QVERIFY(result.complete && result.notes().isEmpty());
        QCOMPARE(progress, result.visited);
        QCOMPARE(rootsOf(result), (QStringList{text(root + "/far/away/leader"), text(root + "/jobs")}));

        const auto bounded = searchForLocks(direct(), {.from = root, .maxNodes = 3});
        QVERIFY(!bounded.complete && bounded.visited <= 3);
        QVERIFY(bounded.notes().join(' ').contains("stopped after") &&
                !bounded.notes().join(' ').contains("No lock is in use"));
        std::stop_source stop;
        QVERIFY(!searchForLocks(
                     direct(),
                     {.from = root, .stop = stop.get_token(), .onProgress = [&](auto) { stop.request_stop(); }})
                     .complete);
    }

    void suggestsTheCommonRootOfSiblingLocks()
    {
        const auto root = freshPath() + "/tenants";
        for (int tenant = 0; tenant < 260; ++tenant) {
            const auto node = create(root + "/t" + std::to_string(tenant) + "/billing/h-W-", {},
                                     CreateMode::EphemeralSequential);
            if (tenant >= 27)
                arranger().call(Request::remove(node));
        }
        const auto result = searchForLocks(direct(), {.from = std::string(zk::parentPath(root))});
        QCOMPARE(rootsOf(result), QStringList{text(root)});
        QCOMPARE(result.suggestions.at(0).locks, 27);
        QCOMPARE(result.hints.at(0).lock->emptyParents, 233);
        const auto snapshot = readOnce(root);
        QCOMPARE(snapshot->hints.at(0).kind, analysis::FindingKind::EmptyParents);
        QCOMPARE(findingsOf(*snapshot), QStringList());
    }

    void aHugeSubtreeDoesNotUseUpTheSearch()
    {
        const auto chroot = freshPath();
        createChildren(chroot + "/archive", 3000);
        create(chroot + "/zone/eu/jobs/billing/h-W-", {}, CreateMode::EphemeralSequential);
        create(chroot + "/hadoop-ha/ns1/ActiveStandbyElectorLock", {}, CreateMode::Ephemeral);
        auto session = direct();
        session.servers += chroot;
        const auto result = searchForLocks(session, {.maxNodes = 1000});
        QVERIFY(!result.complete);
        QCOMPARE(result.suggestions.size(), 2U);
    }
};

LOCKSCOPE_SUITE(SearchTest)
#include "search_test.moc"
