#include "lockscope/locks/detail/recipes/other_recipes.h"

#include "lockscope/locks/owner_record.h"
#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::locks {
namespace {

bool contains(const std::vector<std::string>& names, std::string_view name)
{
    return std::find(names.begin(), names.end(), name) != names.end();
}

bool hasMarkerOfARecipe(std::string_view name)
{
    const auto mutex = mutexScheme.place(name);
    return (mutex && mutex->stem.starts_with("_c_")) || readWriteScheme.place(name) || kazooScheme.place(name) ||
           sharedScheme.place(name);
}

} // namespace

std::vector<zk::Request> OtherRecipes::inspect(std::string_view path, const zk::Names& children,
                                               std::string_view own)
{
    std::vector<zk::Request> reads;
    m_sawOthers = false;
    for (const auto name : children) {
        if (name == own || (m_queue && m_queue->place(name)) || contains(m_harmless, name))
            continue;
        const auto numbered = plainScheme.place(name);
        if (numbered && m_queue && numbered->sequence > m_queue->place(own)->sequence)
            continue;
        if (isOtherQueueNode(name)) {
            m_sawOthers = true;
            m_obstacle = m_queue ? "" : name;
        } else if (name == leaseDirectory) {
            reads.push_back(zk::Request::getChildren(zk::childPath(path, name)));
        } else if (numbered || name == exclusiveNodeName) {
            // These names could also be folders, or another program's nodes.
            reads.push_back(zk::Request::getData(zk::childPath(path, name)));
        }
    }
    m_unanswered = static_cast<int>(reads.size());
    return reads;
}

void OtherRecipes::onReply(const zk::Reply& reply)
{
    --m_unanswered;
    const std::string name(zk::nodeName(reply.path));
    const bool isEphemeral = reply.stat.ephemeralOwner != 0;
    const bool isNumbered = plainScheme.place(name).has_value();
    const bool isContender =
        name == leaseDirectory
            ? std::ranges::any_of(reply.children,
                                  [](std::string_view child) { return leaseScheme.place(child).has_value(); })
            : isEphemeral && (!isNumbered || OwnerRecord::decode(reply.data));
    // What is harmless now stays so for this attempt: a contender that comes later will see our node.
    if (!isContender)
        m_harmless.push_back(name);
    else if (isNumbered && m_queue)
        m_plainQueueNodes.push_back(name);
    else
        m_obstacle = name;
}

void OtherRecipes::addBlockers(Standing& standing, const zk::Names& children, std::string_view own) const
{
    if (!m_sawOthers)
        return;
    const auto sequenceOf = [](std::string_view name) { return plainScheme.place(name)->sequence; };
    for (const auto name : children) {
        if (m_queue->place(name) || !isOtherQueueNode(name) || sequenceOf(name) >= sequenceOf(own))
            continue;
        if (standing.blockers++ == 0 || sequenceOf(name) > sequenceOf(standing.nearest))
            standing.nearest = name;
    }
}

bool OtherRecipes::isOtherQueueNode(std::string_view name) const
{
    return hasMarkerOfARecipe(name) || contains(m_plainQueueNodes, name);
}

void OtherRecipes::appendState(std::string& key) const
{
    key += {static_cast<char>(m_unanswered), static_cast<char>(m_harmless.size()),
            static_cast<char>(m_plainQueueNodes.size())};
}

} // namespace lockscope::locks
