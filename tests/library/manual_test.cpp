#include "support/testing.h"

#include <shared_mutex>

using namespace lockscope;
using namespace lockscope::testing;

/// Runs the C++ examples of the README and of docs/library.md, which Library.cmake has copied out of them.
class ManualTest : public QObject {
    Q_OBJECT

    // The examples call these as their work, so the locks must be held now.
    void bill(const std::stop_token& lost, std::int64_t token)
    {
        ++m_calls;
        QVERIFY(!lost.stop_requested());
        QCOMPARE(nodesBelow("/jobs/billing").at(0).stat.czxid, token);
    }
    void transfer(const std::vector<Grant>& grants)
    {
        ++m_calls;
        QCOMPARE(grants.size(), 2U);
        QVERIFY(exists(grants[0].node) && exists(grants[1].node));
    }

    int m_calls = 0;

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void everyExampleRunsAndLeavesNoNode()
    {
        const auto servers = server()->connectString();
        const std::stop_token stopToken;
        Client client({.servers = servers});
        Lock lock(client, {Recipe::Mutex, "/jobs/billing"});
// An example may declare its own client and lock.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#define EXAMPLE(page, ...) {__VA_ARGS__} QVERIFY2(eventually([] { return nodesBelow("/").empty(); }), page);
#include "manual_examples.inc"
#pragma GCC diagnostic pop
        QCOMPARE(m_calls, 2);
    }
};

LOCKSCOPE_SUITE(ManualTest)
#include "manual_test.moc"
