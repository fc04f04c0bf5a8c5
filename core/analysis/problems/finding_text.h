#pragma once

#include "lockscope/analysis/locks/snapshot.h"

/// Findings and hints in words.
namespace lockscope::analysis {

/// "long-hold", as in JSON.
QString findingId(FindingKind kind);
QString findingTitle(FindingKind kind);
/// What is wrong, with the evidence.
QString findingMessage(const Finding& finding, const Snapshot& snapshot);
QString findingAdvice(const Finding& finding);

/// "web-1 waits for /a, held by etl-7"
QString describe(const WaitLink& link);

/// Says that ages rest on this machine's clock. Empty if the server's clock is known.
QString clockNote(const Snapshot& snapshot);

} // namespace lockscope::analysis
