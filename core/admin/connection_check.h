#pragma once

#include "lockscope/zk/options.h"

#include <QStringList>
#include <stop_token>

namespace lockscope::admin {

/// What a test of a connection found, step by step.
struct ConnectionCheck {
    QStringList passed; ///< The steps' titles.
    QString failedStep; ///< Empty if none failed.
    /// Why it failed. After a success, it names any servers that failed.
    QString detail;
};

/// Tries the name, the port, TLS, the login and the permission to read these paths. It waits for the servers.
ConnectionCheck checkConnection(zk::SessionOptions session, const std::vector<std::string>& paths,
                                const std::stop_token& stop = {});

} // namespace lockscope::admin
