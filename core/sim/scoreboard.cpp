#include "lockscope/sim/scoreboard.h"

namespace lockscope::sim {

using analysis::Activity;

void Scoreboard::note(Activity activity)
{
    const std::scoped_lock lock(m_mutex);
    activity.at = now();
    timeline->add(activity);
    if (m_recorder)
        m_recorder->write(activity);
    if (activity.kind == Activity::Kind::End)
        m_ongoing.erase({activity.key, activity.lock});
    else if (!activity.isInstant())
        m_ongoing[{activity.key, activity.lock}] = activity;
}

void Scoreboard::setRecorder(std::shared_ptr<history::Recorder> recorder)
{
    const std::scoped_lock lock(m_mutex);
    m_recorder = std::move(recorder);
    if (!m_recorder)
        return;
    for (const auto& entry : m_ongoing) {
        auto activity = entry.second;
        activity.at = now();
        m_recorder->write(activity);
    }
}

void Scoreboard::noteRelease(const std::string& lock, Time at)
{
    const std::scoped_lock guard(m_mutex);
    m_lastReleases[lock] = at;
}

Time Scoreboard::lastRelease(const std::string& lock) const
{
    const std::scoped_lock guard(m_mutex);
    const auto found = m_lastReleases.find(lock);
    return found == m_lastReleases.end() ? Time() : found->second;
}

void Scoreboard::change(const std::function<void(Figures&)>& edit)
{
    const std::scoped_lock lock(m_mutex);
    edit(m_figures);
}

Figures Scoreboard::figures() const
{
    const std::scoped_lock lock(m_mutex);
    auto figures = m_figures;
    figures.verdicts = checker.verdicts();
    return figures;
}

} // namespace lockscope::sim
