#include "lockscope/base/number_log.h"

#include <protozero/varint.hpp>

namespace lockscope {

// The differences are unsigned, so that they wrap around and no value can overflow.
void NumberLog::append(const Row& row)
{
    std::array<char, std::tuple_size_v<Row> * protozero::max_varint_length> bytes{};
    int size = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        auto number = static_cast<std::uint64_t>(row[column]);
        if (column < m_driftingColumns)
            number = protozero::encode_zigzag64(
                static_cast<std::int64_t>(number - static_cast<std::uint64_t>(m_lastRow[column])));
        size += protozero::add_varint_to_buffer(bytes.data() + size, number);
    }
    m_latest.append(bytes.data(), size);
    m_lastRow = row;
    // Thousands of locks may each have a log, so blocks begin small. Those of a long log grow, for fewer reads.
    if (m_shelf && m_latest.size() >= std::min<qsizetype>(4000 + 1000 * m_shelved.size(), 32'000))
        shelve();
}

void NumberLog::unpack(QByteArrayView bytes, const auto& visit) const
{
    Row row{};
    for (const char* next = bytes.begin(); next != bytes.end();) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            auto number = protozero::decode_varint(&next, bytes.end());
            if (column < m_driftingColumns)
                number = static_cast<std::uint64_t>(row[column]) +
                         static_cast<std::uint64_t>(protozero::decode_zigzag64(number));
            row[column] = static_cast<std::int64_t>(number);
        }
        visit(row);
    }
}

void NumberLog::shelve()
{
    Block block{m_shelf->put(m_latest), m_lastRow, m_lastRow};
    unpack(m_latest, [&](const Row& row) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            block.least[column] = std::min(block.least[column], row[column]);
            block.greatest[column] = std::max(block.greatest[column], row[column]);
        }
    });
    m_shelved.append(block);
    m_latest.resize(0);
    m_lastRow = {};
}

void NumberLog::forEach(const std::function<void(const Row&)>& visit, const Filter& mayMatter) const
{
    for (const auto& block : m_shelved)
        if (!mayMatter || mayMatter(block.least, block.greatest))
            unpack(m_shelf->get(block.place), visit);
    unpack(m_latest, visit);
}

} // namespace lockscope
