#include "lockscope/analysis/reports/by_owner.h"

#include "lockscope/base/text.h"
#include "lockscope/locks/owner_record.h"

#include <QRegularExpression>
#include <algorithm>
#include <unordered_map>

namespace lockscope::analysis {
namespace {

/// "http://web-1:8080", "4711@web-1" and "web-1@-@4711" all name the host "web-1".
QString hostIn(const QString& owner)
{
    static const QRegularExpression form(R"(^(?:\w+://|\d+@)?(.*?)(?:(?:[:/#]|@-@)\d+(?:\D.*)?| \(.*\))?$)");
    static const QRegularExpression jsonField(R"re("host(?:name)?"\s*:\s*"([^"]+)")re",
                                              QRegularExpression::CaseInsensitiveOption);
    if (const auto field = jsonField.match(owner); field.hasMatch())
        return field.captured(1);
    // The colons of a bare IPv6 address do not start a port.
    const bool isBareAddress = owner.count(':') > 2 && !owner.contains(']');
    const auto host = isBareAddress ? owner : form.match(owner).captured(1);
    return host.isEmpty() ? owner : host;
}

/// A registration has its process's address in its data or in its name. Empty if neither looks like one.
QString addressIn(const Node& registration)
{
    static const DataPattern inData(R"re((?i)"(?:host|hostname|address)"\s*:\s*"([^"]+)")re");
    static const DataPattern inName(R"(^(?:\w+=)?([\w.-]+:\d+))");
    auto found = inData.find(registration.data);
    if (!found)
        found = inName.find(registration.name());
    return escapeForDisplay(found.value_or(""), 200);
}

QString registeredAddressOf(const Holdings& holdings)
{
    for (const auto& node : holdings.others)
        if (auto address = addressIn(*node); !address.isEmpty())
            return address;
    return {};
}

QString hostOf(const Snapshot& snapshot, const SessionHoldings& holdings)
{
    for (const auto* positions : {&holdings.holds, &holdings.waits}) {
        for (const auto& position : *positions) {
            const auto& contender = *position.contender;
            const auto record =
                contender.node->hasRecord ? OwnerRecord::decode(contender.node->data) : std::nullopt;
            if (record && !record->host.empty())
                return escapeForDisplay(record->host, 100);
            if (!contender.owner.empty())
                return hostIn(escapeForDisplay(contender.owner, 200));
        }
    }
    if (const auto address = registeredAddressOf(holdings); !address.isEmpty())
        return hostIn(address);
    return snapshot.addressOf(holdings.session).section(':', 0, -2);
}

bool isInLock(const Position& position)
{
    return position.lock->role == Role::Lock;
}

int countBlocked(const Holdings& holdings)
{
    std::set<const LockView*> held;
    int blocked = 0;
    for (const auto& position : holdings.holds)
        if (isInLock(position) && held.insert(position.lock.get()).second)
            blocked += position.lock->waiting;
    return blocked - static_cast<int>(std::ranges::count_if(holdings.waits, [&](const Position& own) {
               return own.contender->state == State::Waiting && held.contains(own.lock.get());
           }));
}

bool isWorse(const Holdings& a, const Holdings& b)
{
    return std::tuple(a.isRootBlocker, a.blocks, a.holds.size(), a.waits.size(), a.others.size()) >
           std::tuple(b.isRootBlocker, b.blocks, b.holds.size(), b.waits.size(), b.others.size());
}

} // namespace

QString SessionHoldings::owner() const
{
    for (const auto* positions : {&holds, &waits})
        for (const auto& position : *positions)
            if (!position.contender->owner.empty())
                return escapeForDisplay(position.contender->owner, 200);
    return registeredAddressOf(*this);
}

std::vector<std::string> SessionHoldings::nodePaths() const
{
    std::set<std::string> paths;
    for (const auto* positions : {&holds, &waits}) {
        for (const auto& position : *positions) {
            paths.insert(position.contender->node->path);
            if (const auto* gate = position.contender->gateNode)
                paths.insert(gate->path);
        }
    }
    for (const auto& node : others)
        paths.insert(node->path);
    return {paths.begin(), paths.end()};
}

std::map<zk::SessionId, std::vector<NodePointer>> otherNodesBySession(const Snapshot& snapshot)
{
    std::map<zk::SessionId, std::vector<NodePointer>> nodes;
    for (const auto& folder : *snapshot.nonLocks)
        for (const auto& one : *folder)
            nodes[one.node->stat.ephemeralOwner].push_back(one.node);
    for (const auto& lock : snapshot.locks)
        for (const auto& stray : lock->otherNodes)
            if (stray->isEphemeral())
                nodes[stray->stat.ephemeralOwner].push_back(stray);
    return nodes;
}

std::vector<HostHoldings> groupByOwner(const Snapshot& snapshot, const QString& filter)
{
    std::map<zk::SessionId, SessionHoldings> sessions;
    for (const auto& lock : snapshot.locks) {
        if (!filter.isEmpty() && !matchesFilter(*lock, filter))
            continue;
        for (const auto& contender : lock->contenders) {
            if (contender.session() == 0)
                continue;
            auto& holdings = sessions[contender.session()];
            (contender.state == State::Holding ? holdings.holds : holdings.waits).push_back({lock, &contender});
        }
    }

    const auto passesFilter = [wanted = filter.trimmed()](const NodePointer& node) {
        return fromUtf8(node->path).contains(wanted, Qt::CaseInsensitive) ||
               hexText(node->stat.ephemeralOwner).contains(wanted, Qt::CaseInsensitive);
    };
    for (auto& [session, nodes] : otherNodesBySession(snapshot))
        if (sessions.contains(session) || std::ranges::any_of(nodes, passesFilter))
            sessions[session].others = std::move(nodes);

    std::set<zk::SessionId> rootBlockers;
    for (const auto& problem : snapshot.problems)
        if (problem.kind == Problem::Kind::StuckHolder && problem.isUrgent)
            rootBlockers.insert(problem.sessions.begin(), problem.sessions.end());

    std::map<QString, HostHoldings> byName;
    for (auto& [session, holdings] : sessions) {
        holdings.session = session;
        holdings.blocks = countBlocked(holdings);
        holdings.isRootBlocker = rootBlockers.contains(session);
        auto& host = byName[hostOf(snapshot, holdings)];
        host.holds.insert(host.holds.end(), holdings.holds.begin(), holdings.holds.end());
        host.waits.insert(host.waits.end(), holdings.waits.begin(), holdings.waits.end());
        host.others.insert(host.others.end(), holdings.others.begin(), holdings.others.end());
        host.isRootBlocker |= holdings.isRootBlocker;
        host.sessions.push_back(std::move(holdings));
    }

    std::vector<HostHoldings> hosts;
    for (auto& [name, host] : byName) {
        host.host = name;
        std::ranges::stable_sort(host.sessions, isWorse);
        // Processes of one host can block each other, and the host's own count would leave those out.
        host.blocks = std::max(countBlocked(host), host.sessions.front().blocks);
        hosts.push_back(std::move(host));
    }
    std::ranges::stable_sort(hosts, isWorse);
    return hosts;
}

} // namespace lockscope::analysis
