#pragma once

#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/transport/stream.h"

#include <map>
#include <mutex>

namespace lockscope::zk {

/// One login to an SSH host, which carries any number of connections. The user is therefore asked only once. No
/// port is forwarded: the connections go through ssh's control socket, in a folder that only this user can enter.
/// Any thread may call it.
class SshMaster {
public:
    SshMaster();
    ~SshMaster();

    /// Starts ssh unless it runs, and waits until it has logged in. Throws Error.
    void awaitLogin(const SshOptions& options, Milliseconds connectTimeout, Waiter& waiter);
    /// A connection to the server, as the SSH host sees it. Throws Error.
    std::unique_ptr<Stream> forward(const SshOptions& options, const Endpoint& server);

private:
    struct Process;
    struct Login {
        std::unique_ptr<Process> process;
        std::optional<Error> refusal; ///< Kept if trying again would only ask the user again.
    };

    bool isLoggedIn(const SshOptions& options, Milliseconds connectTimeout);

    std::mutex m_mutex;
    /// By host and configuration file, because a copy of the options may be changed to name others.
    std::map<std::pair<std::string, std::string>, Login> m_logins;
};

/// Throws Error unless ssh will take the text as a host, and not as an option or a command.
void checkSshHost(std::string_view host);

} // namespace lockscope::zk
