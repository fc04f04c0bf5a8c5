#pragma once

#include "lockscope/sim/trial/verdict.h"

#include <functional>
#include <stop_token>

/// Puts a lock in any language on trial. docs/trial.md has the protocol.
namespace lockscope::sim::trial {

struct Options {
    QStringList command;
    QString folder = "."; ///< Where the command runs.
    bool hasReaders = false;
    bool isFair = false; ///< Clients must enter in the order in which they asked.
};

/// The program cannot be tried, because it does not start to speak the protocol.
class NeverReady : public std::runtime_error {
public:
    NeverReady(const QString& message, QStringList output)
        : std::runtime_error(message.toStdString()), output(std::move(output))
    {
    }
    QStringList output;
};

/// Waits for the verdict. `onProgress` gets the percentage, on other threads. Throws NeverReady, and Error, also
/// once stop is requested. No process outlives the call.
Verdict tryProgram(const Options& options, const std::stop_token& stop,
                   const std::function<void(int)>& onProgress);

/// What to tell the user before a trial.
QString rightsWarning();

} // namespace lockscope::sim::trial
