#pragma once

#include "lockscope/base/shelf.h"

#include <QList>
#include <array>
#include <functional>
#include <memory>

namespace lockscope {

/// Rows of numbers that are only ever added at the end. Small numbers take a byte each. A copy shares the memory.
class NumberLog {
public:
    using Row = std::array<std::int64_t, 5>;
    /// Gets the least and the greatest value of each column in a block of rows.
    using Filter = std::function<bool(const Row& least, const Row& greatest)>;

    /// The first `driftingColumns` change little from row to row, and are stored as differences. With a shelf,
    /// only the latest rows stay in memory.
    explicit NumberLog(std::size_t driftingColumns, std::shared_ptr<Shelf> shelf = {})
        : m_driftingColumns(driftingColumns), m_shelf(std::move(shelf))
    {
    }

    void append(const Row& row);
    /// Visits the rows in order. It may pass over the blocks that `mayMatter` rejects.
    void forEach(const std::function<void(const Row&)>& visit, const Filter& mayMatter = {}) const;
    [[nodiscard]] qsizetype bytesInMemory() const { return m_latest.size(); }

private:
    struct Block {
        Shelf::Place place;
        Row least;
        Row greatest;
    };

    void shelve();
    void unpack(QByteArrayView bytes, const auto& visit) const;

    std::size_t m_driftingColumns;
    std::shared_ptr<Shelf> m_shelf;
    QList<Block> m_shelved;
    QByteArray m_latest;
    Row m_lastRow{};
};

} // namespace lockscope
