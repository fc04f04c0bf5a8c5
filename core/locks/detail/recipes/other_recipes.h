#pragma once

#include "lockscope/locks/scheme.h"

namespace lockscope::locks {

/// Looks in a lock's listing for contenders of the library's other recipes, so that two recipes never hold
/// together.
///
/// Numbered nodes share one counter, so a queue can wait for another queue's node. The single node and the
/// semaphore cannot be put in order with anything else, and an attempt that meets them is refused.
class OtherRecipes {
public:
    /// `queue` is our own scheme, or null if our recipe has no numbered node under the lock's path.
    explicit OtherRecipes(const Scheme* queue = nullptr) : m_queue(queue) {}

    /// The reads that are needed to tell what the listed children are. Give each reply to `onReply`.
    std::vector<zk::Request> inspect(std::string_view path, const zk::Names& children, std::string_view own);
    void onReply(const zk::Reply& reply);
    [[nodiscard]] bool isWaitingForReplies() const { return m_unanswered > 0; }

    /// A child of a recipe that ours cannot be ordered with. Empty if there is none.
    [[nodiscard]] const std::string& obstacle() const { return m_obstacle; }
    /// For a queue: counts the earlier nodes of other recipes as writers.
    void addBlockers(Standing& standing, const zk::Names& children, std::string_view own) const;

    void appendState(std::string& key) const;

private:
    [[nodiscard]] bool isOtherQueueNode(std::string_view name) const;

    const Scheme* m_queue;
    std::vector<std::string> m_harmless;
    std::vector<std::string> m_plainQueueNodes;
    std::string m_obstacle;
    int m_unanswered = 0;
    bool m_sawOthers = false;
};

} // namespace lockscope::locks
