#pragma once

#include "lockscope/locks/lease.h"
#include "lockscope/sandbox/child_process.h"

#include <memory>

namespace lockscope::cli {

/// A command in a process group of its own, which does not outlive this process.
class GuardedCommand {
public:
    /// Forks a child that waits for `start`. Do so before there is any thread or connection for it to inherit.
    explicit GuardedCommand(const std::vector<std::string>& words);
    ~GuardedCommand();

    void start(const Grant& grant);
    void forward(int number);
    /// The exit code as a shell gives it, once the command and the rest of its group have ended. Call it often.
    std::optional<int> poll();
    /// SIGTERM for the whole group, then SIGKILL for what is left of it after `grace`.
    void terminate(zk::Milliseconds grace);

private:
    void signal(int number) const;
    void reap();
    void seeOffTheRest();
    void handOverTerminal();

    pid_t m_id = 0;
    sandbox::Descriptor m_gate;
    sandbox::Descriptor m_terminal;
    std::unique_ptr<sandbox::ChildProcess> m_watchdog;
    std::optional<int> m_exitCode;
    std::optional<zk::Clock::time_point> m_killAt;
    bool m_hasMembers = true;
    bool m_interrupted = false;
    bool m_wantsTerminal = false;
    bool m_explained = false;
};

} // namespace lockscope::cli
