#include "lockscope/sim/trial/ground.h"

#include "lockscope/zk/error.h"
#include "lockscope/zk/path.h"

namespace lockscope::sim::trial {
namespace {

using zk::Request;

constexpr std::size_t maxInspectedNodes = 20'000;

sandbox::SandboxOptions trialServer()
{
    // Only the trial may end a session or remove a container, or a busy machine would change the verdict.
    sandbox::SandboxOptions options{.defaultSettings = true,
                                    .settings = {"minSessionTimeout=20000", "forceSync=no", "preAllocSize=1024"}};
    options.javaOptions << "-Dznode.container.checkIntervalMs=86400000";
    return options;
}

} // namespace

Ground::Ground(const std::stop_token& stop)
    : m_server(trialServer(), stop), m_session({.servers = m_server.connectString()}, stop)
{
    clear();
}

std::vector<zk::Reply> Ground::allNodes()
{
    std::vector nodes{m_session.call(Request::getChildren("/"))};
    for (std::size_t index = 0; index < nodes.size() && nodes.size() < maxInspectedNodes; ++index) {
        std::vector<Request> listings;
        for (const auto name : nodes[index].children)
            if (const auto path = zk::childPath(nodes[index].path, name); path != "/zookeeper")
                listings.push_back(Request::getChildren(path));
        for (auto& listing : m_session.callAll(std::move(listings)))
            if (listing.ok())
                nodes.push_back(std::move(listing));
    }
    nodes.erase(nodes.begin());
    return nodes;
}

std::vector<zk::Reply> Ground::lockNodes()
{
    auto nodes = allNodes();
    std::erase_if(nodes, [](const zk::Reply& node) { return !node.path.starts_with(lockPath); });
    return nodes;
}

void Ground::raiseSequences(int number)
{
    for (const auto& folder : lockNodes()) {
        if (folder.stat.ephemeralOwner != 0)
            continue;
        // The server numbers by the creates in a folder, and `cversion` counts its creates and its deletes.
        const int next = (folder.stat.cversion + folder.stat.numChildren) / 2;
        const auto filler = zk::childPath(folder.path, "lockscope-filler");
        std::vector<Request> parts;
        for (int created = next; created < number; ++created)
            parts.insert(parts.end(), {Request::create(filler), Request::remove(filler)});
        if (!parts.empty())
            m_session.call(Request::multi(std::move(parts)));
    }
}

void Ground::clear()
{
    const auto nodes = allNodes();
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node)
        m_session.call(Request::remove(node->path));
    m_session.call(Request::create(std::string(zk::parentPath(lockPath))));
    m_session.call(Request::create(lockPath));
    checkServer();
}

std::unique_ptr<sandbox::Route> Ground::routeFor(std::size_t client) const
{
    return std::make_unique<sandbox::Route>(
        m_proxy, std::vector{m_server.endpoint(0)},
        sandbox::RouteOptions{.wiretap = m_wiretap, .party = static_cast<analysis::talk::Party>(client)});
}

void Ground::checkServer() const
{
    if (const auto failure = m_server.failure(); !failure.isEmpty())
        throw Error(Cause::Unreachable, failure.toStdString());
}

} // namespace lockscope::sim::trial
