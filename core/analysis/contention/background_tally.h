#pragma once

#include "lockscope/analysis/contention/tally.h"

#include <future>

namespace lockscope::analysis::contention {

/// Adds entries to a tally on another thread, a batch at a time, while the caller reads on.
class BackgroundTally {
public:
    /// The tally must outlive it, and is not to be used before `finish`.
    explicit BackgroundTally(Tally& tally) : m_tally(tally) {}

    void add(const Entry& entry, const Book& book);
    void finish(const Book& book);

private:
    void handOver(const Book& book);

    Tally& m_tally;
    std::vector<Entry> m_batch;
    std::future<void> m_adding;
};

} // namespace lockscope::analysis::contention
