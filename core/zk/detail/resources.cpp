#include "lockscope/zk/detail/resources.h"

#include <array>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/socket.h>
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

} // namespace lockscope::zk
