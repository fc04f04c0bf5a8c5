#include "support/supervisor.h"

#include "support/terminal.h"

#include "lockscope/base/process_tree.h"

#include <QFile>
#include <algorithm>
#include <csignal>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lockscope::cli {
namespace {

using namespace std::chrono_literals;
using Kind = SupervisorReport::Kind;

[[noreturn]] void awaitGrantAndExecute(int gate, const std::vector<std::string>& words)
{
    QFile input;
    if (!input.open(gate, QIODevice::ReadOnly))
        _exit(1);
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
    complain(Text::tr("Cannot run %1: %2.").arg(argv[0], qt_error_string(error)));
    _exit(error == ENOENT ? 127 : 126);
}

void report(const Descriptor& toLockctl, Kind kind, int value)
{
    const SupervisorReport message{kind, value};
    if (send(toLockctl.get(), &message, sizeof message, MSG_NOSIGNAL | MSG_DONTWAIT) > 0)
        kill(getppid(), SIGCHLD);
}

/// Reports what has happened to the children. False once there are none.
bool reap(const Descriptor& toLockctl, pid_t command)
{
    int status = 0;
    pid_t child = 0;
    while ((child = waitpid(-1, &status, WNOHANG | WUNTRACED)) > 0) {
        if (WIFSTOPPED(status))
            report(toLockctl, Kind::Stopped, WSTOPSIG(status));
        else if (child == command)
            report(toLockctl, Kind::Ended, status);
    }
    return child == 0;
}

/// Sleeps until a child changes state, lockctl says something or ends, or the time comes.
void awaitNews(const Descriptor& toLockctl, zk::Clock::time_point until)
{
    sigset_t allButChild;
    sigfillset(&allButChild);
    sigdelset(&allButChild, SIGCHLD);
    const auto left = std::clamp<std::chrono::nanoseconds>(until - zk::Clock::now(), 0s, 1h);
    const timespec limit{left / 1s, (left % 1s).count()};
    pollfd lockctl{toLockctl.get(), POLLIN, 0};
    ppoll(&lockctl, 1, &limit, &allButChild);
}

/// Takes the latest deadline that lockctl has sent. Returns false if lockctl has ended.
bool takeDeadline(const Descriptor& toLockctl, SupervisorDeadline& deadline)
{
    ssize_t size = 0;
    do {
        size = recv(toLockctl.get(), &deadline, sizeof deadline, MSG_DONTWAIT);
    } while (size > 0);
    return size < 0 && errno == EAGAIN;
}

void signalDescendants(int number)
{
    for (const auto& process : descendantsOf(getpid()))
        kill(process.id, number);
}

/// Returns when no descendant is left.
void guard(const Descriptor& toLockctl, pid_t command)
{
    SupervisorDeadline deadline{zk::Clock::time_point::max(), {}};
    std::optional<zk::Clock::time_point> killAt;
    while (reap(toLockctl, command)) {
        const bool lockctlLives = takeDeadline(toLockctl, deadline);
        const auto now = zk::Clock::now();
        if (!killAt && now >= deadline.stopAt) {
            killAt = deadline.stopAt + deadline.grace;
            report(toLockctl, Kind::Overdue, 0);
            signalDescendants(SIGTERM);
            signalDescendants(SIGCONT);
        }
        if (lockctlLives && now < killAt.value_or(deadline.stopAt)) {
            awaitNews(toLockctl, killAt.value_or(deadline.stopAt));
            continue;
        }
        // A process can fork while we kill, so this repeats until none is left.
        signalDescendants(SIGKILL);
        std::this_thread::sleep_for(20ms);
    }
}

} // namespace

void supervise(const std::vector<std::string>& words, Descriptor gate, Descriptor toLockctl)
{
    // It must outlive lockctl, so it has a group and a name of its own, and takes no signal that can be blocked.
    setpgid(0, 0);
    adoptOrphans();
    sigset_t all;
    sigset_t inherited;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &inherited);
    const pid_t command = fork();
    if (command == 0) {
        setpgid(0, 0);
        toLockctl = {};
        sigprocmask(SIG_SETMASK, &inherited, nullptr);
        awaitGrantAndExecute(gate.get(), words);
    }
    if (command < 0)
        _exit(errno);
    setpgid(command, command);
    renameProcess("lock-supervisor");
    gate = {};
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (stream != toLockctl.get())
            close(stream);
    std::signal(SIGCHLD, [](int) {});
    report(toLockctl, Kind::Started, command);

    guard(toLockctl, command);
    _exit(0);
}

} // namespace lockscope::cli
