#include "lockscope/base/child_process.h"

#include "lockscope/base/process_tree.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <csignal>
#include <fcntl.h>
#include <span>
#include <sys/wait.h>
#include <unistd.h>

namespace lockscope {
namespace {

/// Runs in the new process. It shares our memory until `execv`, so it makes only system calls.
[[noreturn]] void becomeShell(char* const* argv, std::span<const int> descriptors)
{
    setsid();
    adoptOrphans();
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (std::size_t number = 0; number < descriptors.size(); ++number)
        dup2(descriptors[number], static_cast<int>(number));
    // The C client's sockets are not close-on-exec.
    closefrom(static_cast<int>(descriptors.size()));
    execv("/bin/sh", argv);
    _exit(127);
}

// This is not posix_spawn, because that cannot make the process adopt orphans.
[[gnu::noinline]] pid_t startShell(char* const* argv, std::span<const int> descriptors)
{
    const pid_t id = vfork(); // NOLINT(clang-analyzer-security.insecureAPI.vfork)
    if (id == 0)
        becomeShell(argv, descriptors); // NOLINT(clang-analyzer-unix.Vfork)
    return id;
}

} // namespace

std::pair<Descriptor, Descriptor> openPipe()
{
    std::array ends{-1, -1};
    Descriptor reading(pipe2(ends.data(), O_CLOEXEC) == 0 ? ends[0] : -1);
    return {std::move(reading), Descriptor(ends[1])};
}

ChildProcess::ChildProcess(const char* script, const QStringList& arguments, const QString& logFile,
                           const std::vector<int>& passed)
{
    auto input = openPipe();
    m_lifeline = std::move(input.second);
    const Descriptor log(open(qPrintable(logFile), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
    std::vector descriptors{input.first.get(), log.get(), log.get()};
    descriptors.insert(descriptors.end(), passed.begin(), passed.end());
    // They are copied to higher numbers, so that putting one in its place cannot close another.
    std::vector<Descriptor> copies;
    for (int& descriptor : descriptors)
        descriptor = copies.emplace_back(fcntl(descriptor, F_DUPFD_CLOEXEC, descriptors.size())).get();

    QByteArrayList words{"sh", "-c", script, "lockscope"};
    for (const auto& argument : arguments)
        words << argument.toLocal8Bit();
    std::vector<char*> argv;
    for (auto& word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);

    m_id = startShell(argv.data(), descriptors);
    if (const int error = errno; m_id < 0)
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
