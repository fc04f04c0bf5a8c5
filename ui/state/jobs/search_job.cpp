#include "ui/state/jobs/search_job.h"

namespace lockscope::ui {

void SearchJob::start(const Work& work, const std::function<void(const model::Exploration&)>& done,
                      const std::function<void(const std::exception_ptr&)>& failed)
{
    // The search returns the call that is to be made on the window's thread.
    const auto search = [=](const Control& control) -> std::function<void()> {
        try {
            return std::bind_front(done, work(control.stop, control.reportProgress));
        } catch (const std::runtime_error&) {
            return std::bind_front(failed, std::current_exception());
        }
    };
    Job::start(search, [](const auto& conclude) { conclude(); }, {});
}

} // namespace lockscope::ui
