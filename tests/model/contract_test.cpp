#include "lockscope/model/server.h"
#include "support/testing.h"

#include <array>
#include <random>
#include <set>

using namespace lockscope;
using namespace lockscope::testing;

using zk::CreateMode;
using zk::Request;

namespace {

/// Two sessions on the model and two on a real server, which must answer alike.
class Twins {
public:
    Twins()
    {
        model::Notifications none;
        m_model.apply(0, Request::create(root), none);
        for (auto& session : m_real)
            session.emplace(direct());
    }

    /// The real server's answer and events. Throws if the model's differ.
    QString ask(std::size_t who, const Request& request)
    {
        model::Notifications fired;
        const auto modelled = describe(m_model.apply(who + 1, request, fired), {1, 2});
        return agree(modelled,
                     describe(m_real[who]->call(request), {m_real[0]->status().id, m_real[1]->status().id}),
                     fired);
    }

    QString close(std::size_t who)
    {
        model::Notifications fired;
        m_model.close(who + 1, fired);
        m_real[who].emplace(direct());
        return agree("closed", "closed", fired);
    }

    const std::string root = create(freshPath());

private:
    QString describe(const zk::Reply& reply, std::array<zk::SessionId, 2> sessions) const
    {
        auto line = text(zk::describe(reply.code));
        if (!reply.ok())
            return line;

        const auto& stat = reply.stat;
        line += QString(" %1 '%2' v%3 c%4 n%5 l%6 owner%7")
                    .arg(text(reply.path), text(reply.data))
                    .arg(stat.version)
                    .arg(stat.cversion)
                    .arg(stat.numChildren)
                    .arg(stat.dataLength)
                    .arg(std::ranges::find(sessions, stat.ephemeralOwner) - sessions.begin());
        line += QString(" first v%1 c%2 n%3")
                    .arg(reply.firstStat.version)
                    .arg(reply.firstStat.cversion)
                    .arg(reply.firstStat.numChildren);
        for (const auto& child : std::set(reply.children.begin(), reply.children.end()))
            line += ' ' + text(child);
        return line;
    }

    QString agree(QString modelled, QString real, const model::Notifications& fired)
    {
        const auto describeEvent = [](std::size_t who, const zk::WatchEvent& event) {
            return QString(" | %1 hears %2 %3")
                .arg(who)
                .arg(QStringList{"created", "deleted", "data", "children"}[static_cast<int>(event.change)],
                     text(event.path));
        };
        for (std::size_t who = 0; who < m_real.size(); ++who) {
            QStringList expected;
            QStringList heard;
            for (const auto& notification : fired)
                if (notification.session == who + 1)
                    expected << describeEvent(who, notification.event);
            // Events come before the reply to any later request.
            m_real[who]->call(Request::sync("/"));
            for (const auto& event : m_real[who]->takeEvents())
                heard << describeEvent(who, event);
            // A closing session's nodes go in no set order.
            if (real.startsWith("closed")) {
                expected.sort();
                heard.sort();
            }
            modelled += expected.join("");
            real += heard.join("");
        }
        if (modelled != real)
            throw std::runtime_error(("Model: " + modelled + "\nServer: " + real).toStdString());
        return real.remove(text(root));
    }

    model::Server m_model;
    std::array<std::optional<zk::BlockingSession>, 2> m_real;
};

Request randomRequest(std::mt19937& random, const std::string& root, bool inMulti)
{
    constexpr std::array names{"/a",   "/b",       "/a/x", "/a/y", "/a/s0000000000", "/a/s0000000001",
                               "/b/x", "/a/x/deep"};
    const auto path = root + names[random() % names.size()];
    const auto watch = random() % 2 ? zk::Watch::Yes : zk::Watch::No;
    const int version = static_cast<int>(random() % 3) - 1;
    switch (random() % (inMulti ? 6 : 10)) {
    case 0: return Request::create(path, "p");
    case 1: return Request::create(path, "e", random() % 2 ? CreateMode::Ephemeral : CreateMode::Persistent);
    case 2:
        return Request::create(root + "/a/s", "s",
                               random() % 2 ? CreateMode::EphemeralSequential : CreateMode::PersistentSequential);
    case 3: return Request::remove(path, version);
    case 4: return Request::setData(path, std::to_string(random() % 1000), version);
    case 5: return inMulti ? Request::check(path, version) : Request::remove(path);
    case 6: return Request::exists(path, watch);
    case 7: return Request::getData(path, watch);
    case 8: return Request::getChildren(random() % 4 ? path : root, watch);
    default: return Request::multi({randomRequest(random, root, true), randomRequest(random, root, true)});
    }
}

} // namespace

class ContractTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sequenceNumbersCountCreatesAndNeverReturn()
    {
        Twins twins;
        const auto next = Request::create(twins.root + "/n", {}, CreateMode::EphemeralSequential);
        QVERIFY(twins.ask(0, next).contains("/n0000000000"));
        twins.ask(0, Request::remove(twins.root + "/n0000000000"));
        twins.ask(0, Request::create(twins.root + "/plain"));
        QVERIFY(twins.ask(1, next).contains("/n0000000002"));
    }

    void ephemeralNodesEndWithTheirSession()
    {
        Twins twins;
        const auto node = twins.root + "/e";
        twins.ask(0, Request::create(node, {}, CreateMode::Ephemeral));
        QCOMPARE(twins.ask(1, Request::create(node)), "the node exists");
        QCOMPARE(twins.ask(0, Request::create(node + "/child")), "an ephemeral node cannot have children");
        twins.ask(1, Request::getData(node, zk::Watch::Yes));
        QCOMPARE(twins.close(0), "closed | 1 hears deleted /e");
    }

    void watchesFireOnceAndOnlyExistsWatchesAMissingNode()
    {
        Twins twins;
        const auto node = twins.root + "/w";
        twins.ask(0, Request::getData(node, zk::Watch::Yes));
        twins.ask(1, Request::exists(node, zk::Watch::Yes));
        const auto created = twins.ask(0, Request::create(node));
        QVERIFY(created.endsWith("| 1 hears created /w") && !created.contains("0 hears"));
        QVERIFY(!twins.ask(0, Request::setData(node, "again")).contains("hears"));
    }

    void multiIsAllOrNothing()
    {
        Twins twins;
        twins.ask(1, Request::getChildren(twins.root, zk::Watch::Yes));
        QCOMPARE(twins.ask(0, Request::multi({Request::create(twins.root + "/m"), Request::check(twins.root, 7)})),
                 "the version has changed");
        QCOMPARE(twins.ask(0, Request::exists(twins.root + "/m")), "no such node");
    }

    void randomSequencesAgree()
    {
        for (unsigned seed = 1; seed <= 20; ++seed) {
            Twins twins;
            std::mt19937 random(seed);
            for (int step = 0; step < 200; ++step) {
                const auto who = random() % 2;
                const auto difference = messageOf([&] {
                    if (random() % 40 == 0)
                        twins.close(who);
                    else
                        twins.ask(who, randomRequest(random, twins.root, false));
                });
                QVERIFY2(difference.isEmpty(),
                         qPrintable(QString("Seed %1, step %2\n%3").arg(seed).arg(step).arg(difference)));
            }
        }
    }
};

LOCKSCOPE_SUITE(ContractTest)
#include "contract_test.moc"
