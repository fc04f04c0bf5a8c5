#pragma once

#include "lockscope/model/bounds.h"

#include <functional>
#include <stop_token>

namespace lockscope::model {

struct Exploration {
    std::size_t states = 0;
    /// The search has ended with no failure. Nothing else is a success.
    bool exhausted = false;
    QString proof{}; ///< What an exhausted search has shown.
    std::optional<Breach> breach{};
    std::vector<Move> counterexample{};
};

/// Searches every schedule within the bounds, to which it adds what the recipe promises. It goes breadth first, so
/// a counterexample has the fewest possible choices. Among those, it is the one in which A goes as far as it can
/// before B, and so on. Throws ScriptError, and Error if the setup cannot work.
Exploration explore(Setup setup, const Bounds& bounds, const std::stop_token& stop = {},
                    const std::function<void(std::size_t states)>& onProgress = {});

} // namespace lockscope::model
