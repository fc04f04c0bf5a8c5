#pragma once

#include "lockscope/zk/error.h"
#include "lockscope/zk/retry_policy.h"
#include "lockscope/zk/security.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// How a session is set up, and how it reports its state.
namespace lockscope::zk {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;
using Zxid = std::int64_t;
using SessionId = std::uint64_t;

/// Session ids and zxids as ZooKeeper's own tools print them: unsigned, with 0x.
std::string hex(std::uint64_t value);

struct Acl {
    enum Permission { Read = 1, Write = 2, Create = 4, Delete = 8, Admin = 16, All = 31 };
    int permissions = All;
    std::string scheme = "world";
    std::string id = "anyone";

    /// Everything for the identities that the creating session has authenticated as.
    static Acl creatorOnly() { return {All, "auth", ""}; }
};

struct SessionOptions {
    std::string servers{}; ///< HOST[:PORT][,...][/chroot]
    Milliseconds sessionTimeout{5000};
    Milliseconds connectTimeout{5000};
    RetryPolicy retry{};
    std::string digest{}; ///< "user:password", or empty for none.
    /// For the nodes that the session creates. If it is empty, a session with a login gives them the ACL of their
    /// parent and keeps its own rights. A session with no login leaves them open to all.
    std::vector<Acl> acl{};
    std::optional<TlsOptions> tls{};
    std::optional<SaslOptions> sasl{};
    std::optional<SshOptions> ssh{};
    /// The session then sends no write of its own, as it otherwise does to find out which calls the server knows.
    bool onlyReads = false;
    /// If no server has a quorum, connect to one in read-only mode. What it shows may be old.
    bool acceptsReadOnlyServer = false;

    [[nodiscard]] bool isSecured() const { return tls || sasl || ssh; }
    [[nodiscard]] bool hasLogin() const { return !digest.empty() || sasl || (tls && !tls->certificate.empty()); }
    [[nodiscard]] SessionOptions forReading() const
    {
        auto options = *this;
        options.onlyReads = true;
        return options;
    }
    /// For a reader that tells its user when the picture may be old.
    [[nodiscard]] SessionOptions forMonitoring() const
    {
        auto options = forReading();
        options.acceptsReadOnlyServer = true;
        return options;
    }
};

enum class SessionState {
    Connecting,   ///< No session yet.
    Connected,    ///< Also after a reconnect that kept the session.
    Disconnected, ///< The session may still be alive.
    Expired,      ///< Its nodes and watches are gone or given up. A new session is on its way.
    Failed,       ///< The retries are used up, or the server refused us. Attempts go on at the policy's cap.
};

struct SessionEvent {
    SessionState state = SessionState::Connecting;
    SessionId id = 0;
    Milliseconds timeout{};         ///< As negotiated.
    Clock::time_point dialledAt{};  ///< The server cannot have seen this connection earlier.
    std::optional<Error> failure{}; ///< Set with Failed.
    bool isServerReadOnly = false;
};

} // namespace lockscope::zk
