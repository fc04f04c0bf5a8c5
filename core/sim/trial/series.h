#pragma once

#include "lockscope/sim/trial/table.h"

namespace lockscope::sim::trial {

/// What one run of a series has shown, apart from a failure.
struct RunOutcome {
    /// False if its fault found no request to strike, so that the series is over.
    bool hasStruck = true;
    std::optional<Note> note{};
};

/// Runs that differ only in which request they strike. Several series make up a trial.
struct Series {
    QString trial;
    Lesson lesson;
    std::size_t clients;
    /// Gets the number of the run. It may change the lesson to one that suits what it is about to try.
    std::function<RunOutcome(Table& table, int run, Lesson& lesson)> play;
    int maxRuns = 1;

    [[nodiscard]] bool hasFaults() const { return trial != "contention" && trial != "readers"; }
};

/// The series of one trial follow each other. The very first needs a table that has not been used.
std::vector<Series> allSeries(const Options& options);
/// What a trial does, for a lock that has passed it.
QString whatIsTried(const QString& trial);

} // namespace lockscope::sim::trial
