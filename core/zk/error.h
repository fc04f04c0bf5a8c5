#pragma once

#include <stdexcept>
#include <string>

namespace lockscope {

enum class Cause {
    BadArgument,
    BadAddress,
    UnknownHost,
    Unreachable,
    MissingChroot,
    NotPermitted,
    SessionLost,
    NodeDeleted,
    SequenceExhausted,
    WrongThread,
    NotHeld,
    UpgradeRefused,
    Closed,
    ServerError,
    OutOfResources,    ///< This process cannot get another thread or file descriptor.
    MixedRecipes,      ///< The path is in use by a recipe that this one cannot be ordered with.
    Untrusted,         ///< The server's certificate, or the SSH host's key, is not trusted.
    BadCredentialFile, ///< A file with certificates or keys cannot be used.
};

/// The one exception that the library throws. Routine outcomes, such as a busy lock, are return values.
class Error : public std::runtime_error {
public:
    Error(Cause cause, const std::string& message) : std::runtime_error(message), m_cause(cause) {}
    [[nodiscard]] Cause cause() const noexcept { return m_cause; }

private:
    Cause m_cause;
};

} // namespace lockscope
