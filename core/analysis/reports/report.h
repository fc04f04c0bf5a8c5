#pragma once

#include "lockscope/analysis/locks/snapshot.h"

/// Markdown for a ticket. Text from nodes and users is quoted or escaped, so that it stays text.
namespace lockscope::analysis {

/// Something that the user did to one lock.
struct Deed {
    std::string lock;
    Time at{};
    QString stateBefore; ///< From `lockAsMarkdown`.
    QString reason;
    QStringList results;
};

/// The lock's kind, findings, holders and waiters.
QString lockAsMarkdown(const Snapshot& snapshot, const std::string& path);

/// A report on these locks: how they stand now, and what was done to them.
QString reportAsMarkdown(const QString& ensemble, const Snapshot& snapshot, const std::vector<std::string>& paths,
                         const std::vector<Deed>& deeds);

} // namespace lockscope::analysis
