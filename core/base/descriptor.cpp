#include "lockscope/base/descriptor.h"

#include <cerrno>
#include <sys/file.h>
#include <sys/resource.h>

namespace lockscope {

bool tryLockFile(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void raiseDescriptorLimit()
{
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

} // namespace lockscope
