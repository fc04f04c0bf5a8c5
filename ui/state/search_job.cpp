#include "ui/state/search_job.h"

#include "ui/state/background.h"

namespace lockscope::ui {

SearchJob::SearchJob()
{
    connect(&m_poll, &QTimer::timeout, this, &SearchJob::progressed);
}

void SearchJob::start(const Work& work, const std::function<void(const model::Exploration&)>& done,
                      const std::function<void(const std::exception_ptr&)>& failed)
{
    using Outcome = std::pair<model::Exploration, std::exception_ptr>;
    stop();
    m_stop = {};
    m_states = std::make_shared<std::atomic<std::size_t>>();
    const auto token = m_stop.get_token();
    const auto search = [work, token, states = m_states]() -> Outcome {
        try {
            return {work(token, [&](std::size_t count) { *states = count; }), nullptr};
        } catch (const std::runtime_error&) {
            return {{}, std::current_exception()};
        }
    };
    const auto conclude = [=, this](const Outcome& outcome) {
        if (token.stop_requested())
            return;
        stop();
        outcome.second ? failed(outcome.second) : done(outcome.first);
    };
    inBackground(this, search, conclude, {});
    m_poll.start(100);
}

void SearchJob::stop()
{
    std::exchange(m_stop, std::stop_source(std::nostopstate)).request_stop();
    m_poll.stop();
}

QString SearchJob::progressText() const
{
    return tr("Searching: %L1 states so far…").arg(m_states->load());
}

} // namespace lockscope::ui
