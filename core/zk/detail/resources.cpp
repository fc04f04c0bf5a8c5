#include "lockscope/zk/detail/resources.h"

#include <array>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace lockscope::zk {

Error outOfThreads(const std::system_error& cause)
{
    return {
        Cause::OutOfResources,
        fmt::format("This process cannot start another thread ({}). Use fewer sessions, or raise its limits on "
                    "processes and memory.",
                    cause.code().message())};
}

std::optional<Error> outOfDescriptors()
{
    // A session needs three.
    std::array<int, 3> trials{};
    bool isOut = false;
    for (auto& trial : trials) {
        trial = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
        isOut |= trial < 0 && (errno == EMFILE || errno == ENFILE);
    }
    for (const int trial : trials)
        if (trial >= 0)
            close(trial);
    if (!isOut)
        return {};
    return descriptorsUsedUp();
}

Error descriptorsUsedUp()
{
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    return Error(
        Cause::OutOfResources,
        fmt::format("This process has run out of file descriptors: too many open files, with a limit of {}. Use "
                    "fewer sessions, or raise the limit with ulimit -n.",
                    limit.rlim_cur));
}

std::unique_lock<std::timed_mutex> reserveThreadsForHandle()
{
    static std::timed_mutex turns;
    // Another session's slow DNS must not hold this one up for long. The thread sanitizer follows only this clock.
    std::unique_lock turn(turns, std::chrono::system_clock::now() + std::chrono::seconds(1));
    try {
        // Other parts of the program may start threads meanwhile, so there must be room for more than two. A
        // thread keeps its stack until it is joined, and waits here so that it also counts as a process.
        std::mutex gate;
        std::array<std::jthread, 8> trials;
        const std::scoped_lock closed(gate);
        for (auto& trial : trials)
            trial = std::jthread([&gate] { const std::scoped_lock passing(gate); });
    } catch (const std::system_error& error) {
        throw outOfThreads(error);
    }
    return turn;
}

} // namespace lockscope::zk
