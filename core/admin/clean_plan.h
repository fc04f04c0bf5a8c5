#pragma once

#include "lockscope/analysis/dialects/rules.h"
#include "lockscope/zk/protocol.h"

#include <QStringList>
#include <functional>
#include <stop_token>

namespace lockscope::admin {

struct CleanOptions {
    std::string root;
    std::chrono::milliseconds idle = std::chrono::hours(24);
    analysis::Rules rules{};
    std::stop_token stop{};
    /// Gets the number of nodes that have been dealt with so far.
    std::function<void(std::size_t)> onProgress{};
};

/// The empty lock parents below a path: nodes that have had children, and have neither children nor data now.
struct CleanPlan {
    struct Parent {
        std::string path;
        zk::Stat stat;
    };

    std::string root;
    std::chrono::milliseconds idle{};
    bool rootExists = true;
    std::vector<Parent> parents{}; ///< Those that are proven idle.
    int unproven = 0;              ///< Those that may have been used lately.
    int spared = 0;                ///< Those that a known system needs, or a rule ignores.
    int unreadable = 0;
    QStringList listingWarnings{};

    /// How many would go, with a few examples, and how many stay.
    [[nodiscard]] QString summary() const;
    /// The vital one is first.
    [[nodiscard]] QStringList warnings() const;
};

/// Only reads. Throws Error.
CleanPlan planClean(const zk::SessionOptions& ensemble, const CleanOptions& options);

} // namespace lockscope::admin
