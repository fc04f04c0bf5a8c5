#pragma once

#include "support/connection.h"

#include "lockscope/sim/simulation.h"

namespace lockscope::cli {

/// Where simulated clients run. It has no servers unless the user named some. Throws Error.
sim::Stage stageOf(const ServerArguments& arguments);
/// The same, but a measured load gets no servers, whatever the user named.
sim::Stage stageOf(const ServerArguments& arguments, const sim::Scenario& scenario);
/// For a stage with no servers. Throws Error.
void startSandboxIfNeeded(sim::Stage& stage, int nodes, const std::stop_token& stop);

} // namespace lockscope::cli
