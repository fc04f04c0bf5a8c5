#pragma once

#include "lockscope/base/child_process.h"
#include "lockscope/base/process_tree.h"
#include "lockscope/locks/lease.h"

namespace lockscope::cli {

/// A command in a process group of its own. Nothing that it starts outlives a lost lock or a killed lockctl.
class GuardedCommand {
public:
    /// Forks the processes, which wait for `start`. Do so before there is any thread or connection for them to
    /// inherit.
    explicit GuardedCommand(const std::vector<std::string>& words);
    ~GuardedCommand();

    /// The supervisor stops the command at that time, unless this is called again. Call it before `start` too.
    void allowUntil(zk::Clock::time_point deadline, zk::Milliseconds grace);
    /// Whether the supervisor has begun to stop the command.
    [[nodiscard]] bool isOverdue() const { return m_isOverdue; }
    void start(const Grant& grant);
    /// Passes a signal to the command's process group.
    void forward(int number);
    /// The exit code as a shell gives it, once the command and its background processes have ended. Call it often.
    std::optional<int> poll();
    /// Has SIGTERM sent to every descendant, and SIGKILL to what is left after `grace`. Returns those that still
    /// run then.
    std::vector<ProcessInfo> terminate(zk::Milliseconds grace);

private:
    void takeReports();
    [[nodiscard]] std::vector<ProcessInfo> processes() const;
    [[nodiscard]] bool onlyDaemonsAreLeft() const;
    void signalAll(int number) const;
    bool awaitEnd(zk::Milliseconds limit, int repeatedSignal);
    void dealWithLeftovers();
    void handOverTerminal();

    pid_t m_supervisor = 0; ///< 0 once it has ended.
    pid_t m_group = 0;
    std::optional<ChildProcess> m_watchdog;
    Descriptor m_gate;
    Descriptor m_reports;
    Descriptor m_terminal;
    std::optional<int> m_exitCode;
    std::optional<zk::Clock::time_point> m_killAt;
    bool m_isOverdue = false;
    bool m_finished = false;
    bool m_interrupted = false;
    bool m_wantsTerminal = false;
    bool m_explained = false;
};

} // namespace lockscope::cli
