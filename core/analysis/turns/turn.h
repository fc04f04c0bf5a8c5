#pragma once

#include "lockscope/analysis/locks/lock_view.h"

namespace lockscope::analysis {

enum class Ending : std::uint8_t {
    Released, ///< The holder's own session deleted the node.
    GaveUp,   ///< The waiter's own session did.
    Deleted,  ///< Another session did.
    SessionClosed,
    SessionExpired,
    Unknown,
};
inline constexpr std::size_t endingCount = 6;

/// "session-expired", as in JSON.
QString endingId(Ending ending);
/// "session expired", or "deleted by session 0x1f"
QString endingText(Ending ending, zk::SessionId deletedBy = 0);

/// One client's stay in a lock, from joining the queue until its node went.
struct Turn {
    NodePointer node{};
    std::string owner{};
    zk::SessionId session = 0; ///< For a persistent node, the one that created it. 0 if it is not known.
    Mode mode = Mode::Exclusive;

    Time queuedAt{};
    std::optional<Time> grantedAt{};
    std::optional<Time> endedAt{};
    /// If these are false, it happened at that time or before, when nothing was seen.
    bool sawArrival = true;
    bool sawGrant = true;
    /// If the end fell into a gap, `endedAt` is the start of the gap and this is its length.
    Micros endUnseenFor{};

    Ending ending = Ending::Unknown;
    zk::SessionId deletedBy = 0;
    /// The turn may be a downgrade by Curator 5.4, and from this moment it would have overlapped another writer.
    std::optional<Time> overlapsFrom{};
    /// From this moment only another library's nodes were ahead of it, and by default its client ignores those.
    std::optional<Time> ignoresOthersFrom{};
};

/// The owner, or else the session, as text to show.
QString clientName(std::string_view owner, zk::SessionId session);

/// What the past shows to have gone wrong with a hold.
struct Incident {
    enum class Kind : std::uint8_t { Deleted, Expired, Downgrade, Mixed, LongHold, Problem, NewLeader };

    Kind kind;
    Time at{};
    std::string lock{};
    std::string node{};
    std::string owner{};
    zk::SessionId session = 0;
    zk::SessionId deletedBy = 0;
    Micros held{};
    QString message{}; ///< Of a problem.

    /// "hold-deleted", as in JSON.
    [[nodiscard]] QString id() const;
    [[nodiscard]] QString text() const;
};

} // namespace lockscope::analysis
