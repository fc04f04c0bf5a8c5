#pragma once

#include "lockscope/admin/security.h"
#include "lockscope/zk/session.h"

namespace lockscope::admin {

/// An ensemble, and whether the user has allowed changes to it. Everything that writes takes one of these.
struct Access {
    zk::SessionOptions session{};
    bool changesAllowed = false;

    /// Throws Error unless changes are allowed.
    void requireChanges() const;
    /// The digest user's name, or empty.
    [[nodiscard]] std::string user() const { return session.digest.substr(0, session.digest.find(':')); }
};

/// Says that the server refused permission to read, and what to try. That depends on the login.
QString permissionAdvice(const Access& access);

} // namespace lockscope::admin
