#include "lockscope/base/times.h"
#include "support/night.h"

using namespace lockscope;
using namespace lockscope::testing;

class NightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCauseIsOneProblemAndOnePage()
    {
        using Trouble = Night::Trouble;
        Night night({.hostsOfEachLibrary = 2, .threshold = 8s, .scrapeInterval = 1s});
        night.pass(9s);
        QCOMPARE(night.findingsSeen(), QStringList());
        QCOMPARE(night.problemsSeen(), QStringList());
        QCOMPARE(night.pages(), QStringList());

        const std::array troubles{Trouble::HungHost, Trouble::Deadlock, Trouble::StarvedWriter};
        QStringList expected{"deadlock", "starved importer", "stuck-holder batch-7"};
        for (const auto trouble : troubles)
            night.begin(trouble);
        night.passUntil([&] {
            return night.pages().size() >= 3 &&
                   night.problems().at(0)["locks"].toArray().size() > Night::locksOfHungHost;
        });
        QCOMPARE(night.problemsSeen(), expected);
        const auto worst = night.problems().at(0);
        QCOMPARE(worst["owner"], "batch-7");
        QCOMPARE(worst["blocked"], Night::blockedByHungHost);
        QVERIFY2(worst["message"].toString().startsWith("batch-7 has held 27 locks for"),
                 qPrintable(worst["message"].toString()));
        for (const auto trouble : troubles)
            night.mend(trouble);
        night.passUntil([&] { return night.problems().isEmpty(); });
        QCOMPARE(night.problemsSeen(), expected);

        // The stall outlasts the threshold, so every holder of that moment could be blamed.
        const auto findings = night.findingsSeen();
        night.begin(Trouble::StalledLeader);
        night.pass(14s);
        night.mend(Trouble::StalledLeader);
        night.passUntil([&] { return night.problems().isEmpty(); });
        night.pass(5s);
        expected.insert(1, "ensemble");
        QCOMPARE(night.findingsSeen(), findings);
        QCOMPARE(night.problemsSeen(), expected);
        QCOMPARE(night.pages(), expected);
        QCOMPARE(night.problemsInFiles().join(", "), expected.join(", "));
        QCOMPARE_LT(night.series(), 1500);
    }
};

LOCKSCOPE_SUITE(NightTest)
#include "night_test.moc"
