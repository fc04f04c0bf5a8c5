#pragma once

#include "lockscope/analysis/locks/snapshot.h"

/// Problems in words.
namespace lockscope::analysis {

/// "stuck-holder", as in JSON.
QString problemId(Problem::Kind kind);
QString problemTitle(const Problem& problem);
/// "batch-7 has held 27 locks for 14 min and blocks 50 clients."
QString problemMessage(const Problem& problem, const Snapshot& snapshot);
/// The one thing to do.
QString problemAdvice(const Problem& problem);
/// A few lines that name the locks and the sessions.
QStringList problemEvidence(const Problem& problem, const Snapshot& snapshot);

} // namespace lockscope::analysis
