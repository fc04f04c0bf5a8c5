#pragma once

#include "lockscope/analysis/talk/message.h"
#include "lockscope/locks/recipe.h"
#include "lockscope/sandbox/fault_proxy.h"
#include "lockscope/sim/trial/patience.h"
#include "lockscope/sim/trial/program.h"

#include <set>

namespace lockscope::sim::trial {

/// What a client's messages show of its progress. Without knowing its recipe, this tells when it has begun to
/// wait.
class Traffic {
public:
    using Duration = Patience::Duration;

    void hear(const analysis::talk::Message& message, Duration at);
    /// It has been told to do something, so requests will follow.
    void expectRequests(Duration at);
    /// Something has changed that it may poll for.
    void forgetRepeats() { m_repeats.clear(); }

    /// Whether it has done all that it will do until something else happens. `margin` is the least silence.
    [[nodiscard]] bool isCalm(Duration at, Duration margin) const;
    /// The sessions that have had no connection for that long, and have not ended.
    [[nodiscard]] std::vector<zk::SessionId> sessionsAwayFor(Duration length, Duration at) const;
    [[nodiscard]] bool isConnected() const;
    [[nodiscard]] bool hasSession(zk::SessionId session) const { return m_sessions.contains(session); }
    void forget(zk::SessionId session) { m_sessions.erase(session); }
    /// All that have not ended.
    [[nodiscard]] std::vector<zk::SessionId> sessions() const;

    bool hasHadEvent = false; ///< Since it was last told to do something.
    bool hasJoined = false;   ///< Since then, it has tried to create a node or has set a watch.
    bool knowsOfExpiry = false;
    Duration connectedAt{};
    analysis::talk::MessagePointer lastRequest;

private:
    void awaitReaction(Duration longest);

    /// For each session, since when it has had no connection.
    std::map<zk::SessionId, std::optional<Duration>> m_sessions;
    int m_unanswered = 0;
    bool m_hasSetWatch = false;
    Duration m_heardAt{};
    Duration m_timeToReact{}; ///< Zero once it has reacted.
    std::map<std::pair<zk::Op, std::string>, int> m_repeats;
};

/// One client of a trial.
struct Seat {
    enum class State : std::uint8_t {
        Starting,
        Idle,
        Waiting,
        Inside,
        Stale, ///< It has lost the lock, and has not been told to release.
        Releasing,
        Gone,
    };

    std::unique_ptr<sandbox::Route> route;
    std::unique_ptr<Program> program;
    Traffic traffic{};
    State state = State::Starting;
    Mode mode = Mode::Exclusive;
    /// It has failed or lost the lock. It need not recover from that, so it is not asked again.
    bool isSpent = false;
    bool hasSaidLost = false;
    bool hasPlace = false;              ///< It was seen to wait, with none of its requests held back.
    std::set<std::size_t> mustFollow{}; ///< The clients that had their place when this one asked.
    int entryNumber = 0;
    std::optional<Patience::Duration> heldSince{};
    std::optional<Patience::Duration> cutSince{};

    [[nodiscard]] bool isCalm(Patience::Duration at, Patience::Duration margin) const
    {
        return state != State::Waiting || heldSince || traffic.isCalm(at, margin);
    }
};

} // namespace lockscope::sim::trial
