#pragma once

#include "lockscope/analysis/locks/lock_view.h"
#include "lockscope/analysis/talk/speaker.h"

namespace lockscope::analysis::talk {

/// What a waiter has really asked the server to tell it of.
struct Watching {
    enum class Kind : std::uint8_t {
        Assumed, ///< Its session was not heard.
        NotYet,  ///< It is between two watches.
        Right,
        WrongNode,
        Parent,
        Nothing,
    };

    Kind kind = Kind::Assumed;
    int target = -1;      ///< The contender whose node it watches.
    bool isWoken = false; ///< An event has just reached it.

    [[nodiscard]] bool isMarked() const { return kind >= Kind::WrongNode; }
    /// "on the parent". Empty if it is not marked.
    [[nodiscard]] QString markText() const;
    bool operator==(const Watching&) const = default;
};

/// A lock, with what its nodes cannot show.
struct HeardLock {
    /// For a single node, this is a copy that also has the sessions which wait for it.
    LockPointer lock{};
    /// One for each contender. Empty if nobody listens.
    std::vector<Watching> watching{};

    /// A sentence for each kind of mark.
    [[nodiscard]] QStringList remarks() const;
};

/// Joins locks with the sessions' watches. Every waiter is without a watch for a moment, so it marks only those
/// that stay so from one reading to a later one.
class WatchReader {
public:
    static constexpr std::chrono::milliseconds grace{500};

    HeardLock read(const LockPointer& lock, const Speakers& speakers, Time at);
    /// Forgets the waiters that have not been read since.
    void forgetBefore(Time time);

private:
    struct Doubt {
        Time since{};
        Time readAt{};
        Time watchedAt{}; ///< When it last watched anything here, and what.
        Watching watched{};
    };

    Watching afterGrace(const Contender& waiter, Watching seen, Time at);

    std::map<zk::Zxid, Doubt> m_doubts;
};

} // namespace lockscope::analysis::talk
