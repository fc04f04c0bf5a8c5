#pragma once

#include <QTemporaryFile>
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

} // namespace lockscope
