#include "ui/state/lab.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/path.h"
#include "ui/state/jobs/background.h"

namespace lockscope::ui {

using namespace std::chrono_literals;

Lab::Lab(Ensemble& ensemble) : m_ensemble(ensemble)
{
    connect(&m_poll, &QTimer::timeout, this, &Lab::poll);
    connect(&ensemble, &Ensemble::changed, this, &Lab::onEnsembleChanged);
    connect(&ensemble, &Ensemble::opened, this, &Lab::launchNext);
    connect(&ensemble, &Ensemble::closing, this, [this] {
        // A run that was meant for one ensemble must not start on another.
        m_next.reset();
        if (m_running)
            m_runs.back() = presentFigures();
        m_running = false;
        m_poll.stop();
        dispose(std::exchange(m_simulation, nullptr));
    });
}

Lab::~Lab()
{
    dispose(std::move(m_simulation));
}

void Lab::start(sim::Scenario scenario)
{
    stop();
    m_failure.clear();
    m_next = std::move(scenario);
    launchNext();
}

void Lab::stop()
{
    m_next.reset();
    if (m_running) {
        m_stopping = true;
        m_simulation->stop();
    }
    Q_EMIT changed();
}

void Lab::addClient(sim::Behaviour behaviour, std::size_t group)
{
    m_simulation->addClient(behaviour, group);
    ++m_asRun.groups[group].clients;
}

sim::Figures Lab::presentFigures() const
{
    auto figures = m_simulation->figures();
    figures.traits = [scenario = m_asRun] { return scenario.traits(); };
    return figures;
}

void Lab::setSpeed(double speed)
{
    m_speed = speed;
    setPaused(m_paused);
}

void Lab::setPaused(bool paused)
{
    m_paused = paused;
    if (isRunning())
        m_simulation->setSpeed(paused ? 0 : m_speed);
    Q_EMIT changed();
}

void Lab::launchNext()
{
    if (m_next && !m_running && !m_ensemble.isStarting()) {
        const auto scenario = *std::exchange(m_next, std::nullopt);
        try {
            scenario.check();
            if (!m_ensemble.isOpen() ||
                (m_ensemble.sandbox() && m_ensemble.sandbox()->size() < scenario.servers)) {
                m_ensemble.startSandbox(scenario.servers, m_ensemble.profile().roots);
                m_next = scenario;
                return Q_EMIT changed();
            }
            m_recorder = m_ensemble.recorder();
            auto next =
                std::make_shared<sim::Simulation>(scenario, sim::Stage{m_ensemble.access(), m_ensemble.sandbox(),
                                                                       true, m_recorder, m_ensemble.wiretap()});
            dispose(std::exchange(m_simulation, std::move(next)));
            m_asRun = m_simulation->scenario();
            if (m_runs.size() == maxKeptRuns)
                m_runs.erase(m_runs.begin());
            m_runs.push_back(presentFigures());
            m_running = true;
            m_stopping = m_paused = false;
            m_simulation->setSpeed(m_speed);
            // Parents group the locks in the tree, but on an outside ensemble they could hold any amount of other
            // things.
            for (const auto& path : scenario.paths()) {
                const std::string parent(zk::parentPath(path));
                m_ensemble.watch(m_ensemble.sandbox() && parent != "/" ? parent : path);
            }
            m_poll.start(200ms);
            Q_EMIT started();
        } catch (const Error& error) {
            m_failure = errorText(error);
        }
    }
    Q_EMIT changed();
}

void Lab::poll()
{
    m_running = !m_simulation->wait();
    m_runs.back() = presentFigures();
    if (m_running)
        return Q_EMIT changed();
    m_poll.stop();
    if (const auto failure = m_simulation->failure())
        m_failure = errorText(*failure);
    launchNext();
}

void Lab::onEnsembleChanged()
{
    if (m_next && !m_ensemble.failure().isEmpty()) {
        m_next.reset();
        m_failure = m_ensemble.failure();
    }
    if (m_running && assignIfDifferent(m_recorder, m_ensemble.recorder()))
        m_simulation->setRecorder(m_recorder);
    if (isRunning() && !m_ensemble.access().changesAllowed)
        stop();
    Q_EMIT changed();
}

void Lab::forgetEarlierRuns()
{
    m_runs.erase(m_runs.begin(), m_runs.end() - (m_simulation ? 1 : 0));
    Q_EMIT changed();
}

} // namespace lockscope::ui
