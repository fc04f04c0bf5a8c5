#pragma once

#include "lockscope/model/verdicts.h"

#include <functional>
#include <stop_token>

namespace lockscope::model {

struct Bounds {
    int faults = 1;
    /// The search stops unfinished here, before memory runs out.
    std::size_t maxStates = 5'000'000;
    std::optional<Property> only{};
    /// Off explores every order of deliveries and of clients, to test the reductions.
    bool reduce = true;
};

struct Exploration {
    std::size_t states = 0;
    bool exhausted = false;
    std::optional<Breach> breach{};
    std::vector<Move> counterexample{};
};

/// Searches breadth first through all schedules in which each client takes every lock once, merging equal states.
/// A fault is a broken connection, a crash, a cancelled or non-waiting acquire, a deleted node or a reaped
/// container. Throws Error if the setup cannot work.
Exploration explore(const Setup& setup, const Bounds& bounds, const std::stop_token& stop = {},
                    const std::function<void(std::size_t states)>& onProgress = {});

} // namespace lockscope::model
