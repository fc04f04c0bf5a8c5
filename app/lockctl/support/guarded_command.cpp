#include "support/guarded_command.h"

#include "support/supervisor.h"
#include "support/terminal.h"

#include <csignal>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lockscope::cli {
namespace {

using namespace std::chrono_literals;

/// How long SIGTERM gets after an interruption, and how long SIGKILL may take to work.
constexpr auto patience = 2s;

/// The supervisor is a copy of lockctl, so killing lockctl by its name kills both. This shell then remains.
constexpr auto killGroupWhenInputEnds = R"(read -r _; kill -s KILL -- "-$1")";

std::pair<Descriptor, Descriptor> socketPair(int type)
{
    std::array ends{-1, -1};
    Descriptor first(socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data()) == 0 ? ends[0] : -1);
    return {std::move(first), Descriptor(ends[1])};
}

[[noreturn]] void failToStart(int error)
{
    throw Error(Cause::OutOfResources,
                Text::tr("Cannot start a process: %1.").arg(qt_error_string(error)).toStdString());
}

bool receiveReport(const Descriptor& supervisor, SupervisorReport& report)
{
    auto size = recv(supervisor.get(), &report, sizeof report, MSG_DONTWAIT);
    // If the supervisor ended with a deadline unread, that error comes once, ahead of its last reports.
    if (size < 0 && errno == ECONNRESET)
        size = recv(supervisor.get(), &report, sizeof report, MSG_DONTWAIT);
    return size > 0;
}

} // namespace

GuardedCommand::GuardedCommand(const std::vector<std::string>& words)
{
    auto gate = socketPair(SOCK_STREAM);
    auto reports = socketPair(SOCK_SEQPACKET);
    // If this were inherited as ignored, exit codes would vanish.
    std::signal(SIGCHLD, SIG_DFL);
    m_supervisor = fork();
    if (m_supervisor < 0)
        failToStart(errno);
    if (m_supervisor == 0) {
        gate.first = {};
        reports.first = {};
        supervise(words, std::move(gate.second), std::move(reports.second));
    }
    m_gate = std::move(gate.first);
    m_reports = std::move(reports.first);
    reports.second = {};
    SupervisorReport started{};
    if (recv(m_reports.get(), &started, sizeof started, 0) <= 0) {
        int status = 0;
        waitpid(m_supervisor, &status, 0);
        failToStart(WEXITSTATUS(status));
    }
    m_group = started.value;
    m_watchdog.emplace(killGroupWhenInputEnds, QStringList{QString::number(m_group)});
}

GuardedCommand::~GuardedCommand()
{
    if (!m_finished)
        awaitEnd(patience, SIGKILL);
    // Only daemons are left after a proper end. The supervisor goes first, or it would take our exit for a crash.
    if (m_supervisor != 0 && (m_finished || processes().empty())) {
        kill(m_supervisor, SIGKILL);
        waitpid(m_supervisor, nullptr, 0);
    }
    if (m_terminal)
        tcsetpgrp(m_terminal.get(), getpgrp());
}

void GuardedCommand::allowUntil(zk::Clock::time_point deadline, zk::Milliseconds grace)
{
    const SupervisorDeadline message{deadline, grace};
    send(m_reports.get(), &message, sizeof message, MSG_NOSIGNAL | MSG_DONTWAIT);
}

void GuardedCommand::start(const Grant& grant)
{
    // In a pipeline, another program may want the keyboard. The command then gets it only by asking.
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        handOverTerminal();
    const auto message = grant.node + '\0' + std::to_string(grant.fencingToken) + '\0';
    send(m_gate.get(), message.data(), message.size(), MSG_NOSIGNAL);
    m_gate = {};
}

void GuardedCommand::handOverTerminal()
{
    const int descriptor = open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (descriptor < 0)
        return;
    Descriptor terminal(descriptor);
    if (tcgetpgrp(descriptor) == getpgrp() && tcsetpgrp(descriptor, m_group) == 0)
        m_terminal = std::move(terminal);
}

std::vector<ProcessInfo> GuardedCommand::processes() const
{
    return m_supervisor == 0 ? std::vector<ProcessInfo>() : descendantsOf(m_supervisor);
}

void GuardedCommand::signalAll(int number) const
{
    for (const auto& process : processes())
        kill(process.id, number);
}

void GuardedCommand::forward(int number)
{
    const bool interrupts = number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT;
    m_interrupted |= interrupts;
    // Once the group is empty, its id may pass to a stranger.
    if (std::ranges::count(processes(), m_group, &ProcessInfo::group) == 0)
        return;
    kill(-m_group, number);
    if (interrupts)
        kill(-m_group, SIGCONT);
}

void GuardedCommand::takeReports()
{
    // This comes first, so that the reports which are read below are all that it made.
    int status = 0;
    const bool hasEnded = m_supervisor != 0 && waitpid(m_supervisor, &status, WNOHANG) > 0;
    for (SupervisorReport report{}; receiveReport(m_reports, report);) {
        if (report.kind == SupervisorReport::Kind::Stopped) {
            // It wants the terminal, or got Ctrl-Z, which would leave everyone waiting for a suspended holder.
            m_wantsTerminal |= report.value != SIGSTOP;
        } else if (report.kind == SupervisorReport::Kind::Overdue) {
            m_isOverdue = true;
        } else {
            m_exitCode = WIFEXITED(report.value) ? WEXITSTATUS(report.value) : 128 + WTERMSIG(report.value);
            m_interrupted |= !WIFEXITED(report.value);
        }
    }
    if (!hasEnded)
        return;
    m_supervisor = 0;
    if (WIFSIGNALED(status) && !m_exitCode) {
        kill(-m_group, SIGKILL);
        m_exitCode = 128 + SIGKILL;
        complain(Text::tr(
            "The command's supervisor was killed, so its process group was killed too. Processes that had "
            "left the group may still run."));
    }
}

std::optional<int> GuardedCommand::poll()
{
    takeReports();
    if (m_wantsTerminal) {
        handOverTerminal();
        m_wantsTerminal = !m_terminal;
        if (m_terminal)
            forward(SIGCONT);
    }
    if (!m_exitCode && m_supervisor != 0)
        return {};
    m_finished = m_supervisor == 0 || (!m_interrupted && onlyDaemonsAreLeft());
    if (m_finished)
        return m_exitCode.value_or(1);
    if (!processes().empty())
        dealWithLeftovers();
    return {};
}

// A daemon, which has a session of its own, is meant to outlive the command that started it. A look at the process
// list can miss a process that forks and exits meanwhile. So the kernel is asked about the group, we look
// twice, and an empty list proves nothing: the supervisor then ends by itself.
bool GuardedCommand::onlyDaemonsAreLeft() const
{
    for (int look = 0; look < 2; ++look) {
        const auto left = processes();
        if (left.empty() || std::ranges::count(left, getsid(0), &ProcessInfo::session) > 0 ||
            kill(-m_group, 0) == 0)
            return false;
    }
    return true;
}

// As with flock(1), the command's children keep the lock. After an interruption nobody wants to wait for them.
void GuardedCommand::dealWithLeftovers()
{
    if (m_terminal)
        tcsetpgrp(std::exchange(m_terminal, {}).get(), getpgrp());
    if (!m_interrupted) {
        if (!m_explained)
            complain(Text::tr("The command has ended. The lock is kept until its background processes have too."));
        m_explained = true;
    } else if (!m_killAt) {
        m_killAt = zk::Clock::now() + patience;
        signalAll(SIGTERM);
        signalAll(SIGCONT);
    } else if (zk::Clock::now() >= *m_killAt) {
        signalAll(SIGKILL);
    }
}

/// Returns whether all processes ended within the limit. A `repeatedSignal` of 0 sends nothing.
bool GuardedCommand::awaitEnd(zk::Milliseconds limit, int repeatedSignal)
{
    const auto deadline = zk::Clock::now() + limit;
    // The supervisor ends with the last descendant, which a look at the process list could miss while it forks.
    for (takeReports(); m_supervisor != 0; takeReports()) {
        if (repeatedSignal != 0)
            signalAll(repeatedSignal);
        if (zk::Clock::now() >= deadline)
            return false;
        std::this_thread::sleep_for(2ms);
    }
    return true;
}

std::vector<ProcessInfo> GuardedCommand::terminate(zk::Milliseconds grace)
{
    m_finished = false;
    allowUntil(zk::Clock::now(), grace);
    // The supervisor may be the one that is frozen, so we kill too.
    if (!awaitEnd(grace, 0))
        awaitEnd(patience, SIGKILL);
    return processes();
}

} // namespace lockscope::cli
