#pragma once

#include "support/command_line.h"

#include "lockscope/admin/profiles.h"

#include <map>

namespace lockscope::cli {

struct ServerArguments {
    Typed server;
    Typed profile;
    Typed user;
    Typed sessionTimeout;
    Typed connectTimeout;
    std::optional<int> adminPort;
    std::chrono::seconds defaultSessionTimeout{5};
    /// By the names of their flags.
    std::map<QString, Typed> securityTexts;
    std::map<QString, bool> securityFlags;

    void addTo(Options& command);
};

/// The ensemble that a command works on.
struct Target {
    admin::Profile profile;
    admin::Access access;
};

/// Asks on the terminal. Throws Error if there is none.
bool userAgrees(const QString& question);

/// Parses the value of a flag. Throws an Error that names the flag.
std::chrono::milliseconds durationOf(const char* flag, const Typed& typed, std::chrono::milliseconds fallback);
/// Decimal, or hexadecimal with 0x.
std::uint64_t numberOf(const char* flag, const std::string& typed);

bool namesServer(const ServerArguments& arguments);
/// From the flags, the profile and the environment, in that order. May ask for passwords, and logs in to the SSH
/// host.
Target targetOf(const ServerArguments& arguments);

/// The profile's rules, with those of the --rules file on top.
analysis::Rules rulesOf(const Target& target, const Typed& rulesFile);
QStringList recipeNames();
void addDialectOption(Options& command, Typed& dialect, const QString& help);
void addRulesOption(Options& command, Typed& rulesFile);

} // namespace lockscope::cli
