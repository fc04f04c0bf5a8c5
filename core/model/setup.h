#pragma once

#include "lockscope/model/actors/flaw.h"
#include "lockscope/script/script.h"

namespace lockscope::model {

/// The clients of a world, and the recipe that they all run.
struct Setup {
    static constexpr int maxClients = 6;

    /// A written recipe. If it is null, the clients run the library's `recipe`.
    script::ScriptPointer script{};
    int clients = 3;
    Recipe recipe = Recipe::Mutex;
    Flaw flaw = Flaw::None;
    int leases = 2; ///< Of a semaphore.
    /// Lowered, it lets a few clients use the hand-over signal of long queues.
    int longQueue = locks::Attempt().longQueue;
    int firstSequence = 0;      ///< The number of the first sequential node in each folder.
    bool keepsVariables = true; ///< A search has no use for a script's variables.
    std::string path{};         ///< The lock's path, which the world fills in.

    [[nodiscard]] int capacity() const { return !script && recipe == Recipe::Semaphore ? leases : 1; }
    [[nodiscard]] bool allowsReaders() const { return script ? script->readers : hasReaders(recipe); }
};

/// What a recipe must do besides exclusion, progress and leaving no node behind, which are always demanded.
struct Demands {
    bool fair = false;
    bool noHerd = false;       ///< One change wakes at most one writer.
    bool readersShare = false; ///< A reader does not sleep while only readers are there.
    bool safeWrites = false;   ///< The database loses no update, and refuses no rightful holder.
    /// For each of these names, a holder owns a node whose path below the lock begins with it.
    std::vector<std::string> ownedNodes{};
};

} // namespace lockscope::model
