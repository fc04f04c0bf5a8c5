#include "lockscope/locks/detail/runtime/lease_clock.h"
#include "support/testing.h"

#include <random>

using namespace lockscope;
using namespace lockscope::testing;
using locks::LeaseClock;

class LeaseClockTest : public QObject {
    Q_OBJECT

    static constexpr auto timeout = 12s;
    static constexpr auto usable = 10s; ///< The timeout without the margin.

    static LeaseClock::TimePoint at(LeaseClock::Duration offset) { return LeaseClock::TimePoint(1h + offset); }

    static LeaseClock connected()
    {
        LeaseClock clock;
        clock.noteConnected(at(0s), timeout);
        return clock;
    }

private Q_SLOTS:
    void grantsNothingBeforeTheFirstCommit()
    {
        auto clock = connected();
        clock.noteReply(at(1s), at(1s));
        QVERIFY(!clock.allowsGrant(at(1s)));
        clock.noteCommit(at(1s));
        QCOMPARE(clock.deadline(), at(usable));
        QVERIFY(clock.allowsGrant(at(usable - timeout / 4)));
        QVERIFY(!clock.allowsGrant(at(usable - timeout / 4 + 1ms)));
    }

    void readsAloneDoNotExtendALease()
    {
        auto clock = connected();
        clock.noteCommit(at(0s));
        // A follower that is cut off from its leader still answers these.
        for (auto time = 1s; time < 20s; ++time)
            clock.noteReply(at(time), at(time));
        QCOMPARE(clock.deadline(), at(usable));
    }

    void aCommitProvesOnlyContactsThatTheLeaderHasHadTimeToHearOf()
    {
        auto clock = connected();
        clock.noteReply(at(2s), at(3s));
        clock.noteCommit(at(3s + timeout / 4 - 1ms));
        QCOMPARE(clock.deadline(), at(usable));
        clock.noteCommit(at(3s + timeout / 4));
        QCOMPARE(clock.deadline(), at(2s + usable));
    }

    void aNewConnectionForgetsWhatTheLastServerMayNotHavePassedOn()
    {
        auto clock = connected();
        clock.noteReply(at(5s), at(5s));
        clock.noteConnected(at(4s), timeout);
        clock.noteCommit(at(9s));
        QCOMPARE(clock.deadline(), at(4s + usable));
    }

    void theDeadlineNeverGoesBackNorPassesTheEarliestExpiry()
    {
        for (unsigned seed = 1; seed <= 200; ++seed) {
            std::mt19937 random(seed);
            auto clock = connected();
            auto time = at(0s);
            auto lastSureContact = time;
            std::vector<std::pair<LeaseClock::TimePoint, LeaseClock::TimePoint>> contacts;
            for (int step = 0; step < 200; ++step) {
                const auto sent = time += 1ms * (random() % 1500);
                const auto before = clock.deadline();
                clock.noteReply(sent, time += 1ms * (random() % 500));
                contacts.emplace_back(sent, time);
                if (random() % 4 == 0) {
                    clock.noteCommit(sent);
                    for (const auto& [sentAt, answeredAt] : contacts)
                        if (answeredAt + timeout / 4 <= sent)
                            lastSureContact = sentAt;
                }
                QVERIFY2(clock.deadline() >= before && clock.deadline() <= lastSureContact + usable,
                         QByteArray::number(seed));
            }
        }
    }
};

LOCKSCOPE_SUITE(LeaseClockTest)
#include "lease_clock_test.moc"
