#include "support/party.h"

namespace lockscope::testing {

Pending::Pending(Lock& lock, const AcquireOptions& options, const std::function<void()>& onGrant)
{
    const auto promise = std::make_shared<std::promise<std::shared_ptr<AcquireResult>>>();
    m_result = promise->get_future().share();
    lock.acquireAsync(options, [promise, onGrant](AcquireResult result) {
        if (result.lease && onGrant)
            onGrant();
        promise->set_value(std::make_shared<AcquireResult>(std::move(result)));
    });
}

std::optional<Lease>& Pending::lease()
{
    if (!eventually([this] { return isSettled(); }))
        throw std::runtime_error("The acquisition never ended.");
    return m_result.get()->lease;
}

std::optional<Cause> Pending::cause()
{
    lease();
    const auto& error = m_result.get()->error;
    return error ? std::optional(error->cause()) : std::nullopt;
}

Party::Party(const LockSpec& spec, zk::Milliseconds sessionTimeout, std::unique_ptr<sandbox::Route> way)
    : route(std::move(way)),
      client({.servers = route->connectString(), .sessionTimeout = sessionTimeout, .retry = {50ms, 1000, 200ms}}),
      lock(std::make_unique<Lock>(client, spec)), path(spec.path)
{
    client.connect();
}

Party::~Party()
{
    route->heal();
}

Pending Party::enqueue(const AcquireOptions& options, const std::function<void()>& onGrant)
{
    Pending pending(*lock, options, onGrant);
    catchUp();
    return pending;
}

void Party::catchUp()
{
    // A lock of its own goes through the same pipeline. Once it costs the only requests, nothing else is going on.
    constexpr std::uint64_t ownRequests = 4;
    Lock marker(client, {Recipe::Kazoo, "/marker-" + zk::hex(session())});
    for (int quiet = 0; quiet < 2;) {
        const auto before = client.counters().requests;
        Pending(marker).lease().reset();
        quiet = client.counters().requests - before <= ownRequests ? quiet + 1 : 0;
    }
}

std::vector<zk::Reply> Party::nodes() const
{
    auto nodes = nodesBelow(path);
    std::erase_if(nodes, [this](const zk::Reply& node) { return node.stat.ephemeralOwner != session(); });
    return nodes;
}

void addRecipeRows(std::initializer_list<Recipe> except)
{
    QTest::addColumn<Recipe>("recipe");
    for (const auto recipe : allRecipes)
        if (std::find(except.begin(), except.end(), recipe) == except.end())
            QTest::newRow(recipeName(recipe).data()) << recipe;
}

LockSpec rowSpec()
{
    QFETCH(Recipe, recipe);
    return {recipe, freshPath()};
}

} // namespace lockscope::testing
