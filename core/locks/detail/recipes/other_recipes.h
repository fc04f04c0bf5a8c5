#pragma once

#include "lockscope/locks/scheme.h"

#include <set>

namespace lockscope::locks {

/// Looks in a lock's listing for clients that follow another recipe, so that we never hold beside one.
///
/// Numbered nodes share one counter, so a queue can wait for any earlier one. Every other sign of a holder is an
/// obstacle: an ephemeral node with no number, a semaphore's lease, or a later node whose client will not wait for
/// ours. A persistent child is taken for a folder or a setting, unless its name is that of a well-known lock.
class OtherRecipes {
public:
    /// While we hold, the library's own clients are no obstacle, because they will see our node and stay out.
    enum class Moment : std::uint8_t { Entering, Holding };

    /// `queue` is our own scheme, or null if our recipe has no numbered node under the lock's path.
    explicit OtherRecipes(const Scheme* queue = nullptr, Moment moment = Moment::Entering)
        : m_queue(queue), m_moment(moment)
    {
    }

    /// These return the reads that are needed to tell what the listed children are. Give their replies to
    /// `onReply` in order. `own` is the child that is ours.
    std::vector<zk::Request> inspect(std::string_view path, const zk::Names& children, std::string_view own);
    std::vector<zk::Request> onReply(const zk::Reply& reply);
    [[nodiscard]] bool isWaitingForReplies() const { return !m_questions.empty(); }

    /// The child whose client may hold, and cannot be waited for. Empty if there is none.
    [[nodiscard]] const std::string& obstacle() const { return m_obstacle; }
    /// For a queue: counts the earlier nodes of other recipes as writers.
    void addBlockers(Standing& standing) const;

    void appendState(std::string& key) const;

private:
    enum class Ask : std::uint8_t { IsEphemeral, IsTheLibrarys, HasLeases };
    struct Question {
        Ask ask;
        std::string child;
    };

    void ask(Ask ask, std::string_view child, zk::Request read);
    void noteContender(std::string_view child, const std::string& node);
    [[nodiscard]] bool isEarlier(std::string_view child) const;

    const Scheme* m_queue;
    Moment m_moment;
    std::optional<std::int64_t> m_ownSequence;
    std::vector<Question> m_questions; ///< Oldest first.
    std::vector<zk::Request> m_unsent;
    std::set<std::string, std::less<>> m_harmless;
    std::string m_obstacle;
    std::string m_nearestBlocker;
    int m_blockers = 0;
};

} // namespace lockscope::locks
