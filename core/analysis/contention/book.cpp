#include "lockscope/analysis/contention/book.h"

namespace lockscope::analysis::contention {

using std::chrono::milliseconds;

void Book::append(const Entry& entry)
{
    const int flags = static_cast<int>(entry.kind) | static_cast<int>(entry.before) << 2 |
                      static_cast<int>(entry.after) << 4 | static_cast<int>(entry.mode) << 6;
    m_packed.append({entry.at / milliseconds(1), flags, entry.account, entry.session,
                     entry.lasted ? *entry.lasted / milliseconds(1) + 1 : 0});
}

void Book::forEach(const std::function<void(const Entry&)>& visit) const
{
    m_packed.forEach([&](const NumberLog::Row& row) {
        const auto [at, flags, account, session, lasted] = row;
        visit({.at = milliseconds(at),
               .kind = static_cast<Entry::Kind>(flags & 3),
               .account = static_cast<std::uint32_t>(account),
               .before = static_cast<Standing>(flags >> 2 & 3),
               .after = static_cast<Standing>(flags >> 4 & 3),
               .mode = static_cast<Mode>(flags >> 6),
               .session = static_cast<std::uint16_t>(session),
               .lasted = lasted > 0 ? std::optional<Micros>(milliseconds(lasted - 1)) : std::nullopt});
    });
}

} // namespace lockscope::analysis::contention
