#pragma once

#include "support/connection.h"

#include "lockscope/admin/release.h"

/// What the two forms of `release` share.
namespace lockscope::cli {

struct ReleaseArguments {
    ServerArguments connection;
    std::vector<std::string> paths; ///< One node, or with `session` the paths to look at.
    Typed session;
    Typed czxid;
    Typed dialect;
    Typed rules;
    Typed reason;
    bool ask = false;
    bool dryRun = false;
    bool yes = false;
    bool json = false;

    /// Asks on the terminal, unless --yes was given. Throws Error if there is no terminal.
    [[nodiscard]] bool confirms(const QString& question) const;
};

int exitCodeOf(const admin::ReleaseResult& result);

/// `release --session`: all that one session has, after one preview.
int releaseSession(const ReleaseArguments& arguments);

} // namespace lockscope::cli
