#include "support/testing.h"

using namespace lockscope;
using namespace lockscope::testing;
using zk::Code;
using zk::Request;

class SessionTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void readsConnectStringsAsPasted_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("clean");
        QTest::newRow("no port") << "zk1"
                                 << "zk1:2181";
        QTest::newRow("spaces") << " zk1:2181 , zk2:2182 \r\n"
                                << "zk1:2181,zk2:2182";
        QTest::newRow("trailing slash") << "zk1:2181/app/"
                                        << "zk1:2181/app";
        QTest::newRow("bare slash") << "zk1/"
                                    << "zk1:2181";
        QTest::newRow("scheme") << "ZK://zk1,zk2/app"
                                << "zk1:2181,zk2:2181/app";
        QTest::newRow("IPv6") << "[::1]:2182"
                              << "[::1]:2182";
        QTest::newRow("IPv6 without port") << "[::1]"
                                           << "[::1]:2181";
        QTest::newRow("chroot after each host") << "a:1/app,b:2/app"
                                                << "a:1,b:2/app";
    }
    void readsConnectStringsAsPasted()
    {
        QFETCH(QString, typed);
        QFETCH(QString, clean);
        QCOMPARE(text(zk::ConnectString::parse(typed.toStdString()).text()), clean);
    }

    void namesWhatIsWrongWithAnAddress()
    {
        for (const auto* typed : {"zk1:70000", "zk1:0", "zk1:abc"})
            QVERIFY2(messageOf([&] { zk::ConnectString::parse(typed); }).contains("port"), typed);
        for (const auto* typed : {"", " , ", "[::1", "a/x,b/y"})
            QCOMPARE(causeOf([&] { zk::ConnectString::parse(typed); }), Cause::BadAddress);
        // A label of this length is refused before any resolver is asked.
        QCOMPARE(causeOf([] {
                     static_cast<void>(zk::ConnectString{{{std::string(70, 'x') + ".invalid"}}, {}}.resolve());
                 }),
                 Cause::UnknownHost);
    }

    void cleansPaths()
    {
        QCOMPARE(zk::cleanPath("  /a/b/ "), "/a/b");
        for (const auto* typed : {"", "/a//b", "/a/../b", "/a\x01", "/\xf0\x9f\x94\x92", "/\xff"})
            QCOMPARE(causeOf([&] { zk::cleanPath(typed); }), Cause::BadArgument);
    }

    void backsOffExponentiallyUpToTheCap()
    {
        const zk::SessionOptions defaults;
        QCOMPARE(defaults.sessionTimeout, 5s);
        QCOMPARE(defaults.connectTimeout, 5s);
        QCOMPARE(defaults.retry.retries, 3);
        QCOMPARE(defaults.retry.delay(0, 0), 1s);
        QCOMPARE(defaults.retry.delay(2, 0), 4s);
        QCOMPARE(defaults.retry.delay(60, 1), 5s);
    }

    void reportsADeadServer()
    {
        const auto route = routeTo();
        route->refuse();
        QCOMPARE(causeOf([&] {
                     zk::BlockingSession(
                         {.servers = route->connectString(), .connectTimeout = 200ms, .retry = {10ms, 2, 20ms}});
                 }),
                 Cause::Unreachable);
    }

    void staysInsideItsChroot()
    {
        auto options = direct();
        const auto root = freshPath();
        options.servers += root;
        QCOMPARE(causeOf([&] { zk::BlockingSession{options}; }), Cause::MissingChroot);
        create(root);
        zk::BlockingSession session(options);
        session.call(Request::exists("/a", zk::Watch::Yes));
        QCOMPARE(session.call(Request::create("/a")).path, "/a");
        QVERIFY(exists(root + "/a"));
        QCOMPARE(session.takeEvents(), (std::vector<zk::WatchEvent>{{zk::Change::Created, "/a"}}));
    }

    void refusesWhatWouldBreakTheConnection()
    {
        QCOMPARE(arranger().call(Request::create(freshPath(), std::string(2 << 20, 'x'))).code,
                 Code::BadArguments);
        QCOMPARE(arranger().call(Request::multi({Request::create("no slash")})).code, Code::BadArguments);
        QVERIFY(exists("/"));
    }

    void opensANewSessionAfterExpiry()
    {
        const auto route = routeTo();
        zk::BlockingSession session(
            {.servers = route->connectString(), .sessionTimeout = shortSession, .retry = {50ms, 100, 100ms}});
        const auto first = session.status().id;
        const auto node = create(freshPath(), {}, zk::CreateMode::Ephemeral, session);
        route->refuse();
        EVENTUALLY(!exists(node));
        route->heal();
        EVENTUALLY(session.status().state == zk::SessionState::Connected && session.status().id != first);
        QVERIFY(session.call(Request::exists("/")).ok());
    }
};

LOCKSCOPE_SUITE(SessionTest)
#include "session_test.moc"
