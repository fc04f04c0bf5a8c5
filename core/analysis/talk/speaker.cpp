#include "lockscope/analysis/talk/speaker.h"

#include "lockscope/zk/path.h"

namespace lockscope::analysis::talk {
namespace {

constexpr std::size_t maxRefusals = 1000;

} // namespace

void Speaker::hear(const Message& message)
{
    using What = Message::What;
    session = message.session;
    party = message.party;
    switch (message.what) {
    case What::Opened:
    case What::Resumed:
        ++m_connections;
        m_timeout = message.timeout;
        // Watches belong to a connection, and the client has to set them again.
        watches.clear();
        break;
    case What::Disconnected:
        m_leftAt = message.at;
        if (--m_connections == 0)
            watches.clear();
        break;
    case What::Closed:
    case What::Expired:
        m_hasEnded = true;
        watches.clear();
        refusals.clear();
        break;
    case What::Request:
    case What::Reply:
        // Restored watches count from their request, because the events that they missed come before its reply.
        if ((message.what == What::Request) != message.isHousekeeping)
            break;
        hearAnswer(message.request, message);
        for (const auto& part : message.request.parts)
            hearAnswer(part, message);
        break;
    case What::Event: hearEvent(message); break;
    default: break;
    }
    forgetFiredWatches(message.at);
}

const Speaker::Watches* Speaker::watchesOn(std::string_view path, Time at) const
{
    const auto found = watches.find(path);
    return found != watches.end() && found->second.isSetOrJustFired(at) ? &found->second : nullptr;
}

void Speaker::hearAnswer(const zk::Request& request, const Message& message)
{
    using zk::Op;
    const auto code = message.reply.code;
    if (setsWatch(request, code)) {
        auto& set = watches.try_emplace(request.path, Watches{.since = message.at}).first->second;
        set.isLasting |= request.op == Op::WatchTree;
        set.onChildren |= request.op == Op::GetChildren;
        set.onNode |= request.op == Op::Exists || request.op == Op::GetData;
    }
    if (const auto set = watches.find(request.path);
        set != watches.end() && (request.op == Op::UnwatchData || request.op == Op::UnwatchChildren)) {
        set->second.isLasting = false;
        set->second.onNode &= request.op != Op::UnwatchData;
        set->second.onChildren &= request.op != Op::UnwatchChildren;
        if (!set->second.isSet())
            watches.erase(set);
    }

    const bool isSingle = request.mode == zk::CreateMode::Ephemeral;
    if (request.op != Op::Create || (!isSingle && request.mode != zk::CreateMode::EphemeralSequential))
        return;
    if (request.data.find("\"lockscope\":") != std::string::npos)
        ownerRecord = request.data;
    if (message.reply.ok()) {
        latestNode = message.request.op == Op::Create ? message.reply.path : request.path;
        refusals.erase(request.path);
    } else if (isSingle && code == zk::Code::NodeExists) {
        hearRefusal(request, message.at);
    }
}

void Speaker::hearRefusal(const zk::Request& create, Time at)
{
    if (refusals.size() >= maxRefusals)
        refusals.erase(refusals.begin());
    auto& refusal = refusals[create.path];
    // After a long silence with no watch, this is a new attempt.
    if (at > refusal.latest + afterglow &&
        (refusal.since == Time() || (!watchesOn(create.path, at) && !watchesOn(zk::parentPath(create.path), at))))
        refusal.since = at;
    refusal.latest = at;
    refusal.data = create.data;
}

void Speaker::hearEvent(const Message& message)
{
    const auto found = watches.find(message.event.path);
    if (found == watches.end())
        return;
    auto& set = found->second;
    const auto change = message.event.change;
    set.onNode &= change == zk::Change::ChildrenChanged;
    set.onChildren &= change == zk::Change::DataChanged || change == zk::Change::Created;
    set.firedAt = message.at;
    m_fired.emplace_back(message.at, found->first);
}

void Speaker::forgetFiredWatches(Time at)
{
    for (; !m_fired.empty() && m_fired.front().first + afterglow < at; m_fired.pop_front()) {
        const auto found = watches.find(m_fired.front().second);
        if (found != watches.end() && !found->second.isSetOrJustFired(at))
            watches.erase(found);
    }
}

} // namespace lockscope::analysis::talk
