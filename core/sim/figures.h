#pragma once

#include "lockscope/base/histogram.h"
#include "lockscope/sim/checker.h"

#include <QJsonObject>
#include <deque>

namespace lockscope::sim {

struct Sample {
    Micros at{}; ///< Since the start.
    double perSecond = 0;
    int queueLength = 0;
};

/// What a run has measured so far.
struct Figures {
    static constexpr std::size_t maxSamples = 1200;

    QString scenario;
    QString recipes;
    int clients = 0;
    Micros elapsed{};
    Histogram waits;
    Histogram holds;
    std::deque<Sample> samples; ///< The latest.
    double meanQueueLength = 0;
    /// Jain's index of the grants per client: 1 if all got equally many, 1/n if one got them all.
    double fairness = 1;
    std::uint64_t requests = 0;
    std::uint64_t wakeUps = 0;
    std::int64_t faults = 0;
    std::int64_t interrupted = 0; ///< Attempts and holds that a fault ended.
    std::int64_t orphans = 0;
    Checker::Verdicts verdicts;
    std::optional<std::int64_t> stock;

    [[nodiscard]] std::int64_t acquisitions() const { return waits.count(); }
    [[nodiscard]] double perSecond() const;
    [[nodiscard]] double perGrant(std::uint64_t total) const;
};

/// One line of the summary that the window, the terminal, JSON and CSV all give.
struct Figure {
    QString id;
    QString title;
    QJsonValue value;
    QString text;
};

std::vector<Figure> summarise(const Figures& figures);
QJsonObject toJson(const Figures& figures);
/// A row for each run.
QByteArray toCsv(const std::vector<Figures>& runs);

} // namespace lockscope::sim
