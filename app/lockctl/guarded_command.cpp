#include "guarded_command.h"

#include "terminal.h"

#include <QFile>
#include <csignal>
#include <fcntl.h>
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
    if (!m_exitCode) {
        signal(SIGKILL);
        waitpid(m_id, nullptr, 0);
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
    kill(-m_id, number);
}

std::optional<int> GuardedCommand::poll()
{
    int status = 0;
    while (!m_exitCode && waitpid(m_id, &status, WNOHANG | WUNTRACED) == m_id) {
        if (!WIFSTOPPED(status)) {
            m_exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        } else if (WSTOPSIG(status) != SIGSTOP) {
            // It wants the terminal, or got Ctrl-Z, which would leave everyone else waiting for a suspended
            // holder.
            handOverTerminal();
            if (m_terminal)
                signal(SIGCONT);
        }
    }
    return m_exitCode;
}

void GuardedCommand::terminate(zk::Milliseconds grace)
{
    signal(SIGTERM);
    signal(SIGCONT);
    const auto deadline = zk::Clock::now() + grace;
    while ((!poll() || kill(-m_id, 0) == 0) && zk::Clock::now() < deadline)
        std::this_thread::sleep_for(zk::Milliseconds(2));
    signal(SIGKILL);
}

} // namespace lockscope::cli
