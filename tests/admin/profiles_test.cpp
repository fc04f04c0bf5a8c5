#include "lockscope/admin/profiles.h"
#include "support/testing.h"

using namespace lockscope;
using namespace lockscope::testing;
using namespace lockscope::admin;
using analysis::dialectNamed;

class ProfilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsVersionOneHoweverSaved()
    {
        Profile expected{"Production", "zk1:2181,zk2:2182/app", {"/jobs", "/queues"}, "ops", true};
        expected.rules.setDialect("/queues", &dialectNamed("queue"));
        const auto clean = contentOf(testFile("fixtures/profiles-v1.json"));
        for (const auto& content :
             {clean, "\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n"),
              QByteArray(clean).replace("readOnly", " READONLY ").replace("\"ops\"", "\" ops \"")})
            QVERIFY(loadProfiles(scratchFile("profiles.json", content)) == std::vector{expected});
        saveProfiles(scratchFile("saved.json"), {expected});
        QVERIFY(loadProfiles(scratchFile("saved.json")) == std::vector{expected});
    }

    void readsVersionTwoAndKeepsACopyOfItsComments()
    {
        const auto written = contentOf(testFile("fixtures/profiles-v2.json"));
        const auto file = scratchFile("commented.json", written);
        const auto profiles = loadProfiles(file);
        QCOMPARE(profiles.at(0).colour, "red");
        QVERIFY((profiles.at(0).security ==
                 Security{.tlsCa = "/etc/zookeeper/ca.pem", .sasl = "kerberos", .ssh = "ops@bastion"}));
        const auto& rules = profiles.at(0).rules;
        QCOMPARE(rules.at("/jobs/nightly/a").threshold, 3h);
        QCOMPARE(rules.at("/jobs/scheduler").role, analysis::Role::Election);
        QCOMPARE(rules.at("/jobs/a/scratch").ignore, true);
        QCOMPARE(rules.at("/acme/x").dialect->system, "Acme");
        QCOMPARE(contentOf(saveProfiles(file, profiles)), written);
        QVERIFY(loadProfiles(file) == profiles);
    }

    void readsVersionThree()
    {
        const auto profiles = loadProfiles(testFile("fixtures/profiles-v3.json"));
        QVERIFY((profiles.at(0).security == Security{.sasl = "kerberos", .saslService = "zk"}));
        saveProfiles(scratchFile("third.json"), profiles);
        QVERIFY(loadProfiles(scratchFile("third.json")) == profiles);
    }

    void readsVersionFour()
    {
        const auto profiles = loadProfiles(testFile("fixtures/profiles-v4.json"));
        QCOMPARE(profiles.at(0).adminPort, 8080);
        saveProfiles(scratchFile("fourth.json"), profiles);
        QVERIFY(loadProfiles(scratchFile("fourth.json")) == profiles);
    }

    void namesTheMistake()
    {
        const auto refusal = [](const QByteArray& fields) {
            return messageOf([&] {
                loadProfiles(scratchFile("bad.json", R"({"profiles": [{"name": "a", )" + fields + "}]}"));
            });
        };
        QVERIFY(refusal(R"("hosts": "zk:99999")").contains("bad.json: field \"profiles[0].hosts\": The port"));
        QVERIFY(refusal(R"("hosts": "zk", "read-only": true)").contains("no such field"));
        const auto password = refusal(R"("hosts": "zk", "password": "hunter2")");
        QVERIFY(password.contains("not stored") && !password.contains("hunter2"));
    }
};

LOCKSCOPE_SUITE(ProfilesTest)
#include "profiles_test.moc"
