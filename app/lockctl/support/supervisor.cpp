#include "support/supervisor.h"

#include "support/terminal.h"

#include "lockscope/base/process_tree.h"

#include <QFile>
#include <csignal>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lockscope::cli {
namespace {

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
    complain(Text::tr("Cannot run %1: %2.").arg(argv[0], qt_error_string(error)).toStdString());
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

/// Sleeps until a child changes state or lockctl ends. Returns whether lockctl has ended.
bool awaitNews(const Descriptor& toLockctl)
{
    sigset_t allButChild;
    sigfillset(&allButChild);
    sigdelset(&allButChild, SIGCHLD);
    // lockctl sends nothing, so the socket becomes readable only when it is closed.
    pollfd lockctl{toLockctl.get(), POLLIN, 0};
    return ppoll(&lockctl, 1, nullptr, &allButChild) > 0;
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

    while (reap(toLockctl, command)) {
        if (!awaitNews(toLockctl))
            continue;
        // The lock is no longer guarded. A process can fork while we kill, so this repeats until none is left.
        for (const auto& process : descendantsOf(getpid()))
            kill(process.id, SIGKILL);
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    _exit(0);
}

} // namespace lockscope::cli
