#pragma once

#include "lockscope/analysis/talk/conversation.h"
#include "lockscope/model/history.h"

/// Moves and messages in plain words, with the real names of calls and nodes.
namespace lockscope::model {

using analysis::talk::Conversation;

/// The node's path below the lock, with only the start of any UUID.
QString shortName(const World& world, std::string_view path);
/// "getChildren(/lock, watch)", "NodeExists" or "NodeDeleted(lock)"
QString describe(const World& world, const Message& message);
/// What a button for the move says: "A calls release".
QString moveTitle(const World& world, const Move& move);
/// What the move has done.
QString narrate(const World& before, const Move& move, const World& after);
/// "inside", "asleep", "crashed" and the like.
QString conditionOf(const Actor& client);
/// It has an entry for each move.
Conversation conversationOf(const History& history);

} // namespace lockscope::model
