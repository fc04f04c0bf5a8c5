#pragma once

#include "lockscope/model/history.h"

/// A sequence of moves as a file, which takes a counterexample from the command line to the Learn tab.
namespace lockscope::model {

struct Schedule {
    History history;
    /// The file is from an earlier release, whose recipe sent other messages, so its traffic had to be changed.
    bool isAdapted = false;
};

/// Both throw FileError.
void saveSchedule(const QString& file, const History& history);
Schedule loadSchedule(const QString& file);

} // namespace lockscope::model
