#include "lockscope/locks/detail/runtime/watch_table.h"
#include "support/testing.h"

using namespace lockscope;
using namespace lockscope::testing;
using locks::WatchTable;
using zk::Change;
using Owners = std::vector<WatchTable::Owner>;

class WatchTableTest : public QObject {
    Q_OBJECT

    void watch(const WatchTable::Key& key, WatchTable::Owner owner)
    {
        m_table.noteRequest(key);
        m_table.noteReply(key, owner, true);
    }

    WatchTable m_table;
    const WatchTable::Key m_data{"/p", false};
    const WatchTable::Key m_children{"/p", true};

private Q_SLOTS:
    void init() { m_table = {}; }

    void anEventReachesEachOwnerOfItsKindOnce()
    {
        watch(m_data, 1);
        watch(m_data, 2);
        watch(m_children, 3);
        QCOMPARE(m_table.fire({Change::DataChanged, "/other"}), Owners());
        QCOMPARE(m_table.fire({Change::DataChanged, "/p"}), (Owners{1, 2}));
        QCOMPARE(m_table.fire({Change::DataChanged, "/p"}), Owners());
        QCOMPARE(m_table.fire({Change::ChildrenChanged, "/p"}), Owners{3});
        QVERIFY(m_table.takeRemovals().empty());
    }

    void aDeletionUsesUpBothKinds()
    {
        watch(m_data, 1);
        watch(m_children, 2);
        QCOMPARE(m_table.fire({Change::Deleted, "/p"}), (Owners{1, 2}));
        m_table.dropOwner(1);
        QVERIFY(m_table.takeRemovals().empty());
    }

    void aWatchIsRemovedWhenItsLastOwnerGoes()
    {
        watch(m_children, 1);
        watch(m_children, 2);
        m_table.dropOwner(1);
        QVERIFY(m_table.takeRemovals().empty());
        m_table.dropOwner(2);
        const auto removals = m_table.takeRemovals();
        QCOMPARE(removals.size(), 1U);
        QCOMPARE(removals[0].op, zk::Op::UnwatchChildren);
        QCOMPARE(removals[0].path, std::string("/p"));
        m_table.retryRemoval(m_children);
        QCOMPARE(m_table.takeRemovals().size(), 1U);
    }

    void noRemovalFollowsARequestThatIsStillUnanswered()
    {
        watch(m_data, 1);
        m_table.noteRequest(m_data);
        m_table.dropOwner(1);
        m_table.retryRemoval(m_data);
        QVERIFY(m_table.takeRemovals().empty());
        m_table.noteReply(m_data, 2, true);
        QCOMPARE(m_table.fire({Change::Deleted, "/p"}), Owners{2});
    }

    void aWatchThatArrivesForAnEndedAttemptIsRemoved()
    {
        m_table.noteRequest(m_data);
        m_table.noteReply(m_data, 0, false);
        QVERIFY(m_table.takeRemovals().empty());
        watch(m_data, 0);
        QCOMPARE(m_table.takeRemovals().size(), 1U);
    }
};

LOCKSCOPE_SUITE(WatchTableTest)
#include "watch_table_test.moc"
