#include "support/churn.h"

#include <algorithm>

namespace lockscope::testing {

using namespace analysis;

Churn::Churn(int locks, Time start) : m_time(start)
{
    m_tracker.configure({"/jobs"}, {}, start);
    while (std::ssize(m_locks) < locks) {
        const auto created = start / std::chrono::milliseconds(1);
        Directory lock{pathOf(m_locks.size()), {.czxid = ++m_zxid, .ctime = created, .mtime = created}};
        join(lock);
        join(lock);
        m_locks.push_back(std::make_shared<const Directory>(lock));
        m_tracker.tree.applyListing(lock.path, m_locks.back());
    }
    m_tracker.commit(start, false);
}

void Churn::join(Directory& lock)
{
    const auto bits = [this](int count) { return static_cast<unsigned long long>(m_random() >> (64 - count)); };
    const auto name =
        QString::asprintf("_c_%08llx-%04llx-4%03llx-%04llx-%012llx-lock-%010d", bits(32), bits(16), bits(12),
                          bits(14) | 0x8000, bits(48), (lock.stat.cversion + lock.stat.numChildren) / 2);
    const auto client = m_random() % 50;
    const auto address = "10.0.3." + std::to_string(client);
    const auto created = m_time / std::chrono::milliseconds(1) - static_cast<std::int64_t>(m_random() % 3);
    lock.stat.pzxid = ++m_zxid;
    ++lock.stat.cversion;
    ++lock.stat.numChildren;
    lock.children.push_back(
        std::make_shared<const Node>(zk::childPath(lock.path, name.toStdString()), address,
                                     zk::Stat{m_zxid, m_zxid, created, created, 0x100000a3f2c0000 + client, 0, 0,
                                              static_cast<int>(address.size())}));
    lock.sortChildren();
}

void Churn::begin(Journal& journal)
{
    m_tracker.setJournal({std::shared_ptr<Journal>(), &journal}, m_time);
}

void Churn::run(Micros duration, int turns)
{
    const auto start = m_time;
    const auto share = duration / (2 * turns);
    for (int update = 0; update < 2 * turns; update += 2) {
        auto& lock = m_locks[m_random() % m_locks.size()];
        for (const int half : {0, 1}) {
            m_time =
                start + share * (update + half) + Micros(m_random() % static_cast<std::uint64_t>(share.count()));
            auto next = std::make_shared<Directory>(*lock);
            if (half == 1) {
                join(*next);
            } else {
                next->children.erase(
                    std::min_element(next->children.begin(), next->children.end(),
                                     [](const auto& a, const auto& b) { return a->stat.czxid < b->stat.czxid; }));
                next->stat.pzxid = ++m_zxid;
                ++next->stat.cversion;
                --next->stat.numChildren;
            }
            m_tracker.tree.applyListing(next->path, next);
            m_tracker.commit(m_time, true);
            lock = next;
        }
    }
    m_time = start + duration;
    m_tracker.commit(m_time, true);
}

} // namespace lockscope::testing
