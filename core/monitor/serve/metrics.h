#pragma once

#include "lockscope/monitor/serve/series.h"

/// Prometheus's text format.
namespace lockscope::monitor {

/// Of a snapshot that is not current, it says only that, and whether the ensemble is down.
std::string metricsText(const analysis::Snapshot& snapshot, SeriesKeeper& keeper, Time seenUntil);
/// A metric that has no labels, with its help.
std::string gaugeText(std::string_view name, std::string_view help, double value);

} // namespace lockscope::monitor
