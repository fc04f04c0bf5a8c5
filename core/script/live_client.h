#pragma once

#include "lockscope/locks/client.h"
#include "lockscope/locks/lease.h"
#include "lockscope/script/interpreter.h"
#include "lockscope/zk/blocking_session.h"

#include <atomic>

namespace lockscope::script {

/// Runs a script on the caller's thread, with a real session of its own. One thread may acquire and release, and
/// any may ask for the session and the counters.
class LiveClient {
public:
    struct Hold {
        Grant grant;        ///< The newest node that the script created and did not delete.
        std::int64_t token; ///< What the script gave as its fencing token, or 0.
        zk::SessionId session;
    };

    /// Starts to connect. Throws Error if the options make no sense.
    LiveClient(ScriptPointer script, const zk::SessionOptions& options);

    /// Waits for the session. Throws Error.
    void connect(const std::stop_token& stop);
    /// Empty if stop is requested first. Throws ScriptError, and Error if the session is lost.
    std::optional<Hold> acquire(const std::string& name, const std::string& path, Mode mode,
                                const std::stop_token& stop);
    /// False if stop is requested first. Throws as `acquire` does.
    bool release(const std::stop_token& stop);
    /// Deletes the nodes of an attempt that was stopped, because the script gets no chance to.
    void abandon(const std::stop_token& stop);

    [[nodiscard]] zk::SessionEvent session() const { return m_session.status(); }
    [[nodiscard]] Counters counters() const { return {m_requests, m_wakeUps}; }

private:
    std::optional<Pause> run(Input input, const std::stop_token& stop);
    /// Empty if stop is requested first.
    std::optional<zk::Reply> ask(const zk::Request& request, const std::stop_token& stop);
    std::optional<zk::WatchEvent> awaitEvent(const std::stop_token& stop);
    bool createPath(const std::string& path, const std::stop_token& stop);
    void throwIfSessionIsLost();

    const ScriptPointer m_script;
    std::optional<Interpreter> m_interpreter;
    zk::SessionId m_sessionOfInterpreter = 0;
    std::vector<Grant> m_nodes;
    bool m_hasLostTrack = false;          ///< A request of this attempt has had no answer.
    std::vector<zk::WatchEvent> m_events; ///< Taken from the session, and not yet given to the script.
    std::atomic<decltype(Counters::requests)> m_requests = 0;
    std::atomic<decltype(Counters::wakeUps)> m_wakeUps = 0;
    zk::BlockingSession m_session;
};

} // namespace lockscope::script
