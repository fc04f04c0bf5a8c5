#pragma once

#include <QWidget>

#include <functional>

class QCheckBox;
class QPushButton;
class QSlider;

namespace lockscope::ui {

/// Moves along a line of play: Back, Play, Step, a slider and Start over.
class Transport : public QWidget {
    Q_OBJECT

public:
    struct State {
        std::size_t position = 0;
        std::size_t length = 0;
        bool canStep = false;
        bool isPlaying = false;
    };

    Transport();
    void setState(const State& state);
    void addAtEnd(QWidget* widget);

Q_SIGNALS:
    void backWanted();
    void playToggled();
    void stepWanted();
    void positionChosen(std::size_t position);
    void startOverWanted();

private:
    QPushButton* m_back;
    QPushButton* m_play;
    QPushButton* m_step;
    QSlider* m_slider;
};

} // namespace lockscope::ui
