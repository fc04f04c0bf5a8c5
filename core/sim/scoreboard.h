#pragma once

#include "lockscope/history/recording/recorder.h"
#include "lockscope/sim/experiments/figures.h"
#include "lockscope/sim/pace.h"

#include <functional>

namespace lockscope::sim {

/// Where all the clients of a run report. Any thread may call it.
class Scoreboard {
public:
    explicit Scoreboard(bool fencing) : checker(fencing) {}

    /// Adds the activity, as of now, to the timeline and to any recording.
    void note(analysis::Activity activity);
    void setRecorder(std::shared_ptr<history::Recorder> recorder);

    /// These go by the run's own clock.
    void noteRelease(const std::string& lock, Time at);
    [[nodiscard]] Time lastRelease(const std::string& lock) const;

    void change(const std::function<void(Figures&)>& edit);
    [[nodiscard]] Figures figures() const;

    Checker checker;
    Pace pace;
    const std::shared_ptr<analysis::Timeline> timeline = std::make_shared<analysis::Timeline>(true);

private:
    mutable std::mutex m_mutex;
    Figures m_figures;
    std::map<std::string, Time> m_lastReleases;
    std::shared_ptr<history::Recorder> m_recorder;
    std::map<std::pair<std::int64_t, std::string>, analysis::Activity> m_ongoing;
};

} // namespace lockscope::sim
