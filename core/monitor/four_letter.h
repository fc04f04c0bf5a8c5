#pragma once

#include "lockscope/monitor/times.h"
#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/protocol.h"

#include <QByteArray>
#include <map>

namespace lockscope::monitor {

/// Sends one of ZooKeeper's four-letter commands and waits for the answer. Empty if there is none within a second.
QByteArray askFourLetters(const zk::Endpoint& server, const char* word);

struct ClientConnection {
    QString address;
    std::int64_t establishedAt = 0; ///< By the server's clock.
};

/// The connections of every server that allows `cons`.
std::map<zk::SessionId, ClientConnection> listConnections(const zk::ConnectString& ensemble);

} // namespace lockscope::monitor
