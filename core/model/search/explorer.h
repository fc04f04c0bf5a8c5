#pragma once

#include "lockscope/model/search/bounds.h"

#include <functional>
#include <stop_token>

namespace lockscope::model {

struct Exploration {
    std::size_t states = 0;
    /// The search has ended with no failure. Nothing else is a success.
    bool exhausted = false;
    QString proof{}; ///< What an exhausted search has shown.
    std::optional<Breach> breach{};
    /// If the breach is a script's error, the moves end just before it.
    std::vector<Move> counterexample{};
    Setup setup{}; ///< In which the counterexample plays.
    std::optional<script::ScriptError> error{};
    bool isShortest = true;

    /// "Out of turn: B got in ahead of A, which queued first." There must be a breach.
    [[nodiscard]] QString failureText() const;
    /// Whether a breach has been found that makes it pointless to look for a worse one.
    [[nodiscard]] bool isFinal() const;
    /// Whether it has found no breach as bad as that one.
    [[nodiscard]] bool isMilderThan(const Breach& other) const { return !breach || other.isWorseThan(*breach); }
};

using SearchProgress = std::function<void(std::size_t states)>;

/// Searches every schedule within the bounds, to which it adds what the recipe promises. It goes breadth first, so
/// a counterexample has the fewest possible choices. Among those, it is the one in which A goes as far as it can
/// before B, and so on. After a script's first failure it goes on for a while, to report the worst. Throws Error
/// if the setup cannot work.
Exploration explore(Setup setup, const Bounds& bounds, const std::stop_token& stop = {},
                    const SearchProgress& onProgress = {});

} // namespace lockscope::model
