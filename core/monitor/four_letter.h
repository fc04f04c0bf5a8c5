#pragma once

#include "lockscope/zk/detail/connect_string.h"

#include <QByteArray>

namespace lockscope::monitor {

/// Sends one of ZooKeeper's four-letter commands and waits for the answer. The result is empty unless the whole
/// answer came within a second.
QByteArray askFourLetters(const zk::Endpoint& server, const char* word);

} // namespace lockscope::monitor
