#include "lockscope/analysis/locks/families.h"
#include "support/testing.h"

using namespace lockscope;
using analysis::Families;

class FamiliesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void putsAStarForTheKey_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("family");
        QTest::newRow("number") << "/v2/locks/accounts/%1"
                                << "/v2/locks/accounts/*";
        QTest::newRow("after a word") << "/locks/order-%1"
                                      << "/locks/order-*";
        QTest::newRow("with no dash") << "/locks/user%1"
                                      << "/locks/user*";
        QTest::newRow("id") << "/locks/fa%1c-77"
                            << "/locks/*";
        QTest::newRow("in the middle") << "/tenants/t-%1/lock"
                                       << "/tenants/t-*/lock";
        QTest::newRow("two keys") << "/tenants/%1/orders/7%1"
                                  << "/tenants/*/orders/*";
    }
    void putsAStarForTheKey()
    {
        QFETCH(QString, form);
        QFETCH(QString, family);
        Families families;
        families.note("/locks/ledger");
        for (std::size_t key = 0; key < Families::leastMembers; ++key) {
            QCOMPARE(families.of(form.arg(0).toStdString()), "");
            families.note(form.arg(key).toStdString());
            families.note(form.arg(0).toStdString());
        }
        QCOMPARE(families.of(form.arg(999).toStdString()), family.toStdString());
        QCOMPARE(families.of("/locks/ledger"), "");
    }

    void takesMoreNamesThatHaveNoDigits()
    {
        Families families;
        std::string path = "/users/";
        for (std::size_t count = 0; count < Families::leastMembersWithoutDigits; ++count) {
            QCOMPARE(families.of("/users/x"), "");
            families.note(path += 'x');
        }
        QCOMPARE(families.of("/users/x"), "/users/*");
    }
};

LOCKSCOPE_SUITE(FamiliesTest)
#include "families_test.moc"
