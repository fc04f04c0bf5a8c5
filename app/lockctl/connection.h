#pragma once

#include "commands.h"

#include "lockscope/monitor/profiles.h"

namespace lockscope::cli {

struct Target {
    monitor::Profile profile;
    monitor::Access access;
};

[[noreturn]] void refuseUsage(const QString& message);

/// Names the flag in its error.
std::chrono::milliseconds durationOf(const char* flag, const Typed& typed, std::chrono::milliseconds fallback);
/// Decimal, or hexadecimal with 0x.
std::uint64_t numberOf(const char* flag, const std::string& typed);

bool namesServer(const ServerArguments& arguments);
/// From the flags, the profile and the environment, in that order. May ask for a password.
Target targetOf(const ServerArguments& arguments);

} // namespace lockscope::cli
