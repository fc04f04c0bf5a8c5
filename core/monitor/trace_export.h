#pragma once

#include "lockscope/monitor/timeline.h"

#include <QByteArray>

namespace lockscope::monitor {

/// The timeline in Chrome's trace event format, which Perfetto opens: a process per lock and a thread per client.
/// Spans that are still open end at `until`.
QByteArray toTrace(const Timeline& timeline, Time until);

} // namespace lockscope::monitor
