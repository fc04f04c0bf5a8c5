#pragma once

#include "lockscope/model/verdicts.h"

namespace lockscope::model {

/// For the library's recipes, Cancel includes an acquire that does not wait, and Delete a reaped container.
enum class FaultKind : std::uint8_t { Crash, LoseReply, Cancel, Delete, Freeze };

/// Throws Error, listing the names.
FaultKind parseFaultKind(const QString& name);

/// What a search covers.
struct Bounds {
    int faults = 1;
    std::vector<FaultKind> kinds{FaultKind::Crash};
    int turns = 1; ///< How often each client takes the lock.
    bool readers = false;
    bool reentrant = false; ///< The first client acquires a second time while it holds.
    Demands demands{};
    /// The search stops unfinished here, before memory runs out.
    std::size_t maxStates = 5'000'000;
    std::optional<Property> only{};
    /// Off explores every order of deliveries and of clients, to test the reductions.
    bool reduce = true;

    [[nodiscard]] bool includes(FaultKind kind) const;
    /// Adds what the recipe promises of itself.
    [[nodiscard]] Bounds with(const Setup& setup) const;
    /// What holds if the search ends with no failure, and what it has not tried.
    [[nodiscard]] QString proofText(const Setup& setup, std::size_t states) const;
};

} // namespace lockscope::model
