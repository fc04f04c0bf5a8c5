#include "ui/state/history_loader.h"

namespace lockscope::ui {

HistoryLoader::HistoryLoader(const Ensemble& ensemble) : m_ensemble(ensemble)
{
    // A drag along the strip asks for many moments, of which only the last is worth reading.
    m_excerptDelay.setSingleShot(true);
    m_excerptDelay.setInterval(150);
    connect(&m_excerptDelay, &QTimer::timeout, this, &HistoryLoader::readExcerpt);
    connect(&m_main, &Job::progressed, this, &HistoryLoader::reportProgress);
}

void HistoryLoader::open(history::Source source)
{
    source.excerpt = source.excerpt.value_or(history::Excerpt());
    m_loadingPath = source.path;
    m_isReadingWhole = false;
    start(m_main, source, [this, source](const ReplayPointer& replay) {
        forgetMoment();
        m_source = source;
        m_period = {replay->coverage().beginOfWhole.value_or(replay->begin()), replay->end()};
        if (replay->coverage().isExcerpt())
            readWhole();
        Q_EMIT opened(replay);
    });
}

void HistoryLoader::readWhole()
{
    m_loadingPath = m_source.path;
    m_isReadingWhole = true;
    start(m_main, {m_source.path, m_source.logs}, [this](const ReplayPointer& whole) { replace(whole); });
}

void HistoryLoader::readAround(Time moment)
{
    m_excerpt.cancel();
    m_awaitedMoment = moment;
    m_excerptDelay.start();
    Q_EMIT awaitedMomentChanged();
}

void HistoryLoader::readExcerpt()
{
    auto source = m_source;
    source.excerpt->around = *m_awaitedMoment;
    start(m_excerpt, source, [this](const ReplayPointer& excerpt) { replace(excerpt); });
}

void HistoryLoader::replace(const ReplayPointer& replay)
{
    // A running recorder adds to the end, and removes the oldest files.
    const auto& coverage = replay->coverage();
    m_period.from = coverage.beginOfWhole.value_or(replay->begin());
    m_period.to = coverage.isExcerpt() ? std::max(m_period.to, replay->end()) : replay->end();
    if (!coverage.isExcerpt() && m_isReadingWhole)
        m_main.cancel();
    const auto moment = m_awaitedMoment;
    forgetMoment();
    Q_EMIT replaced(replay, moment);
}

void HistoryLoader::start(Job& job, const history::Source& source,
                          const std::function<void(const ReplayPointer&)>& present)
{
    const auto read = [source, rules = m_ensemble.profile().rules,
                       longHold = m_ensemble.longHold()](const Job::Control& control) {
        const auto report = [report = control.reportProgress](double share) {
            report(static_cast<std::size_t>(share * 100));
        };
        return std::make_shared<history::Replay>(source,
                                                 history::Replay::Options{rules, longHold, control.stop, report});
    };
    const auto done = [this, present](const ReplayPointer& replay) {
        present(replay);
        reportProgress();
    };
    job.start(read, done, [this](const QString& failure) {
        if (!m_excerpt.isRunning() && !m_excerptDelay.isActive())
            giveUpMoment();
        reportProgress();
        Q_EMIT failed(failure);
    });
    reportProgress();
}

void HistoryLoader::forgetMoment()
{
    m_excerptDelay.stop();
    m_excerpt.cancel();
    m_awaitedMoment.reset();
}

void HistoryLoader::giveUpMoment()
{
    if (!m_awaitedMoment)
        return;
    forgetMoment();
    Q_EMIT awaitedMomentChanged();
}

void HistoryLoader::cancel()
{
    m_main.cancel();
    giveUpMoment();
    reportProgress();
}

void HistoryLoader::reportProgress()
{
    Q_EMIT progressed(isLoading() ? m_loadingPath : QString(), static_cast<int>(m_main.progress()));
}

} // namespace lockscope::ui
