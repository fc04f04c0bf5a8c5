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
