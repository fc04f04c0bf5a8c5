#include "ui/monitor/replay_bar.h"

#include "ui/look/parts.h"

#include <QSignalBlocker>
#include <QSlider>

namespace lockscope::ui {

namespace {

constexpr int sliderSteps = 10'000;

} // namespace

ReplayBar::ReplayBar(Workspace& workspace)
    : m_workspace(workspace),
      m_play(button(tr("Play"), "playRecording", [this] { setPlaying(!m_frame.isActive()); })),
      m_slider(named(new QSlider(Qt::Horizontal), "moment", tr("Moment of the recording"))), m_moment(label())
{
    setProperty("role", "note");
    m_slider->setRange(0, sliderSteps);
    m_slider->setSingleStep(sliderSteps / 500);
    m_slider->setPageStep(sliderSteps / 20);
    setLayout(row({m_play,
                   {m_slider, 1},
                   m_moment,
                   button(tr("Close recording"), "closeRecording", [this] { m_workspace.closeRecording(); })},
                  5));
    hide();
    connect(&workspace, &Workspace::changed, this, &ReplayBar::refresh);
    connect(&workspace, &Workspace::sourceChanged, this, [this] { setPlaying(false); });
    connect(&m_frame, &QTimer::timeout, this, &ReplayBar::advance);
    connect(m_slider, &QSlider::valueChanged, this, [this](int value) {
        if (const auto* replay = m_workspace.replay())
            m_workspace.seek(replay->begin() + (replay->end() - replay->begin()) * value / sliderSteps);
    });
}

void ReplayBar::refresh()
{
    const auto* replay = m_workspace.replay();
    setVisible(replay);
    if (!replay)
        return;
    const auto at = std::max(m_workspace.snapshot()->takenAt, replay->begin());
    const auto length = std::max(replay->end() - replay->begin(), Micros(1));
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(static_cast<double>((at - replay->begin()).count()) /
                              static_cast<double>(length.count()) * sliderSteps));
    m_moment->setText(
        tr("%1 of %2 · %3").arg(clockText(at - replay->begin()), clockText(length), timeOfDay(at).chopped(4)));
}

void ReplayBar::setPlaying(bool playing)
{
    if (playing && m_workspace.snapshot()->takenAt == m_workspace.replay()->end())
        m_workspace.seek({});
    m_sinceFrame.start();
    playing ? m_frame.start(50) : m_frame.stop();
    m_play->setText(playing ? tr("Pause") : tr("Play"));
}

void ReplayBar::advance()
{
    m_workspace.seek(m_workspace.snapshot()->takenAt + std::chrono::milliseconds(m_sinceFrame.restart()));
    if (m_workspace.snapshot()->takenAt == m_workspace.replay()->end())
        setPlaying(false);
}

} // namespace lockscope::ui
