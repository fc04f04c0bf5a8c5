#include "lockscope/base/descriptor.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <netinet/in.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

namespace lockscope {

Descriptor::Descriptor(int descriptor) : m_descriptor(descriptor)
{
    if (descriptor < 0)
        throw Error(Cause::OutOfResources,
                    Text::tr("Cannot open a connection: %1.").arg(qt_error_string()).toStdString());
}

Descriptor::~Descriptor()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

Descriptor listenOnLoopback(std::uint16_t port)
{
    Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    const int reuse = port != 0;
    setsockopt(listener.get(), SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse);
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    if (bind(listener.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        listen(listener.get(), SOMAXCONN) != 0) {
        const auto cause = qt_error_string();
        throw Error(Cause::Unreachable,
                    Text::tr("Cannot listen on port %1: %2.").arg(port).arg(cause).toStdString());
    }
    return listener;
}

std::uint16_t portOf(const Descriptor& socket)
{
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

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
