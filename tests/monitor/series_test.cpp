#include "lockscope/monitor/serve/series.h"
#include "support/testing.h"

#include <random>

using namespace lockscope;
using namespace lockscope::testing;

class SeriesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Wider families are found, and folders join old ones, while some of their locks are held.
    void countersNeverFallAndRestWhenNothingIsHeld()
    {
        using namespace analysis::contention;
        Book book;
        for (int number = 0; number < 600; ++number) {
            const std::string word{static_cast<char>('g' + number / 5 % 20),
                                   static_cast<char>('g' + number / 100)};
            book.locks.append({"/tenants/" + std::to_string(number / 25) + "/orders/" + std::to_string(number)});
            book.locks.append({"/keys/" + (number % 5 == 4 ? word : std::to_string(number))});
        }
        for (std::uint32_t lock = 0; lock < book.locks.size(); ++lock)
            book.accounts.append({lock, 0});
        monitor::SeriesKeeper keeper({"/"}, 2000);
        Time at = 1s;
        std::map<std::string, Micros> heldByLabel;
        const auto scrape = [&] {
            for (const auto& series : keeper.seriesOf({}, at)) {
                QVERIFY2(series.held >= heldByLabel[series.label], series.label.c_str());
                heldByLabel[series.label] = series.held;
            }
        };
        std::vector<bool> isHeld(static_cast<std::size_t>(book.locks.size()));
        const auto setHeld = [&](std::uint32_t lock, bool holds) {
            const auto standing = [](bool held) { return held ? Standing::Holding : Standing::Away; };
            at += 10ms;
            keeper.count({at, Entry::Kind::Move, lock, standing(isHeld[lock]), standing(holds)}, book);
            isHeld[lock] = holds;
            scrape();
        };
        std::mt19937 random(1);
        for (std::uint32_t lock = 0; lock < isHeld.size(); ++lock) {
            for (const bool holds : {true, false, true})
                setHeld(lock, holds);
            setHeld(static_cast<std::uint32_t>(random() % (lock + 1)), false);
        }
        for (std::uint32_t lock = 0; lock < isHeld.size(); ++lock)
            setHeld(lock, false);

        const auto atRest = heldByLabel;
        QVERIFY(atRest.contains("/tenants/0/orders/*") && atRest.contains("/tenants/*/orders/*"));
        at += 1h;
        scrape();
        QVERIFY(heldByLabel == atRest);
    }
};

LOCKSCOPE_SUITE(SeriesTest)
#include "series_test.moc"
