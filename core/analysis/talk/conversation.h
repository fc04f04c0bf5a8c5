#pragma once

#include "lockscope/base/times.h"

#include <QStringList>

#include <cstdint>
#include <vector>

namespace lockscope::analysis::talk {

/// What clients and a server have said and done, in order. It needs no world, so the message chart can draw any.
struct Conversation {
    enum class Kind : std::uint8_t { Request, Reply, Event, Action, Fault };
    enum class Presence : std::uint8_t { Idle, Waiting, Reading, Writing, FrozenInside, Crashed };

    struct Entry {
        Kind kind = Kind::Action;
        std::size_t client = 0;
        QString text{};
        std::vector<Presence> after{}; ///< One for each client. Empty if nobody knows who is inside.
        bool isFailure = false;        ///< A reply that refuses the request.
        Time at{};                     ///< Zero in the model, which has no clock.
    };

    QStringList clients{};
    std::vector<Entry> entries{};
};

} // namespace lockscope::analysis::talk
