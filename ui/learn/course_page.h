#pragma once

#include "ui/learn/classroom.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace lockscope::ui {

class Banner;
class CodePanel;
class Diagram;
class FreePlayBar;
class MessageChart;
class MovePanel;
class Transport;

/// One lesson: what to do, the diagram or the message chart with the moves below it, and the recipe beside them.
class CoursePage : public QWidget {
    Q_OBJECT

public:
    explicit CoursePage(Classroom& classroom);

    /// The diagram or the message chart, whichever is in view.
    [[nodiscard]] QWidget& diagram() const;
    [[nodiscard]] CodePanel& code() const { return *m_code; }
    void addToHeader(QWidget* widget);
    /// For a page that has no list of lessons beside it.
    void showLessonMenu(bool visible);
    /// Opens the lesson's finished recipe beside its versions in Java and Python.
    void showEquivalents();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* makeLessonMenu();
    void refresh();
    void showParts();
    void showBriefing();
    void showMoves();
    void showNarration();
    void showChart();
    void goOn();

    Classroom& m_classroom;
    QLabel* m_title;
    QTabBar* m_parts;
    Banner* m_briefing;
    QPushButton* m_hint;
    QPushButton* m_replay;
    QPushButton* m_equivalents;
    QPushButton* m_next;
    FreePlayBar* m_freePlay;
    QStackedWidget* m_views;
    Diagram* m_diagram;
    MessageChart* m_chart;
    Banner* m_narration;
    MovePanel* m_moves;
    CodePanel* m_code;
    Transport* m_transport;
    QPushButton* m_lessonMenu;
    QLayout* m_header = nullptr;
    std::pair<QString, model::LessonPart> m_hintsAreFor;
    int m_hintsShown = 0;
};

} // namespace lockscope::ui
