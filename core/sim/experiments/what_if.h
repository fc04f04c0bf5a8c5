#pragma once

#include "lockscope/analysis/contention/load.h"
#include "lockscope/sim/experiments/figures.h"
#include "lockscope/sim/scenario.h"

/// Tries remedies on a load that was measured.
namespace lockscope::sim {

/// A group for each owner, the worst first, at a speed at which a short run has enough turns.
Scenario scenarioOf(const analysis::contention::Load& load);

/// How closely a run of the unchanged scenario repeats the measurement.
struct Fidelity {
    static constexpr double tolerance = 0.25;

    /// The scenario must have a measurement.
    Fidelity(const Scenario& scenario, const Figures& run);

    [[nodiscard]] QString text() const;
    [[nodiscard]] QJsonObject toJson() const;

    Measurement measured;
    Measurement simulated;
    bool isClose = false;
};

enum class Remedy : std::uint8_t { None, FourShards, HalfTheHolds, MostlyReaders, WithoutWorstOwner };

/// Those that would change something, after `None`.
std::vector<Remedy> remediesFor(const Scenario& scenario);
void applyRemedy(Remedy remedy, Scenario& scenario);
/// "four-shards", as in JSON.
QString remedyId(Remedy remedy);
QString remedyTitle(Remedy remedy, const Scenario& scenario);

/// Lets that share of all turns only read, with a recipe that has readers.
void setShareOfReads(Scenario& scenario, int percent);

} // namespace lockscope::sim
