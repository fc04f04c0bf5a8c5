#pragma once

#include "lockscope/sim/experiments/what_if.h"
#include "lockscope/sim/simulation.h"

namespace lockscope::sim {

/// Several recipes under one load, or under a load of which one thing is varied.
struct Experiment {
    enum class Sweep : std::uint8_t { Nothing, Clients, Hold, Readers, Shards, Remedies };
    static constexpr std::size_t maxRuns = 1000;

    QString name{};
    QString title{};
    /// The library's recipes, written ones, or files.
    QStringList recipes{};
    Sweep sweep = Sweep::Nothing;
    std::vector<int> values{}; ///< Clients, milliseconds, percent, shards or a `Remedy`.
    Group load{.clients = 20, .hold = {Milliseconds(1)}};
    int repeats = 3;
    Milliseconds duration{2000}; ///< Of each run.
    /// If set, it is the load instead of `load`, and `recipes` may be empty.
    std::optional<Scenario> scenario{};

    /// Compares the scenario as it is with each remedy.
    static Experiment whatIf(Scenario scenario);

    /// Takes a list such as "2, 10, 50" or "1ms 10ms". Remedies need no list. Throws Error.
    void setValues(const QString& typed);
    [[nodiscard]] QString valueText(int value) const;
    /// "Hold time (ms)"
    [[nodiscard]] QString sweepTitle() const;
    /// For each recipe, a scenario for each value. Throws Error and FileError.
    [[nodiscard]] std::vector<Scenario> scenarios() const;
    /// The ids of the figures that it compares, with their titles and units.
    [[nodiscard]] std::vector<std::pair<QString, QString>> figures() const;
};

/// In the order of the enumeration.
QStringList sweepNames();
std::vector<Experiment> builtInExperiments();

/// One recipe at one value.
struct Point {
    struct Spread {
        double median = 0;
        double least = 0;
        double most = 0;
    };

    QString recipe;
    int value = 0;
    std::vector<Figures> runs{};

    /// Of one of `Experiment::figures`.
    [[nodiscard]] Spread spreadOf(const QString& figure) const;
    /// If not, clients were still waiting for a first turn when a run ended, and the 99th percentile is a lower
    /// bound.
    [[nodiscard]] bool waitsHaveSettled() const;
    [[nodiscard]] std::int64_t violations() const;
};
using Points = std::vector<Point>;

/// Each repeat visits every point, so that a drift of the machine does not favour one. If it is stopped, it
/// returns the runs that have ended. A measured scenario is first run unchanged, for `onFidelity`. Throws Error
/// and FileError.
Points runExperiment(const Experiment& experiment, const Stage& stage, const std::stop_token& stop,
                     const std::function<void(const Points&, int done, int total)>& onProgress,
                     const std::function<void(const Fidelity&)>& onFidelity = {});

QJsonObject toJson(const Experiment& experiment, const Points& points);
/// A row for each point.
QByteArray toCsv(const Experiment& experiment, const Points& points);

} // namespace lockscope::sim
