#pragma once

#include "lockscope/model/written/script_world.h"

/// The moves and messages of a written recipe in plain words, with the real names of calls and nodes.
namespace lockscope::model {

/// "create lock-", or "getChildren + watch"
QString requestText(const ScriptWorld& world, const zk::Request& request);
/// "lock-0000000001", "NodeExists" or "NodeDeleted lock". `request` is the one that a reply answers.
QString messageText(const ScriptWorld& world, const script::Input& message, const zk::Request& request);

/// What a button for the move says: "A releases".
QString moveTitle(const ScriptWorld& world, const Move& move);
/// What the move has done.
QString narrate(const ScriptWorld& before, const Move& move, const ScriptWorld& after);
/// "inside", "asleep", "crashed" and the like.
QString conditionOf(const ScriptClient& client);

} // namespace lockscope::model
