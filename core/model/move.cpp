#include "lockscope/model/move.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <QRegularExpression>

namespace lockscope::model {

QStringList moveNames()
{
    return {"acquire", "try",    "release", "cancel", "write",  "apply", "deliver", "drop",
            "crash",   "freeze", "resume",  "expire", "remove", "reap",  "tick"};
}

QString Move::text() const
{
    return moveNames().at(static_cast<int>(kind)) + ' ' + clientName(client) +
           (mode == Mode::Shared ? " read" : "");
}

Move Move::parse(const QString& text)
{
    static const QRegularExpression form("^([a-z]+) ([a-z])( read)?$");
    const auto match = form.match(text.simplified().toLower());
    const auto kind = moveNames().indexOf(match.captured(1));
    if (kind < 0)
        refuse(Text::tr("\"%1\" is not a move such as \"acquire A\".").arg(text.left(40)));
    return {static_cast<Kind>(kind), static_cast<std::uint8_t>(match.captured(2).at(0).unicode() - 'a'),
            match.hasCaptured(3) ? Mode::Shared : Mode::Exclusive};
}

} // namespace lockscope::model
