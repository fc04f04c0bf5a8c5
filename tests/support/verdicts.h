#pragma once

#include "support/program.h"

namespace lockscope::testing {

/// Trials mostly wait, so several run side by side.
class Trials {
public:
    void start(const QString& name, const QStringList& options, const QStringList& command);
    /// Waits for the verdict.
    QJsonObject verdictOf(const QString& name);
    /// "reply-lost: stuck" for each trial that failed, and "note: herd" for each note.
    QStringList outcomeOf(const QString& name);
    Lockctl& process(const QString& name) { return *m_running.at(name); }

private:
    std::map<QString, std::unique_ptr<Lockctl>> m_running;
};

} // namespace lockscope::testing
