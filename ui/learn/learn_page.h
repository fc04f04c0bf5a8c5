#pragma once

#include "ui/learn/playthrough.h"

#include <QTimer>
#include <QWidget>

#include <vector>

class QCheckBox;
class QComboBox;
class QLabel;
class QLayout;
class QListWidget;
class QPushButton;
class QSlider;
class QSpinBox;

namespace lockscope::ui {

class Banner;
class MessageChart;
class MovePanel;
class QueueView;
class RecipeView;

class LearnPage : public QWidget {
    Q_OBJECT

public:
    LearnPage();
    /// In a narrow window, the list of lessons shrinks to their numbers.
    void setNarrow(bool narrow);
    [[nodiscard]] Playthrough& playthrough() { return m_play; }

private:
    QWidget* makeStage();
    QWidget* makeSide();
    QLayout* makeTransport();
    void refresh();
    void showLesson();
    void showQueues();
    void showOutcome();
    void setPlaying(bool playing);
    void restart();

    Playthrough m_play;
    QTimer m_player;
    QListWidget* m_lessons;
    QLabel* m_title = nullptr;
    QLabel* m_introduction = nullptr;
    QLabel* m_task = nullptr;
    QPushButton* m_hint = nullptr;
    QWidget* m_freeChoices = nullptr;
    QComboBox* m_recipe = nullptr;
    QComboBox* m_flaw = nullptr;
    QSpinBox* m_clients = nullptr;
    std::vector<std::pair<QLabel*, QueueView*>> m_queues;
    Banner* m_hintText = nullptr;
    Banner* m_breach = nullptr;
    MessageChart* m_chart = nullptr;
    RecipeView* m_steps = nullptr;
    QLabel* m_narration = nullptr;
    Banner* m_goal = nullptr;
    Banner* m_searchReport = nullptr;
    QPushButton* m_remedy = nullptr;
    QPushButton* m_nextLesson = nullptr;
    QCheckBox* m_automatic = nullptr;
    MovePanel* m_moves = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_step = nullptr;
    QPushButton* m_playButton = nullptr;
    QPushButton* m_search = nullptr;
    QSlider* m_slider = nullptr;
};

} // namespace lockscope::ui
