#pragma once

#include "lockscope/analysis/talk/message.h"

#include <deque>
#include <map>

namespace lockscope::analysis::talk {

/// What one session's messages tell of it now: its connection, its watches, and the nodes that it wants.
class Speaker {
public:
    /// A watch that has fired is remembered this long, because its client needs time to act on it.
    static constexpr std::chrono::seconds afterglow{2};

    struct Watches {
        bool onNode = false;
        bool onChildren = false;
        bool isLasting = false; ///< Set by `addWatch`, so an event does not use it up.
        Time since{};
        Time firedAt{};

        [[nodiscard]] bool isSet() const { return onNode || onChildren || isLasting; }
        [[nodiscard]] bool isSetOrJustFired(Time at) const { return isSet() || at < firedAt + afterglow; }
    };
    /// The session tried to create this ephemeral node, and another had it.
    struct Refusal {
        Time since{};
        Time latest{};
        std::string data{};
    };

    void hear(const Message& message);

    /// A session that has been away for longer than its timeout has expired.
    [[nodiscard]] bool isAlive(Time at) const
    {
        return !m_hasEnded && (isConnected() || at < m_leftAt + m_timeout);
    }
    [[nodiscard]] bool isConnected() const { return m_connections > 0 && !m_hasEnded; }
    /// Null unless a watch on the path is set, or has just fired.
    [[nodiscard]] const Watches* watchesOn(std::string_view path, Time at) const;

    zk::SessionId session = 0;
    Party party = outsideParty;
    std::map<std::string, Watches, std::less<>> watches;
    std::map<std::string, Refusal, std::less<>> refusals;
    std::string latestNode; ///< The path of its latest ephemeral node.
    /// The latest owner record of our own library that it has sent. Other data could be a secret.
    std::string ownerRecord;

private:
    void hearAnswer(const zk::Request& request, const Message& message);
    void hearRefusal(const zk::Request& create, Time at);
    void hearEvent(const Message& message);
    void forgetFiredWatches(Time at);

    /// A client can open its next connection before the last one is seen to close.
    int m_connections = 0;
    bool m_hasEnded = false;
    Time m_leftAt{};
    zk::Milliseconds m_timeout{};
    std::deque<std::pair<Time, std::string>> m_fired;
};

using Speakers = std::map<zk::SessionId, Speaker>;

} // namespace lockscope::analysis::talk
