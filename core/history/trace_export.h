#pragma once

#include "lockscope/analysis/turns/timeline.h"

#include <QByteArray>

namespace lockscope::history {

/// The timeline in Chrome's trace event format, which Perfetto opens: a process per lock and a thread per client.
/// Spans that are still open end at `until`.
QByteArray toTrace(const analysis::Timeline& timeline, Time until);

} // namespace lockscope::history
