#pragma once

#include "lockscope/model/explorer.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <memory>

namespace lockscope::ui {

/// One search of schedules at a time, in the background.
class SearchJob : public QObject {
    Q_OBJECT

public:
    using Work =
        std::function<model::Exploration(const std::stop_token&, const std::function<void(std::size_t)>&)>;

    SearchJob();
    ~SearchJob() override { m_stop.request_stop(); }

    /// Ends any earlier search. Neither function is called for a search that was stopped.
    void start(const Work& work, const std::function<void(const model::Exploration&)>& done,
               const std::function<void(const std::exception_ptr&)>& failed);
    void stop();
    [[nodiscard]] bool isRunning() const { return m_stop.stop_possible(); }
    [[nodiscard]] QString progressText() const;

Q_SIGNALS:
    void progressed();

private:
    std::stop_source m_stop{std::nostopstate};
    std::shared_ptr<std::atomic<std::size_t>> m_states;
    QTimer m_poll;
};

} // namespace lockscope::ui
