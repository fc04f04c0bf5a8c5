#pragma once

#include "lockscope/analysis/problems/wait_graph.h"

namespace lockscope::cli {

/// Some of a snapshot's locks as `status` prints them, worst first. The snapshot must outlive it.
class StatusReport {
public:
    StatusReport(const analysis::Snapshot& snapshot, const std::vector<analysis::LockPointer>& locks, bool raw);

    /// Gives the document in pieces. `more` has further fields for its top level.
    void writeJson(const std::function<void(const QByteArray&)>& write, QJsonObject more = {}) const;
    /// Unless `inFull`, long lists are folded.
    void printText(const QStringList& notes, bool inFull) const;
    [[nodiscard]] bool hasFinding() const { return !m_entries.empty() && !m_entries.front().findings.empty(); }

private:
    using Findings = std::vector<const analysis::Finding*>;
    struct Entry {
        analysis::LockPointer lock;
        Findings findings{};
        Findings hints{};
    };

    [[nodiscard]] QJsonObject toJson(const Entry& entry) const;
    [[nodiscard]] QJsonObject toJson(const analysis::Contender& contender) const;
    [[nodiscard]] QJsonArray toJson(const Findings& findings) const;
    [[nodiscard]] QStringList toText(const Entry& entry, bool inFull) const;
    [[nodiscard]] QStringList problemsText(bool inFull) const;
    [[nodiscard]] std::map<const Entry*, QString> folds() const;
    [[nodiscard]] QString contenderTable(const analysis::LockView& lock, bool inFull) const;

    const analysis::Snapshot& m_snapshot;
    std::vector<const analysis::Problem*> m_problems; ///< Those that involve a listed lock, or none.
    std::vector<Entry> m_entries;
    bool m_raw;
};

} // namespace lockscope::cli
