#pragma once

#include "lockscope/model/history.h"

/// A sequence of moves as a file, which takes a counterexample from the command line to the Learn tab.
namespace lockscope::model {

/// Both throw FileError.
void saveSchedule(const QString& file, const History& history);
History loadSchedule(const QString& file);

} // namespace lockscope::model
