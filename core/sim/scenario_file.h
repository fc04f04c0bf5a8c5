#pragma once

#include "lockscope/sim/scenario.h"

namespace lockscope::sim {

QStringList builtInScenarios();

/// A built-in scenario's name, or a file. Throws FileError with the file, the field and the cause.
Scenario loadScenario(const QString& nameOrFile);
void saveScenario(const QString& file, const Scenario& scenario);

} // namespace lockscope::sim
