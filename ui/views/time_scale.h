#pragma once

#include "lockscope/monitor/times.h"

#include <algorithm>

namespace lockscope::ui {

/// Which stretch of time lies across which pixels.
struct TimeScale {
    static constexpr monitor::Micros shortest{1000};
    static constexpr monitor::Micros longest = std::chrono::days(30);

    monitor::Time end{};
    monitor::Micros span = std::chrono::minutes(1);
    double left = 0;
    double width = 1;

    [[nodiscard]] monitor::Time start() const { return end - span; }
    [[nodiscard]] double microsPerPixel() const { return static_cast<double>(span.count()) / width; }
    /// Times outside the stretch land on its edges.
    [[nodiscard]] double xOf(monitor::Time time) const
    {
        return left + static_cast<double>((std::clamp(time, start(), end) - start()).count()) / microsPerPixel();
    }
    [[nodiscard]] monitor::Time timeAt(double x) const { return start() + lengthOf(x - left); }
    [[nodiscard]] monitor::Micros lengthOf(double pixels) const
    {
        return monitor::Micros(static_cast<qint64>(pixels * microsPerPixel()));
    }

    /// The time under `x` stays where it is.
    void zoom(double factor, double x)
    {
        const auto anchor = timeAt(x);
        span = std::clamp(std::chrono::duration_cast<monitor::Micros>(span / factor), shortest, longest);
        end = anchor + lengthOf(left + width - x);
    }
};

} // namespace lockscope::ui
