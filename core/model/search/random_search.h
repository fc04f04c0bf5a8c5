#pragma once

#include "lockscope/model/search/explorer.h"

namespace lockscope::model {

inline constexpr int randomSchedules = 270;

/// Plays random schedules of a script, with more clients and turns than a proof can take, and with sequence
/// numbers of every length. They are the same ones each time. It returns the worst failure, and proves nothing if
/// it finds none.
Exploration searchAtRandom(Setup setup, Bounds bounds, const std::stop_token& stop);

} // namespace lockscope::model
