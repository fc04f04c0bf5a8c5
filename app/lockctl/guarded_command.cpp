#include "guarded_command.h"

#include "terminal.h"

#include <QFile>
#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lockscope::cli {
namespace {

constexpr const char* killGroupWhenInputEnds = R"(read -r _; kill -KILL "-$1")";

[[noreturn]] void awaitGrantAndExecute(int gate, const std::vector<std::string>& words)
{
    QFile input;
    input.open(gate, QIODevice::ReadOnly);
    const auto grant = input.readAll().split('\0');
    if (grant.size() != 3)
        _exit(1);
    qputenv("LOCKSCOPE_NODE", grant[0]);
    qputenv("LOCKSCOPE_FENCING_TOKEN", grant[1]);
    std::vector<char*> argv(words.size() + 1);
    std::transform(words.begin(), words.end(), argv.begin(),
                   [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    execvp(argv[0], argv.data());
    const int error = errno;
    complain(Text::tr("Cannot run %1: %2.").arg(argv[0], qt_error_string(error)).toStdString());
    _exit(error == ENOENT ? 127 : 126);
}

} // namespace

GuardedCommand::GuardedCommand(const std::vector<std::string>& words)
{
    std::array ends{-1, -1};
    const sandbox::Descriptor childEnd(
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? ends[0] : -1);
    m_gate = sandbox::Descriptor(ends[1]);
    // Inherited as ignored, it would make the exit code vanish.
    std::signal(SIGCHLD, SIG_DFL);
    // What the command leaves behind becomes ours to wait for.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    m_id = fork();
    if (m_id < 0)
        throw Error(Cause::ServerError,
                    Text::tr("Cannot start a process: %1.").arg(qt_error_string()).toStdString());
    if (m_id == 0) {
        m_gate = {};
        awaitGrantAndExecute(childEnd.get(), words);
    }
    setpgid(m_id, m_id);
    m_watchdog =
        std::make_unique<sandbox::ChildProcess>(killGroupWhenInputEnds, QStringList{QString::number(m_id)});
}

GuardedCommand::~GuardedCommand()
{
    if (m_hasMembers) {
        signal(SIGKILL);
        while (waitpid(-m_id, nullptr, 0) > 0) {
        }
    }
    if (m_terminal)
        tcsetpgrp(m_terminal.get(), getpgrp());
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
    sandbox::Descriptor terminal(descriptor);
    if (tcgetpgrp(descriptor) == getpgrp() && tcsetpgrp(descriptor, m_id) == 0)
        m_terminal = std::move(terminal);
}

void GuardedCommand::signal(int number) const
{
    // Once the group is empty, its id may pass to a stranger.
    if (m_hasMembers)
        kill(-m_id, number);
}

void GuardedCommand::forward(int number)
{
    signal(number);
    if (number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT) {
        m_interrupted = true;
        signal(SIGCONT);
    }
}

void GuardedCommand::reap()
{
    int status = 0;
    pid_t member = 0;
    while (m_hasMembers && (member = waitpid(-m_id, &status, WNOHANG | WUNTRACED)) > 0) {
        if (WIFSTOPPED(status)) {
            // It wants the terminal, or got Ctrl-Z, which would leave everyone waiting for a suspended holder.
            m_wantsTerminal |= WSTOPSIG(status) != SIGSTOP;
        } else if (member == m_id) {
            m_exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
            m_interrupted |= !WIFEXITED(status);
        }
    }
    m_hasMembers &= member == 0;
}

std::optional<int> GuardedCommand::poll()
{
    reap();
    if (!m_hasMembers)
        return m_exitCode.value_or(1);
    if (m_wantsTerminal) {
        handOverTerminal();
        m_wantsTerminal = !m_terminal;
        if (m_terminal)
            signal(SIGCONT);
    }
    if (m_exitCode)
        seeOffTheRest();
    return {};
}

// As with flock(1), the command's children keep the lock. After an interruption nobody wants to wait for them.
void GuardedCommand::seeOffTheRest()
{
    if (m_terminal)
        tcsetpgrp(std::exchange(m_terminal, {}).get(), getpgrp());
    if (!m_interrupted) {
        if (!std::exchange(m_explained, true))
            complain(Text::tr("The command has ended. The lock is kept until its background processes have too.")
                         .toStdString());
    } else if (!m_killAt) {
        m_killAt = zk::Clock::now() + std::chrono::seconds(2);
        forward(SIGTERM);
    } else if (zk::Clock::now() >= *m_killAt) {
        signal(SIGKILL);
    }
}

void GuardedCommand::terminate(zk::Milliseconds grace)
{
    forward(SIGTERM);
    const auto deadline = zk::Clock::now() + grace;
    for (reap(); m_hasMembers && zk::Clock::now() < deadline; reap())
        std::this_thread::sleep_for(zk::Milliseconds(2));
    signal(SIGKILL);
}

} // namespace lockscope::cli
