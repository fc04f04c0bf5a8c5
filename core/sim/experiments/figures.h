#pragma once

#include "lockscope/base/histogram.h"
#include "lockscope/sim/checker.h"

#include <QJsonObject>
#include <deque>
#include <functional>

namespace lockscope::sim {

struct Sample {
    Micros at{}; ///< Since the start.
    double perSecond = 0;
    int queueLength = 0;
    std::int64_t grants = 0; ///< So far.
    Micros lastGrantAt{};
};

/// What a run has measured so far.
struct Figures {
    static constexpr std::size_t maxSamples = 1200;
    static constexpr std::ptrdiff_t maxStockWrites = 20;

    QString scenario;
    QString recipes;
    int clients = 0;
    Micros elapsed{};
    Histogram waits;
    Histogram holds;
    std::deque<Sample> samples; ///< The latest.
    double meanQueueLength = 0;
    /// Jain's index of the grants per client, as a share of the best that so many grants allow. It is 1 if they
    /// are spread as evenly as they can be, and falls towards 1/n if one client gets them all.
    double fairness = 1;
    std::uint64_t requests = 0;
    std::uint64_t wakeUps = 0;
    std::int64_t faults = 0;
    std::int64_t interrupted = 0; ///< Attempts and holds that a fault ended.
    std::int64_t orphans = 0;
    Checker::Verdicts verdicts;
    std::optional<std::int64_t> stock;
    std::deque<Checker::Write> stockWrites; ///< The latest. Each value is the stock that was written.
    Time lastGrantAt{};
    std::vector<Micros> openWaits; ///< Of the clients that were waiting at the last sample.
    bool someAwaitFirstTurn = false;
    /// See `Scenario::traits`. They are worded when they are needed, because the language can change.
    std::function<QStringList()> traits = [] { return QStringList(); };

    [[nodiscard]] std::int64_t acquisitions() const { return waits.count(); }
    [[nodiscard]] double perSecond() const;
    [[nodiscard]] double perGrant(std::uint64_t total) const;
    /// Whether the waits that have ended are like those that have not. At the start of a run they are shorter.
    [[nodiscard]] bool waitsHaveSettled() const;
    /// Until the waits have settled, those that have not ended count too, and this is a lower bound.
    [[nodiscard]] Micros waitP99SoFar() const;
    /// The rate is measured between two grants, because counting them in a short period would give a sawtooth.
    void addSample(Micros at, Micros lastGrant, int queueLength);
};

/// One line of the summary that the window, the terminal, JSON and CSV all give.
struct Figure {
    QString id;
    QString title;
    QJsonValue value;
    QString text;
};

std::vector<Figure> summarise(const Figures& figures);
/// For each run, the settings in which it differs from the others.
QStringList labelsOf(const std::vector<Figures>& runs);
QJsonObject toJson(const Figures& figures);
/// A row for each run.
QByteArray toCsv(const std::vector<Figures>& runs);

} // namespace lockscope::sim
