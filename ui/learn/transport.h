#pragma once

#include "ui/learn/classroom.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QSlider;

namespace lockscope::ui {

/// Moves back and forth through the moves so far, and sets how messages are delivered.
class Transport : public QWidget {
    Q_OBJECT

public:
    explicit Transport(Classroom& classroom);
    void refresh();

private:
    QWidget* makeSpeedChoice();

    Classroom& m_classroom;
    QPushButton* m_back;
    QPushButton* m_play;
    QPushButton* m_step;
    QSlider* m_slider;
    QCheckBox* m_automatic;
};

} // namespace lockscope::ui
