#pragma once

#include "lockscope/analysis/talk/breach.h"
#include "lockscope/locks/recipe.h"

#include <QStringList>

namespace lockscope::model {

/// One thing that the scheduler lets happen.
struct Move {
    enum class Kind : std::uint8_t {
        Acquire,
        Try, ///< An acquire that does not wait.
        Release,
        Cancel,
        Write,   ///< To the resource that the lock protects.
        Apply,   ///< The server handles the client's next request.
        Deliver, ///< The client receives its next reply or event.
        Drop,    ///< The connection breaks, with all that is on its way. The session survives.
        Crash,
        Freeze,
        Resume,
        Expire,
        Remove, ///< An operator deletes the client's node.
        Reap,   ///< The server removes an empty container.
        Tick,   ///< A second of a silent client's session passes.
    };

    Kind kind = Kind::Acquire;
    std::uint8_t client = 0;
    Mode mode = Mode::Exclusive;

    [[nodiscard]] bool isTraffic() const
    {
        return kind == Kind::Apply || kind == Kind::Deliver || kind == Kind::Tick;
    }
    [[nodiscard]] bool isFault() const { return kind >= Kind::Drop && kind <= Kind::Reap && kind != Kind::Resume; }
    /// As in lesson files: "acquire A", "acquire B read".
    [[nodiscard]] QString text() const;
    /// Throws Error.
    static Move parse(const QString& text);
    bool operator==(const Move&) const = default;
};

/// In the order of the enumeration.
QStringList moveNames();
using analysis::talk::clientName;

} // namespace lockscope::model
