#pragma once

#include "ui/learn/classroom.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTabBar;

namespace lockscope::ui {

class Banner;
class CodePanel;
class Diagram;
class MovePanel;
class Transport;

/// One lesson: what to do, the diagram with the moves below it, and the script beside them.
class CoursePage : public QWidget {
    Q_OBJECT

public:
    explicit CoursePage(Classroom& classroom);

    [[nodiscard]] QWidget& diagram() const;
    [[nodiscard]] CodePanel& code() const { return *m_code; }
    void addToHeader(QWidget* widget);
    /// For a page that has no list of lessons beside it.
    void showLessonMenu(bool visible);
    void setPresenting();

Q_SIGNALS:
    void libraryWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* makeLessonMenu();
    QWidget* makeFreeChoices();
    QWidget* makeSpeedChoice();
    void refresh();
    void showParts();
    void showBriefing();
    void showMoves();
    void showNarration();
    void goOn();
    [[nodiscard]] const model::Lesson::Exercise* exercise() const;
    [[nodiscard]] std::optional<Classroom::Part> nextPart() const;

    Classroom& m_classroom;
    QLabel* m_title;
    QTabBar* m_parts;
    Banner* m_briefing;
    QPushButton* m_hint;
    QPushButton* m_replay;
    QPushButton* m_next;
    QSpinBox* m_clients = nullptr;
    QWidget* m_freeChoices;
    Diagram* m_diagram;
    Banner* m_narration;
    MovePanel* m_moves;
    CodePanel* m_code;
    Transport* m_transport;
    QCheckBox* m_automatic;
    QPushButton* m_lessonMenu;
    QLayout* m_header = nullptr;
    std::pair<QString, Classroom::Part> m_hintsAreFor;
    int m_hintsShown = 0;
};

} // namespace lockscope::ui
