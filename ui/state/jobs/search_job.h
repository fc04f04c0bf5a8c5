#pragma once

#include "lockscope/model/search/explorer.h"
#include "ui/state/jobs/job.h"

#include <exception>

namespace lockscope::ui {

/// A search of schedules. Its failure arrives as the exception itself, which can name a line of a script.
class SearchJob : public Job {
    Q_OBJECT

public:
    using Work =
        std::function<model::Exploration(const std::stop_token&, const std::function<void(std::size_t)>&)>;

    void start(const Work& work, const std::function<void(const model::Exploration&)>& done,
               const std::function<void(const std::exception_ptr&)>& failed);

    [[nodiscard]] QString progressText() const { return tr("Searching: %L1 states so far…").arg(progress()); }
};

} // namespace lockscope::ui
