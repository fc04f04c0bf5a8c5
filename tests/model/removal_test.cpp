#include "lockscope/locks/machine.h"
#include "lockscope/model/actors/machine_actor.h"
#include "support/party.h"

#include <random>

using namespace lockscope;
using namespace lockscope::testing;
using namespace lockscope::model;
using locks::Event;
using zk::Request;

namespace {

constexpr zk::SessionId holderSession = 1;
constexpr zk::SessionId strangerSession = 2;

std::shared_ptr<const locks::Attempt> attemptAt(Recipe recipe, const std::string& id)
{
    return std::make_shared<const locks::Attempt>(
        locks::Attempt{.spec = {recipe, "/p", "n"}, .id = id, .host = "web", .record = id});
}

/// One release, while an operator deletes nodes and a stranger does all it can to pass for the holder. It leaves
/// out the two documented races: the path is not rebuilt while a delete is in flight, and the stranger creates too
/// few nodes to use up the tries of the guard.
class HostileRelease {
public:
    explicit HostileRelease(Recipe recipe) : m_setup{.recipe = recipe, .path = "/p"}, m_holder(m_setup, 0)
    {
        m_holder.session = holderSession;
        m_holder.acquire(false);
        settle();
        m_node = m_holder.nodeIn(m_server)->path;
        m_holder.release();
    }

    void playOne(std::mt19937& random)
    {
        switch (random() % 12) {
        case 0: return asStranger(Request::remove(m_node));
        case 1: return deleteAllBut("/p");
        case 2:
            if (!m_holder.isQuiet())
                return;
            deleteAllBut("/");
            asStranger(Request::create("/p"));
            [[fallthrough]];
        case 3: return succeed();
        case 4:
            if (m_neighbours++ < 2)
                asStranger(Request::multi({Request::create("/p/x"), Request::remove("/p/x")}));
            return;
        case 5: return m_holder.reconnect(m_server);
        default:
            if (random() % 2 == 0)
                return apply();
            return deliver();
        }
    }

    void settle()
    {
        while (!m_holder.isQuiet()) {
            apply();
            deliver();
        }
    }

    [[nodiscard]] bool hitAStranger() const { return m_hitAStranger; }
    [[nodiscard]] bool leftNothing() const { return !m_holder.isBusy() && nodesOf(holderSession) == 0; }

private:
    [[nodiscard]] std::ptrdiff_t nodesOf(zk::SessionId session) const
    {
        return std::ranges::count_if(m_server.nodes(),
                                     [&](const auto& node) { return node->stat.ephemeralOwner == session; });
    }

    void asStranger(const Request& request) { m_server.apply(strangerSession, request, m_unheard); }

    void deleteAllBut(const std::string& spared)
    {
        const auto nodes = m_server.nodes();
        for (auto node = nodes.rbegin(); node + 1 != nodes.rend(); ++node)
            if ((*node)->path != spared)
                asStranger(Request::remove((*node)->path));
    }

    void succeed()
    {
        if (m_setup.recipe != Recipe::Exclusive)
            return asStranger(Request::create(m_node.substr(0, m_node.size() - locks::sequenceDigits), {},
                                              zk::CreateMode::EphemeralSequential));
        asStranger(Request::create(m_node, {}, zk::CreateMode::Ephemeral));
        for (const auto& path : {std::string("/p"), m_node})
            asStranger(Request::setData(path, {}, 0));
    }

    void apply()
    {
        if (m_holder.outbox.empty())
            return;
        auto message = *m_holder.outbox.front();
        m_holder.outbox.erase(m_holder.outbox.begin());
        const auto before = nodesOf(strangerSession);
        message.reply = m_server.apply(holderSession, message.request, m_unheard);
        m_hitAStranger |= nodesOf(strangerSession) < before;
        m_holder.inbox.push_back(std::make_shared<const Message>(std::move(message)));
    }

    void deliver()
    {
        if (m_holder.inbox.empty())
            return;
        const auto message = m_holder.inbox.front();
        m_holder.inbox.erase(m_holder.inbox.begin());
        m_holder.receive(*message);
    }

    const Setup m_setup;
    Server m_server;
    MachineActor m_holder;
    Notifications m_unheard;
    std::string m_node;
    bool m_hitAStranger = false;
    int m_neighbours = 0;
};

} // namespace

class RemovalTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aReleaseSparesEveryStranger_data()
    {
        QTest::addColumn<Recipe>("recipe");
        for (const auto recipe : {Recipe::Exclusive, Recipe::Shared, Recipe::Queue})
            QTest::newRow(recipeName(recipe).data()) << recipe;
    }
    void aReleaseSparesEveryStranger()
    {
        QFETCH(Recipe, recipe);
        for (unsigned seed = 1; seed <= 3000; ++seed) {
            std::mt19937 random(seed);
            HostileRelease release(recipe);
            for (int step = 0; step < 40; ++step)
                release.playOne(random);
            release.settle();
            QVERIFY2(!release.hitAStranger() && release.leftNothing(), QByteArray::number(seed));
        }
    }

    void anAttemptDoesNotTakeItsNodeFromAnEarlierSession()
    {
        locks::Machine machine(attemptAt(Recipe::Mutex, "id"));
        machine.step({Event::Kind::Start});
        const auto search = machine.step({Event::Kind::Disconnected}).back();
        const zk::Names names(std::vector<std::string_view>{"_c_id-lock-0000000000"});
        const auto read = machine.step(Event::replied(search.tag, {.children = names})).back();
        auto found = Event::replied(read.tag, {.path = read.request.path, .data = "id"});
        found.ownership = locks::Ownership::Taken;
        QCOMPARE(machine.step(found).front().request.op, zk::Op::Create);
        QVERIFY(machine.status().node.empty());
    }
};

LOCKSCOPE_SUITE(RemovalTest)
#include "removal_test.moc"
