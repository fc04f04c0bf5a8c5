#include "lockscope/locks/legacy/pinned_removal.h"

#include "lockscope/locks/witness.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <fmt/core.h>

namespace lockscope::locks {
namespace {

using zk::Code;
using zk::Request;

// A word comes last, so that no rule takes the end of the id for a sequence number.
constexpr std::string_view pinSuffix = "-lockscope-pin";
constexpr int triesInARow = 3;

} // namespace

bool isPin(std::string_view name)
{
    return name.ends_with(pinSuffix);
}

PinnedRemoval::PinnedRemoval(std::string node, zk::Zxid token, std::shared_ptr<const Attempt> attempt)
    : m_node(std::move(node)), m_token(token), m_attempt(std::move(attempt))
{
}

Actions PinnedRemoval::start()
{
    m_triesLeft = triesInARow;
    return pinAndConfirm();
}

// The node is read last: if it is ours then, the pin and the count are of its path and from before any successor.
Actions PinnedRemoval::pinAndConfirm()
{
    Actions actions{{Request::create(pin(), m_attempt->record, zk::CreateMode::Ephemeral), {Purpose::Pin}}};
    if (hasFixedName())
        actions.push_back({Request::exists(std::string(zk::parentPath(m_node))), {Purpose::Count}});
    actions.push_back({Request::exists(m_node), {Purpose::Confirm}});
    return actions;
}

Actions PinnedRemoval::onReply(Purpose purpose, const zk::Reply& reply)
{
    switch (purpose) {
    case Purpose::Pin: m_hasProof = reply.ok() || reply.code == Code::NodeExists; return {};
    case Purpose::Count:
        m_creates = createsUnder(reply.stat);
        // A counter that has run out stands still, so it witnesses nothing.
        m_hasProof &= reply.ok() && m_creates < lastSequence;
        return {};
    case Purpose::Confirm: return onConfirmed(reply);
    case Purpose::Delete:
    case Purpose::Unpin:
        m_done = reply.ok() || (purpose == Purpose::Unpin && reply.code == Code::NoNode);
        return m_done ? Actions() : tryAgain();
    default: return {};
    }
}

Actions PinnedRemoval::onConfirmed(const zk::Reply& node)
{
    if (node.code == Code::NoNode || (node.ok() && node.stat.czxid != m_token))
        return {{Request::remove(pin()), {Purpose::Unpin}}};
    if (!node.ok() || !m_hasProof)
        return tryAgain();
    // The node comes first, so that watchers hear of it first.
    std::vector parts{Request::remove(m_node), Request::remove(pin())};
    if (hasFixedName())
        std::ranges::move(witness(zk::parentPath(m_node), m_creates), std::back_inserter(parts));
    return {{Request::multi(std::move(parts)), {Purpose::Delete}}};
}

Actions PinnedRemoval::tryAgain()
{
    return --m_triesLeft > 0 ? pinAndConfirm() : Actions();
}

std::string PinnedRemoval::pin() const
{
    return fmt::format("{}-{}{}", m_node, m_attempt->id, pinSuffix);
}

void PinnedRemoval::appendState(std::string& key) const
{
    key += {static_cast<char>(m_triesLeft), static_cast<char>(m_creates), static_cast<char>(m_hasProof)};
}

} // namespace lockscope::locks
