#pragma once

#include "lockscope/model/verdicts.h"
#include "lockscope/model/written/script_world.h"

/// What a written recipe must not do, judged from outside it.
namespace lockscope::model {

/// Exclusion, progress and the absence of orphans are always demanded.
struct Demands {
    bool fair = false;
    bool noHerd = false;       ///< One change wakes at most one writer.
    bool readersShare = false; ///< A reader does not sleep while only readers are there.
    bool safeWrites = false;   ///< The database loses no update, and refuses no rightful holder.
};

/// The first that a learner should hear of.
std::optional<Breach> findBreach(const ScriptWorld& world, const Demands& demands);

/// The numbers that a lesson's goal and its conclusion are made of.
std::map<QString, int> factsOf(const ScriptWorld& world);

} // namespace lockscope::model
