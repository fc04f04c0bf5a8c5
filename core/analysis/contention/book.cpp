#include "lockscope/analysis/contention/book.h"

#include <array>
#include <protozero/varint.hpp>

namespace lockscope::analysis::contention {

using std::chrono::milliseconds;

void Book::append(const Entry& entry)
{
    std::array<char, 64> bytes{};
    int size = 0;
    const auto add = [&](auto number) {
        size += protozero::add_varint_to_buffer(bytes.data() + size, static_cast<std::uint64_t>(number));
    };
    add(static_cast<int>(entry.kind) | static_cast<int>(entry.before) << 2 | static_cast<int>(entry.after) << 4 |
        static_cast<int>(entry.mode) << 6);
    add((entry.at - m_last) / milliseconds(1));
    add(entry.account);
    add(entry.session);
    add(entry.lasted ? *entry.lasted / milliseconds(1) + 1 : 0);
    m_packed.append({bytes.data(), size});
    m_last = entry.at;
}

void Book::forEach(const std::function<void(const Entry&)>& visit) const
{
    Entry entry;
    m_packed.forEachBlock([&](QByteArrayView block) {
        const char* next = block.begin();
        const auto number = [&] {
            return static_cast<std::int64_t>(protozero::decode_varint(&next, block.end()));
        };
        while (next != block.end()) {
            const auto flags = number();
            entry.kind = static_cast<Entry::Kind>(flags & 3);
            entry.before = static_cast<Standing>(flags >> 2 & 3);
            entry.after = static_cast<Standing>(flags >> 4 & 3);
            entry.mode = static_cast<Mode>(flags >> 6);
            entry.at += milliseconds(number());
            entry.account = static_cast<std::uint32_t>(number());
            entry.session = static_cast<std::uint16_t>(number());
            entry.lasted.reset();
            if (const auto lasted = number(); lasted > 0)
                entry.lasted = milliseconds(lasted - 1);
            visit(entry);
        }
    });
}

} // namespace lockscope::analysis::contention
