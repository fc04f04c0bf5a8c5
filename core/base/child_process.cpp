#include "lockscope/base/child_process.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lockscope {

ChildProcess::ChildProcess(const char* script, const QStringList& arguments, const QString& logFile)
{
    std::array ends{-1, -1};
    const Descriptor input(pipe2(ends.data(), O_CLOEXEC) == 0 ? ends[0] : -1);
    m_lifeline = Descriptor(ends[1]);

    QByteArrayList words{"sh", "-c", script, "lockscope"};
    for (const auto& argument : arguments)
        words << argument.toLocal8Bit();
    std::vector<char*> argv;
    for (auto& word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input.get(), STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, qPrintable(logFile), O_WRONLY | O_CREAT | O_APPEND,
                                     0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    // The C client's sockets are not close-on-exec.
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    const int error = posix_spawn(&m_id, "/bin/sh", &files, &attributes, argv.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0)
        throw Error(Cause::Unreachable,
                    Text::tr("Cannot start a process: %1.").arg(qt_error_string(error)).toStdString());
}

ChildProcess::~ChildProcess()
{
    kill(-m_id, SIGKILL);
    waitpid(m_id, nullptr, 0);
}

bool ChildProcess::isRunning() const
{
    // Left unreaped, so that its id cannot pass to a stranger before the destructor uses it.
    siginfo_t exit{};
    return waitid(P_PID, static_cast<id_t>(m_id), &exit, WEXITED | WNOHANG | WNOWAIT) == 0 && exit.si_pid == 0;
}

} // namespace lockscope
