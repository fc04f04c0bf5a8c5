#pragma once

#include "lockscope/base/times.h"

#include <algorithm>

namespace lockscope::ui {

/// Which stretch of time lies across which pixels.
struct TimeScale {
    static constexpr Micros shortest{1000};
    static constexpr Micros longest = std::chrono::days(400);

    Time end{};
    Micros span = std::chrono::minutes(1);
    double left = 0;
    double width = 1;

    [[nodiscard]] Time start() const { return end - span; }
    [[nodiscard]] double microsPerPixel() const { return static_cast<double>(span.count()) / width; }
    /// Times outside the stretch land on its edges.
    [[nodiscard]] double xOf(Time time) const
    {
        return left + static_cast<double>((std::clamp(time, start(), end) - start()).count()) / microsPerPixel();
    }
    [[nodiscard]] Time timeAt(double x) const { return start() + lengthOf(x - left); }
    [[nodiscard]] Micros lengthOf(double pixels) const
    {
        return Micros(static_cast<qint64>(pixels * microsPerPixel()));
    }

    /// The time under `x` stays where it is.
    void zoom(double factor, double x)
    {
        const auto anchor = timeAt(x);
        span = std::clamp(std::chrono::duration_cast<Micros>(span / factor), shortest, longest);
        end = anchor + lengthOf(left + width - x);
    }
};

} // namespace lockscope::ui
