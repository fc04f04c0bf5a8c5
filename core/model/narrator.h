#pragma once

#include "lockscope/model/history.h"

/// Moves and messages in plain words.
namespace lockscope::model {

/// "create", "watch #1", "children: #0 #1", "event: #0 deleted"
QString describe(const Message& message);
/// What a button for the move says: "A releases".
QString moveTitle(const World& world, const Move& move);
/// The title, with what became of a write.
QString moveResult(const World& before, const Move& move, const World& after);
/// What the move has done, and why.
QString narrate(const World& before, const Move& move, const World& after);
/// The last move before the cursor that was not traffic, and the most telling step of the traffic since.
QString narrateTurn(const History& history);

} // namespace lockscope::model
