#include "lockscope/base/shelf.h"

#include "lockscope/base/save_file.h"

#include <QDir>

namespace lockscope {

Shelf::Shelf() : m_file(QDir::temp().filePath("lockscope-XXXXXX"))
{
    if (!m_file.open())
        throw FileError(QDir::tempPath(), m_file.errorString());
}

Shelf::Place Shelf::put(QByteArrayView block)
{
    const std::scoped_lock lock(m_mutex);
    const Place place{m_end, block.size()};
    if (!m_file.seek(place.offset) || m_file.write(block.data(), place.size) != place.size || !m_file.flush())
        throw FileError(QDir::tempPath(), qt_error_string());
    m_end += place.size;
    return place;
}

QByteArray Shelf::get(Place place)
{
    const std::scoped_lock lock(m_mutex);
    auto block = m_file.seek(place.offset) ? m_file.read(place.size) : QByteArray();
    if (block.size() != place.size)
        throw FileError(QDir::tempPath(), qt_error_string(EIO));
    return block;
}

} // namespace lockscope
