#pragma once

#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/transport/stream.h"

namespace lockscope::zk {

enum class DialStep : std::uint8_t { Tunnel, Name, Port, Tls };

/// Connects to one server: through SSH and with TLS, if the options say so. The server's name is resolved anew.
/// `onStep` is called as each step begins. Throws Error, with a sentence that names the cause.
std::unique_ptr<Stream> dial(
    const Endpoint& server, const SessionOptions& options, Waiter& waiter,
    const std::function<void(DialStep)>& onStep = [](DialStep) {});

/// Does what can be done before the first session: it reads the TLS files, and logs in to the SSH host, which may
/// ask the user for as long as that takes. Throws Error, also if this build lacks TLS or SASL.
void prepareTransport(const SessionOptions& options, const std::stop_token& stop = {});

/// Sends one of ZooKeeper's four-letter commands by the session's own route, and waits for the answer. The result
/// is empty unless the whole answer came in time.
std::string askFourLetters(const Endpoint& server, const SessionOptions& options, std::string_view word,
                           const std::stop_token& stop = {});

/// Why an ensemble gives no session, as far as a look at its servers shows.
struct Diagnosis {
    std::string sentence{}; ///< Empty if the look shows nothing.
    /// The servers that are in read-only mode. Empty if any server has a quorum.
    std::vector<Endpoint> readOnlyServers{};
    bool hasQuorum = false;
};
Diagnosis diagnose(const std::vector<Endpoint>& servers, const SessionOptions& options,
                   const std::stop_token& stop);

inline constexpr std::string_view mayWantTls =
    "It accepts connections and then closes them: this port may want TLS.";

} // namespace lockscope::zk
