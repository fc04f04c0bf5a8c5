#include "lockscope/locks/legacy/rescue.h"

#include <vector>

namespace lockscope::locks {
namespace {

// Each follows a pause of one margin, which is a sixth of the session timeout.
constexpr int maxRetries = 5;

} // namespace

void Rescue::note(std::uint64_t run, bool stranded, bool done)
{
    if (done)
        m_cases.erase(run);
    else if (stranded || m_cases.contains(run))
        m_cases[run].stranded = stranded;
    if (m_cases.empty() || m_condemned)
        return;
    if (!m_means.anyoneHolds())
        m_timer.start({}, [this] { act(); });
    else if (!m_timer.isPending())
        m_timer.start(m_means.lossMargin(), [this] { act(); });
}

void Rescue::noteSessionEnded()
{
    m_timer.cancel();
    m_cases.clear();
    m_condemned = false;
}

void Rescue::act()
{
    std::vector<std::uint64_t> stranded;
    bool overdue = false;
    for (auto& entry : m_cases) {
        if (entry.second.stranded) {
            stranded.push_back(entry.first);
            overdue |= ++entry.second.retries > maxRetries;
        }
    }
    if (stranded.empty())
        return;
    if (!m_means.anyoneHolds())
        return m_means.replaceSession();
    if (overdue) {
        m_condemned = true;
        m_means.loseLeases();
        return m_timer.start(m_means.lossMargin(), m_means.replaceSession);
    }
    for (const auto run : stranded)
        m_means.retry(run);
}

} // namespace lockscope::locks
