#include "lockscope/analysis/release/bulk_plan.h"
#include "lockscope/analysis/reports/by_owner.h"
#include "lockscope/analysis/reports/overview.h"
#include "lockscope/analysis/reports/report.h"
#include "lockscope/analysis/reports/short_names.h"
#include "lockscope/analysis/tree/node_data.h"
#include "support/party.h"
#include "support/watching.h"

#include <random>

using namespace lockscope;
using namespace lockscope::testing;
using namespace lockscope::analysis;
using zk::CreateMode;

class OverviewTest : public QObject {
    Q_OBJECT

    /// Each owner has a session of its own.
    std::string join(const std::string& lock, const std::string& owner)
    {
        return create(lock + '/' + owner + "-W-", {}, CreateMode::EphemeralSequential,
                      m_sessions.try_emplace(owner, direct()).first->second);
    }

    static QString namesOf(const std::vector<OverviewRow>& rows)
    {
        QString names;
        for (const auto& lock : rows)
            names += text(zk::nodeName(lock.path)).left(1);
        return names;
    }

    std::map<std::string, zk::BlockingSession> m_sessions;

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }
    void cleanup() { m_sessions.clear(); }

    void sortsAndHides()
    {
        const auto root = freshPath();
        join(root + "/x/busy", "zed");
        join(root + "/x/busy", "ann");
        join(root + "/x/quiet", "bob");
        create(root + "/election/n_", {}, CreateMode::EphemeralSequential);
        create(root + "/stuck/old-W-", {}, CreateMode::PersistentSequential);
        arranger().call(zk::Request::remove(join(root + "/free_lock", "bob")));
        const auto snapshot = readOnce(root);
        QCOMPARE(namesOf(overviewRows(*snapshot, {})).left(2), "sb");
        QCOMPARE(namesOf(overviewRows(*snapshot, {.sortBy = OverviewColumn::Path})), "efsbq");
        QCOMPARE(
            namesOf(overviewRows(
                *snapshot,
                {.hideElections = true, .hideFree = true, .sortBy = OverviewColumn::Holder, .reversed = true})),
            "bsq");
        QCOMPARE(namesOf(overviewRows(*snapshot, {.folder = root + "/x", .sortBy = OverviewColumn::Waiters})),
                 "bq");
        QCOMPARE(namesOf(overviewRows(*snapshot, {.filter = "ANN"})), "b");
        QCOMPARE(overviewCell(*snapshot, {root + "/stuck"}, OverviewColumn::Finding), "⚠ No session");
    }

    void countsTurnsThatAreTooShortToSee_data() { addRecipeRows(); }
    void countsTurnsThatAreTooShortToSee()
    {
        Party party(rowSpec());
        auto lease = party.lock->acquire();
        const monitor::Monitor monitor({.session = direct(), .roots = {party.path}});
        awaitLive(monitor);
        constexpr int turns = 40;
        for (int turn = 0; turn < turns; ++turn) {
            lease.release();
            lease = party.lock->acquire();
        }
        const auto lock = awaitLive(monitor, [&](const Snapshot& next) {
                              const auto seen = next.lockAt(party.path);
                              return seen && seen->findByToken(lease.fencingToken());
                          })->lockAt(party.path);
        QCOMPARE(lock->trend.turns(), turns);
        QVERIFY(lock->trend.turnsPerSecond(now()) > 0);
        QCOMPARE(lock->trend.turnsPerSecond(now() + 1min), 0);
    }

    void aWaiterThatKeepsGivingUpMakesNoTurns()
    {
        const auto path = freshPath();
        join(path, "ann");
        const monitor::Monitor monitor({.session = direct(), .roots = {path}});
        awaitLive(monitor);
        for (int tries = 0; tries < 10; ++tries)
            arranger().call(zk::Request::remove(join(path, "bob")));
        join(path, "cy");
        const auto lock = awaitLive(monitor, [&](const Snapshot& next) {
                              return next.locks.at(0)->contenders.back().owner == "cy";
                          })->locks[0];
        QCOMPARE(lock->trend.turns(), 0);
        QCOMPARE(lock->trend.queueLengths(now(), 3), (std::vector{-1, -1, 1}));
    }

    void groupsByHostWithTheRootBlockerFirst()
    {
        const auto root = freshPath();
        join(root + "/a", "dead:1");
        join(root + "/b", "web-1:80");
        join(root + "/a", "web-1:80");
        for (const auto* owner : {"web-2:80", "web-2:81", "dead:2"})
            join(root + "/b", owner);
        QVERIFY(!groupByOwner(*readOnce(root)).front().isRootBlocker);
        const auto snapshot = judgedAfter(1h, *readOnce(root));
        QStringList hosts;
        for (const auto& host : groupByOwner(*snapshot))
            hosts << QString("%1 %2 %3 %4 %5 %6")
                         .arg(host.host)
                         .arg(host.sessions.size())
                         .arg(host.holds.size())
                         .arg(host.waits.size())
                         .arg(host.blocks)
                         .arg(host.isRootBlocker);
        QCOMPARE(hosts, (QStringList{"dead 2 1 1 1 1", "web-1 1 1 1 3 0", "web-2 2 0 2 0 0"}));
    }

    void followsAChainOfAnyLength()
    {
        const auto root = freshPath();
        constexpr int length = 40;
        for (const int ahead : {0, 1})
            for (int i = 0; i < length; ++i)
                join(root + "/l" + std::to_string(100 + i + ahead), "h" + std::to_string(i));
        const auto snapshot = judgedAfter(1h, *readOnce(root));
        for (const int start : {0, 30}) {
            const auto lock = snapshot->locks.at(static_cast<std::size_t>(start));
            const auto chain = snapshot->waits->chainFrom({lock, lock->firstHolder()});
            QCOMPARE(std::ssize(chain), length - 1 - start);
            QCOMPARE(chain.back().holder.contender->owner, std::string("h39"));
        }
    }

    void aBulkPlanRemovesWaitersFirstAndNamesTheRealSuccessor()
    {
        const auto root = freshPath();
        const std::vector nodes{join(root + "/a", "dead"), join(root + "/a", "dead"), join(root + "/a", "live"),
                                join(root + "/a", "dead"), join(root + "/b", "dead")};
        const auto snapshot = readOnce(root);
        const auto plan = planBulkRelease(snapshot->positionsOf(m_sessions.at("dead").status().id), *snapshot);
        std::vector<std::string> order;
        for (const auto& step : plan.steps)
            order.push_back(step.contender->node->path);
        QCOMPARE(order, (std::vector{nodes[3], nodes[1], nodes[0], nodes[4]}));
        QCOMPARE(plan.effects.at(0).consequence, "live #2 holds afterwards.");
        QCOMPARE(plan.question(), "Remove 2 holders and 2 waiters from 2 locks?");
        QCOMPARE(plan.warnings.filter("will not be told").size(), 1);
    }

    void aReportKeepsNodesTextAsText()
    {
        const auto path = freshPath() + "/a`b";
        const auto node = create(path + "/lock", "[x](http://h) | <b>*`", CreateMode::Ephemeral);
        auto snapshot = *readOnce(path);
        assess(snapshot, Micros(0));
        const auto report =
            reportAsMarkdown("zk1", snapshot, {path}, {{path, now(), "Before", "_why_", {"Removed <it>."}}});
        QVERIFY2(report.contains("## `` " + text(path) + " ``"), qPrintable(report));
        QVERIFY2(report.contains(R"(| `` [x](http://h) \| <b>*` `` |)"), qPrintable(report));
        QVERIFY2(report.contains(R"(- **Long hold:** \[x\](http://h) \| \<b\>\*\` has held)"), qPrintable(report));
        QVERIFY(report.contains(R"(- Removed \<it\>.)") && report.contains(R"(Reason: \_why\_)"));
    }

    void shortNamesStayDistinct()
    {
        const ShortNames workers({"worker-0.prod:4100", "worker-1.prod:4100", "worker-12.prod:4100", "cron"});
        QCOMPARE(workers.formsOf("worker-12.prod:4100"), (QStringList{"worker-12.prod:4100", "worker-12", "12"}));
        QCOMPARE(workers.formsOf("cron"), QStringList{"cron"});
        QCOMPARE(ShortNames({"0x1000036939e0019", "0x1000036939e00af"}).formsOf("0x1000036939e00af").last(),
                 "00af");
        for (unsigned seed = 1; seed <= 300; ++seed) {
            std::mt19937 random(seed);
            QStringList names(2 + random() % 6);
            for (auto& name : names)
                for (auto length = 1 + random() % 5; length > 0; --length)
                    name += "ab12-."[random() % 6];
            names.removeDuplicates();
            const ShortNames shortened(names);
            QStringList all;
            for (const auto& name : std::as_const(names))
                all << shortened.formsOf(name);
            QVERIFY2(all.removeDuplicates() == 0 && !all.contains(""), qPrintable(names.join(' ')));
        }
    }

    void dataIsShownAsItsFields()
    {
        QCOMPARE(prettyData(R"({"host":"a\u202e"})"), "{\n  \"host\": \"a\\u202e\"\n}");
        QCOMPARE(prettyData("host: ch-4\nport: 9009"), "host: ch-4\nport: 9009");
        QCOMPARE(prettyData(QByteArray::fromHex("ff0000000178504255460a080a036d2d3110807d1000").toStdString()),
                 "1:\n  1: \"m-1\"\n  2: 16000\n2: 0");
        QCOMPARE(prettyData("\x1b[2J"), "\\x1b[2J");
        for (unsigned seed = 1; seed <= 2000; ++seed) {
            std::mt19937 random(seed);
            std::string bytes(random() % 24, 0);
            for (auto& byte : bytes)
                byte = static_cast<char>(random() % 32);
            QVERIFY(std::ranges::none_of(prettyData(bytes), [](QChar c) { return c < ' ' && c != '\n'; }));
        }
    }
};

LOCKSCOPE_SUITE(OverviewTest)
#include "overview_test.moc"
