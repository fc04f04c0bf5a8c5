#pragma once

#include <algorithm>
#include <chrono>

namespace lockscope::zk {

/// Exponential back-off between attempts to open a session.
struct RetryPolicy {
    std::chrono::milliseconds base{1000};
    int retries = 3;
    std::chrono::milliseconds cap{5000};

    /// The pause before retry number `retry`, counted from 0. `random`, from 0 to 1, lengthens it by up to half,
    /// so that clients which lost a server together do not return together.
    [[nodiscard]] std::chrono::milliseconds delay(int retry, double random) const
    {
        const auto doubled = base * (1 << std::min(retry, 20)) * (1 + random / 2);
        return std::min(cap, std::chrono::duration_cast<std::chrono::milliseconds>(doubled));
    }
};

} // namespace lockscope::zk
