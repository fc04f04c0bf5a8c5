#pragma once

#include "lockscope/sandbox/sandbox.h"
#include "lockscope/zk/blocking_session.h"

namespace lockscope::sim::trial {

/// A private server with the lock's path on it, and a session of our own to arrange and inspect its nodes.
class Ground {
public:
    static constexpr const char* lockPath = "/trial/lock";

    /// These throw Error.
    explicit Ground(const std::stop_token& stop);
    /// The nodes at or below the lock's path, and those beside it whose path begins with it.
    [[nodiscard]] std::vector<zk::Reply> lockNodes();
    /// The next sequential node in any folder of the lock gets at least this number.
    void raiseSequences(int number);
    /// Deletes all that the clients have left.
    void clear();

    [[nodiscard]] std::unique_ptr<sandbox::Route> routeFor(std::size_t client) const;
    [[nodiscard]] sandbox::Wiretap& wiretap() const { return *m_wiretap; }
    /// Throws Error if the server has stopped, since no program is to blame for that.
    void checkServer() const;

private:
    /// Parents come before their children.
    std::vector<zk::Reply> allNodes();

    sandbox::Sandbox m_server;
    zk::BlockingSession m_session;
    std::shared_ptr<sandbox::FaultProxy> m_proxy = std::make_shared<sandbox::FaultProxy>();
    std::shared_ptr<sandbox::Wiretap> m_wiretap = std::make_shared<sandbox::Wiretap>();
};

} // namespace lockscope::sim::trial
