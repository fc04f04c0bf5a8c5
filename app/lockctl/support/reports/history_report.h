#pragma once

#include "lockscope/analysis/turns/lock_history.h"
#include "lockscope/history/playback.h"

namespace lockscope::cli {

/// The locks' histories as `history` gives them. The arguments must outlive it.
class HistoryReport {
public:
    HistoryReport(const history::Coverage& coverage, Period period,
                  std::vector<const analysis::LockHistory*> locks, std::vector<analysis::PastProblem> problems,
                  bool withTurns)
        : m_coverage(coverage), m_period(period), m_locks(std::move(locks)), m_problems(std::move(problems)),
          m_withTurns(withTurns)
    {
    }

    void printJson() const;
    void printText() const;
    [[nodiscard]] QByteArray toCsv() const { return m_withTurns ? turnsAsCsv() : locksAsCsv(); }
    [[nodiscard]] QByteArray toTrace() const;

private:
    [[nodiscard]] QByteArray turnsAsCsv() const;
    [[nodiscard]] QByteArray locksAsCsv() const;
    [[nodiscard]] QStringList problemsText() const;
    [[nodiscard]] QString turnTable(const analysis::LockHistory& lock) const;

    const history::Coverage& m_coverage;
    const Period m_period;
    const std::vector<const analysis::LockHistory*> m_locks;
    const std::vector<analysis::PastProblem> m_problems;
    const bool m_withTurns;
};

} // namespace lockscope::cli
