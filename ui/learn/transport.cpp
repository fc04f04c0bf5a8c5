#include "ui/learn/transport.h"

#include "ui/look/parts.h"

#include <QSlider>

namespace lockscope::ui {

Transport::Transport()
    : m_back(button(tr("Back"), "back", [this] { Q_EMIT backWanted(); })),
      m_play(button(tr("Play"), "play", [this] { Q_EMIT playToggled(); })),
      m_step(button(tr("Step"), "step", [this] { Q_EMIT stepWanted(); })),
      m_slider(named(new QSlider(Qt::Horizontal), "position", tr("Position in the line of play")))
{
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int position) { Q_EMIT positionChosen(static_cast<std::size_t>(position)); });
    setLayout(row({m_back,
                   m_play,
                   m_step,
                   {m_slider, 1},
                   button(tr("Start over"), "startOver", [this] { Q_EMIT startOverWanted(); })},
                  0, 5));
}

void Transport::addAtEnd(QWidget* widget)
{
    layout()->addWidget(widget);
}

void Transport::setState(const State& state)
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, static_cast<int>(state.length));
    m_slider->setValue(static_cast<int>(state.position));
    m_back->setEnabled(state.position > 0);
    m_step->setEnabled(state.canStep);
    m_play->setEnabled(state.length > 0);
    m_play->setText(state.isPlaying ? tr("Pause") : tr("Play"));
}

} // namespace lockscope::ui
