#pragma once

#include "lockscope/model/explorer.h"
#include "lockscope/model/written/verdicts.h"

namespace lockscope::model {

enum class FaultKind : std::uint8_t { Crash, LoseReply, Cancel, Delete, Freeze };

/// In the order of the enumeration.
QStringList faultKindNames();
/// Throws Error, listing the names.
FaultKind parseFaultKind(const QString& name);

/// What a search of a written recipe covers. In it, each client takes the lock once.
struct CheckBounds {
    int clients = 3;
    int faults = 1;
    std::vector<FaultKind> kinds{FaultKind::Crash};
    bool readers = false;
    bool reentrant = false; ///< The first client acquires a second time while it holds.
    Demands demands{};
    std::size_t maxStates = 5'000'000;

    /// Also demands what the script says of itself.
    [[nodiscard]] CheckBounds with(const script::Script& script) const;
    /// What holds if the search ends with no failure, and what it has not tried.
    [[nodiscard]] QString proofText(std::size_t states) const;
};

/// Searches breadth first, so that a counterexample has the fewest possible steps. Among those, it is the one in
/// which A goes as far as it can before B, and so on. Throws ScriptError.
Exploration check(const script::ScriptPointer& script, const CheckBounds& bounds, const std::stop_token& stop = {},
                  const std::function<void(std::size_t states)>& onProgress = {});

} // namespace lockscope::model
