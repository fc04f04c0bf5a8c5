#include "ui/learn/transport.h"

#include "ui/look/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSettings>
#include <QSlider>

namespace lockscope::ui {

Transport::Transport(Classroom& classroom)
    : m_classroom(classroom), m_back(button(tr("Back"), "back", [this] { m_classroom.back(); })),
      m_play(button(tr("Play"), "play", [this] { m_classroom.togglePlaying(); })),
      m_step(button(tr("Step"), "step", [this] { m_classroom.step(); })),
      m_slider(named(new QSlider(Qt::Horizontal), "position", tr("Position in the line of play"))),
      m_automatic(named(new QCheckBox(tr("Automatic")), "automatic", tr("Automatic delivery")))
{
    m_automatic->setToolTip(tr("Untick it to move each message yourself"));
    connect(m_automatic, &QCheckBox::clicked, &classroom, &Classroom::setDeliversByItself);
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int position) { m_classroom.seek(static_cast<std::size_t>(position)); });
    auto* startOver = button(tr("Start over"), "startOver", [this] { m_classroom.startOver(); });
    setLayout(row({m_back, m_play, m_step, {m_slider, 1}, startOver, m_automatic, makeSpeedChoice()}, 0, 5));
}

QWidget* Transport::makeSpeedChoice()
{
    auto* speed = named(new QComboBox, "speed", tr("Speed of the messages"));
    speed->setToolTip(speed->accessibleName());
    for (const auto& choice :
         {std::pair(tr("Slow"), 1600), {tr("Normal"), 750}, {tr("Fast"), 250}, {tr("Instant"), 0}})
        speed->addItem(choice.first, choice.second);
    speed->setCurrentIndex(std::max(0, speed->findData(QSettings().value("learn/messageMs", 750).toInt())));
    m_classroom.setMessageTime(speed->currentData().toInt());
    connect(speed, &QComboBox::currentIndexChanged, this, [this, speed] {
        QSettings().setValue("learn/messageMs", speed->currentData());
        m_classroom.setMessageTime(speed->currentData().toInt());
    });
    return speed;
}

void Transport::refresh()
{
    const auto* history = m_classroom.history();
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, history ? static_cast<int>(history->length()) : 0);
    m_slider->setValue(history ? static_cast<int>(history->position()) : 0);
    m_back->setEnabled(m_slider->value() > 0);
    m_step->setEnabled(history && history->nextMove());
    m_play->setEnabled(m_slider->maximum() > 0);
    m_play->setText(m_classroom.isPlaying() ? tr("Pause") : tr("Play"));
    m_automatic->setChecked(m_classroom.deliversByItself());
    m_automatic->setEnabled(m_classroom.run().part() != model::LessonPart::Idea);
}

} // namespace lockscope::ui
