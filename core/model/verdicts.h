#pragma once

#include "lockscope/analysis/talk/breach.h"
#include "lockscope/model/world.h"

#include <map>

/// What a lock must never do, judged from outside the recipes.
namespace lockscope::model {

using analysis::talk::Breach;
using analysis::talk::Property;

/// All that is wrong now, in the order in which a learner should hear of it.
std::vector<Breach> findBreaches(const World& world, const Demands& demands);

/// The numbers that a lesson's goal and its conclusion are made of.
std::map<QString, int> factsOf(const World& world);

} // namespace lockscope::model
