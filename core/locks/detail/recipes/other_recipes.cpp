#include "lockscope/locks/detail/recipes/other_recipes.h"

#include "lockscope/locks/detail/recipes/client_kinds.h"
#include "lockscope/locks/owner_record.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <utility>

namespace lockscope::locks {
namespace {

std::int64_t sequenceOf(std::string_view name)
{
    return plainScheme.place(name)->sequence;
}

bool waitsForAnother(std::string_view child, const zk::Names& children)
{
    return std::ranges::any_of(children, [&](std::string_view other) {
        const auto place = plainScheme.place(other);
        return place && place->sequence < sequenceOf(child) && staysOut(child, other, Mode::Exclusive);
    });
}

/// Newer servers hide even the stat of a node that we may not read, so its name must decide.
bool looksLikeAHolder(std::string_view name)
{
    const bool isKazooLease = name.size() == 32 && name.find_first_not_of("0123456789abcdef") == name.npos;
    return isKazooLease || name == exclusiveNodeName || plainScheme.place(name);
}

} // namespace

std::vector<zk::Request> OtherRecipes::inspect(std::string_view path, const zk::Names& children,
                                               std::string_view own)
{
    m_questions.clear();
    m_obstacle.clear();
    m_blockers = 0;
    const auto ours = m_queue ? m_queue->place(own) : std::nullopt;
    if (ours)
        m_ownSequence = ours->sequence;
    for (const auto child : children) {
        const bool isOurGate = own == leaseDirectory && child == gateDirectory;
        if (child == own || isOurGate || (ours && m_queue->placeBeside(*ours, child)) ||
            m_harmless.contains(child))
            continue;
        if (ours && plainScheme.place(child) && !isEarlier(child) &&
            (staysOut(child, own, ours->mode) || waitsForAnother(child, children)))
            continue;
        const auto node = zk::childPath(path, child);
        if (child == leaseDirectory)
            ask(Ask::HasLeases, child, zk::Request::getChildren(node, zk::Watch(m_moment == Moment::Holding)));
        else if (isWellKnownName(child))
            noteContender(child, node);
        else
            ask(Ask::IsEphemeral, child, zk::Request::exists(node));
    }
    return std::exchange(m_unsent, {});
}

std::vector<zk::Request> OtherRecipes::onReply(const zk::Reply& reply)
{
    const auto question = std::move(m_questions.front());
    m_questions.erase(m_questions.begin());
    const auto& child = question.child;
    if (reply.code == zk::Code::NoNode)
        return {};
    switch (question.ask) {
    case Ask::IsEphemeral:
        if (reply.ok() ? reply.stat.ephemeralOwner != 0 : looksLikeAHolder(child))
            noteContender(child, reply.path);
        else
            m_harmless.insert(child);
        break;
    case Ask::IsTheLibrarys:
        // A name with no number can come back as another client's.
        if (!OwnerRecord::decode(reply.data))
            m_obstacle = child;
        else if (plainScheme.place(child))
            m_harmless.insert(child);
        break;
    case Ask::HasLeases:
        for (const auto lease : reply.children)
            if (leaseScheme.place(lease))
                noteContender(child, zk::childPath(reply.path, lease));
        if (!reply.ok() || reply.stat.ephemeralOwner != 0)
            m_obstacle = child;
        break;
    }
    return std::exchange(m_unsent, {});
}

void OtherRecipes::ask(Ask ask, std::string_view child, zk::Request read)
{
    m_questions.push_back({ask, std::string(child)});
    m_unsent.push_back(std::move(read));
}

void OtherRecipes::noteContender(std::string_view child, const std::string& node)
{
    const bool isInOurLine = m_ownSequence && plainScheme.place(child);
    if (isInOurLine && isEarlier(child)) {
        if (m_blockers == 0 || sequenceOf(child) > sequenceOf(m_nearestBlocker))
            m_nearestBlocker = child;
        ++m_blockers;
    } else if (isInOurLine || m_moment == Moment::Holding) {
        ask(Ask::IsTheLibrarys, child, zk::Request::getData(node));
    } else {
        m_obstacle = child;
    }
}

bool OtherRecipes::isEarlier(std::string_view child) const
{
    return sequenceOf(child) < m_ownSequence;
}

void OtherRecipes::addBlockers(Standing& standing) const
{
    if (m_blockers == 0)
        return;
    if (standing.blockers == 0 || sequenceOf(m_nearestBlocker) > sequenceOf(standing.nearest))
        standing.nearest = m_nearestBlocker;
    standing.blockers += m_blockers;
}

void OtherRecipes::appendState(std::string& key) const
{
    key += {static_cast<char>(m_questions.size()), static_cast<char>(m_harmless.size())};
}

} // namespace lockscope::locks
