#pragma once

#include "lockscope/locks/scheme.h"

namespace lockscope::locks {

/// Saves a listing in a long mutex queue, where listings are most of the work.
///
/// A holder creates and deletes a signal node in the transaction that releases it, so the node is never listed.
/// Only a holder creates it. Its event therefore proves to the next waiter that everyone ahead has gone.
class HandOver {
public:
    /// Notes how many are ahead of us. Returns whether the one just ahead is likely to signal.
    bool noteQueue(int blockers, int longQueue)
    {
        m_isDue |= blockers >= longQueue;
        return blockers > longQueue;
    }

    /// Whether we came through a long queue, so that the one behind us watches for our signal.
    [[nodiscard]] bool isDue() const { return m_isDue; }

    static zk::Request watchFor(const std::string& blocker)
    {
        return zk::Request::exists(signalOf(blocker), zk::Watch::Yes);
    }

    [[nodiscard]] zk::Request release(const std::string& node) const
    {
        if (!m_isDue)
            return zk::Request::remove(node);
        return zk::Request::multi({zk::Request::create(signalOf(node), {}, zk::CreateMode::Ephemeral),
                                   zk::Request::remove(signalOf(node)), zk::Request::remove(node)});
    }

private:
    static std::string signalOf(const std::string& node) { return node + std::string(handOverSuffix); }

    bool m_isDue = false;
};

} // namespace lockscope::locks
