#include "lockscope/analysis/contention/background_tally.h"

namespace lockscope::analysis::contention {

void BackgroundTally::add(const Entry& entry, const Book& book)
{
    // The book's lists are copied when it next grows, so a batch must be large beside them.
    const auto batchSize = std::max<qsizetype>(16'384, book.accounts.size());
    m_batch.push_back(entry);
    if (std::ssize(m_batch) >= batchSize)
        handOver(book);
}

void BackgroundTally::handOver(const Book& book)
{
    if (m_adding.valid())
        m_adding.get();
    m_adding = std::async(std::launch::async, [this, book, batch = std::exchange(m_batch, {})] {
        for (const auto& entry : batch)
            m_tally.add(entry, book);
    });
}

void BackgroundTally::finish(const Book& book)
{
    handOver(book);
    m_adding.get();
}

} // namespace lockscope::analysis::contention
