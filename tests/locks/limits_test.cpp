#include "lockscope/monitor/monitor.h"
#include "support/party.h"
#include "support/peer.h"

#include <malloc.h>

using namespace lockscope;
using namespace lockscope::testing;

// Present under the sanitizers, which bring their own allocator.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace {

qint64 bytesInUse()
{
    return static_cast<qint64>(__sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes()
                                                                       : mallinfo2().uordblks);
}

std::string spentPath(Recipe recipe)
{
    return "/spent-" + std::string(recipeName(recipe));
}

void spendCounters(const QString& dataFolder)
{
    QStringList arguments{"-cp", sandbox::findInstallation().classPath,
                          "-Dorg.slf4j.simpleLogger.defaultLogLevel=error", testFile("locks/SpendCounter.java"),
                          dataFolder};
    for (const auto recipe : allRecipes)
        arguments << text(spentPath(recipe));
    for (const auto recipe : {Recipe::Semaphore, Recipe::SemaphoreMutex})
        arguments << text(spentPath(recipe) + "/locks") << text(spentPath(recipe) + "/leases");
    const Peer finished("java", arguments);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void exhaustedCounterIsRefusedAndReported()
    {
        auto options = quickSandbox();
        options.prepare = spendCounters;
        const sandbox::Sandbox spent(options);
        zk::BlockingSession session({spent.connectString()});
        for (const auto recipe : allRecipes) {
            if (recipe == Recipe::Exclusive)
                continue;
            Party party({recipe, spentPath(recipe)}, 20s, routeTo(spent));
            auto last = party.enqueue();
            QVERIFY(last.lease()->node().ends_with("2147483646"));
            // Creates that overlap get negative numbers.
            std::vector<Pending> late;
            late.reserve(6);
            for (int i = 0; i < 6; ++i)
                late.emplace_back(*party.lock);
            for (auto& attempt : late)
                QCOMPARE(attempt.cause(), Cause::SequenceExhausted);
            last.lease().reset();
            QVERIFY(messageOf([&] { static_cast<void>(party.lock->acquire()); }).contains("counter has run out"));
            EVENTUALLY(nodesBelow(party.path, session).empty());
        }

        // Its name has no number, so it keeps working. Its release falls back on a plain delete.
        Party exclusive({Recipe::Exclusive, spentPath(Recipe::Exclusive)}, 20s, routeTo(spent));
        for (int round = 0; round < 3; ++round) {
            auto lease = exclusive.lock->acquire();
            const auto owner = exclusive.session();
            auto sibling = exclusive.enqueue();
            lease.release();
            QVERIFY(sibling.lease() && exclusive.session() == owner);
            sibling.lease().reset();
            EVENTUALLY(nodesBelow(exclusive.path, session).empty());
        }

        create("/spent-shared/web-W-", {}, zk::CreateMode::EphemeralSequential, session);
        const monitor::Monitor monitor({.session = {spent.connectString()}, .roots = {"/spent-shared"}});
        EVENTUALLY(!monitor.snapshot()->findings.empty());
        QCOMPARE(monitor.snapshot()->findings[0].kind, analysis::FindingKind::SequenceExhausted);
        QCOMPARE(monitor.snapshot()->locks[0]->holding, 0);
    }

    void tenThousandAcquisitionsLeaveNothing_data() { addRecipeRows(); }
    void tenThousandAcquisitionsLeaveNothing()
    {
        const auto spec = rowSpec();
        Party party(spec);
        Party rival(spec);
        const auto watchesBefore = serverFigure("zk_watch_count");
        int granted = 0;
        int timedOut = 0;
        const auto runRounds = [&](int rounds) {
            for (int round = 0; round < rounds; ++round) {
                // A new blocker each time, so that a watch left on it would add up.
                const auto blocker = rival.lock->acquire();
                ++granted;
                std::vector<Pending> attempts;
                attempts.reserve(9);
                for (int i = 0; i < 9; ++i)
                    attempts.emplace_back(*party.lock,
                                          AcquireOptions{.timeout = zk::Milliseconds(1 + (round + i) % 4)});
                for (auto& attempt : attempts) {
                    while (!attempt.isSettled())
                        std::this_thread::sleep_for(200us);
                    timedOut += !attempt.lease() && !attempt.cause();
                }
            }
            party.catchUp();
            rival.catchUp();
        };
        runRounds(50);
        const auto bytesBefore = bytesInUse();
        runRounds(1000);
        QCOMPARE(granted + timedOut, 10'500);
        QVERIFY(nodesBelow(spec.path).empty());
        QCOMPARE(serverFigure("zk_watch_count"), watchesBefore);
        // The smallest allocation, leaked once for each, would be 320,000 bytes.
        QVERIFY2(bytesInUse() - bytesBefore < 150'000, QByteArray::number(bytesInUse() - bytesBefore));
    }
};

LOCKSCOPE_SUITE(LimitsTest)
#include "limits_test.moc"
