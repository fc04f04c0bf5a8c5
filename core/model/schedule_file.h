#pragma once

#include "lockscope/model/history.h"

/// A sequence of moves as a file, which takes a counterexample from the command line to the Learn tab.
namespace lockscope::model {

/// All three throw FileError.
void saveSchedule(const QString& file, const History& history);
void saveSchedule(const QString& file, const ScriptHistory& history);
std::variant<History, ScriptHistory> loadSchedule(const QString& file);

} // namespace lockscope::model
