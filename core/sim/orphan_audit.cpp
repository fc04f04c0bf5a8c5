#include "lockscope/sim/orphan_audit.h"

#include "lockscope/locks/owner_record.h"
#include "lockscope/locks/scheme.h"
#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::sim {

OrphanAudit::OrphanAudit(const Scenario& scenario, const Crew& crew, zk::BlockingSession& session)
    : m_crew(crew), m_session(session)
{
    for (const auto& path : scenario.paths())
        m_directories.insert(
            {path, zk::childPath(path, locks::gateDirectory), zk::childPath(path, locks::leaseDirectory)});
}

std::vector<zk::Reply> OrphanAudit::readNodes()
{
    std::vector<zk::Request> listings{zk::Request::sync("/")};
    for (const auto& directory : m_directories)
        listings.push_back(zk::Request::getChildren(directory));
    std::vector<zk::Request> reads;
    for (const auto& listing : m_session.callAll(std::move(listings)))
        for (const auto& child : listing.children)
            reads.push_back(zk::Request::getData(zk::childPath(listing.path, child)));
    auto nodes = m_session.callAll(std::move(reads));
    std::sort(nodes.begin(), nodes.end(),
              [](const auto& a, const auto& b) { return a.stat.czxid > b.stat.czxid; });
    return nodes;
}

std::size_t OrphanAudit::inspect(zk::Clock::duration patience)
{
    const auto nodes = readNodes();
    std::map<std::pair<zk::SessionId, std::string>, ClientStatus> owners;
    for (const auto* worker : m_crew.workers())
        if (const auto connection = worker->host().current()) {
            auto status = worker->status();
            owners[{connection->session().id, status.name.toStdString()}] = status;
        }

    const auto now = zk::Clock::now();
    std::map<zk::Zxid, Sighting> sightings;
    std::set<std::pair<int, std::string_view>> hasNewerNode;
    std::size_t suspects = 0;
    for (const auto& node : nodes) {
        const auto record = OwnerRecord::decode(node.data);
        const auto owner = record ? owners.find({node.stat.ephemeralOwner, record->label}) : owners.end();
        if (owner == owners.end())
            continue;
        const auto& client = owner->second;
        auto sighting = m_sightings.try_emplace(node.stat.czxid, Sighting{client.rounds}).first->second;
        const bool superseded = !hasNewerNode.emplace(client.id, zk::parentPath(node.path)).second;
        if (superseded || client.rounds != sighting.round || client.state == ClientStatus::State::Done) {
            ++suspects;
            sighting.suspectSince = sighting.suspectSince.value_or(now);
            if (now - *sighting.suspectSince >= patience)
                m_orphans.insert(node.stat.czxid);
        }
        sightings[node.stat.czxid] = sighting;
    }
    m_sightings = std::move(sightings);
    return suspects;
}

} // namespace lockscope::sim
