#pragma once

#include <QList>
#include <QTemporaryFile>
#include <functional>
#include <memory>
#include <mutex>

namespace lockscope {

/// A temporary file for blocks of bytes that would be too much for memory. Any thread may call it, and each call
/// throws FileError if the disk fails.
class Shelf {
public:
    struct Place {
        qint64 offset = 0;
        qint64 size = 0;
    };

    Shelf();

    Place put(QByteArrayView block);
    QByteArray get(Place place);

private:
    std::mutex m_mutex;
    QTemporaryFile m_file;
    qint64 m_end = 0;
};

/// Records that are only ever added at the end, and read from the start. A copy shares their memory.
class ByteLog {
public:
    /// With a shelf, only the latest records stay in memory.
    explicit ByteLog(std::shared_ptr<Shelf> shelf = {}) : m_shelf(std::move(shelf)) {}

    void append(QByteArrayView record);
    /// No record is split between two blocks.
    void forEachBlock(const std::function<void(QByteArrayView)>& visit) const;
    [[nodiscard]] qsizetype bytesInMemory() const { return m_latest.size(); }

private:
    std::shared_ptr<Shelf> m_shelf;
    QList<Shelf::Place> m_shelved;
    QByteArray m_latest;
};

} // namespace lockscope
