#pragma once

#include "lockscope/analysis/locks/lock_index.h"

namespace lockscope::monitor {

/// Receives all that the monitor learns, so that it can be played back later. It is called on the monitor's
/// thread.
class Journal {
public:
    virtual ~Journal() = default;

    /// `before` is the directory as it was last written, or null.
    virtual void write(const analysis::DirectoryUpdate& update, const analysis::Directory* before) = 0;
    virtual void writeSettings(Time at, const std::vector<std::string>& roots, const analysis::Rules& rules) = 0;
    /// The picture stopped being current at this time, or is current again.
    virtual void writeLink(Time at, bool current) = 0;
    /// Comes after the first picture, and then about once a second.
    virtual void tick(Time at) = 0;
};

} // namespace lockscope::monitor
