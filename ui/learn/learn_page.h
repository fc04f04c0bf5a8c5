#pragma once

#include "ui/learn/classroom.h"

#include <QWidget>

class QListWidget;
class QMenu;

namespace lockscope::ui {

class CoursePage;

/// The list of lessons, with the open lesson beside it.
class LearnPage : public QWidget {
    Q_OBJECT

public:
    LearnPage();
    ~LearnPage() override;

    [[nodiscard]] Classroom& classroom() { return m_classroom; }
    /// In a narrow window, a menu takes the place of the list of lessons.
    void setNarrow(bool narrow);
    /// A lesson, a script or a schedule. Throws FileError.
    void openFile(const QString& file);
    /// Shows the open lesson on the whole screen.
    void present();
    /// Adds the commands for lessons, scripts and progress.
    void fillMenu(QMenu& menu);

Q_SIGNALS:
    /// A command has been chosen that needs this page in view.
    void wanted();
    void notice(const QString& message, bool isTrouble);

private:
    void showLessons();
    void openLesson(int index);

    Classroom m_classroom;
    QListWidget* m_lessons;
    CoursePage* m_course;
};

} // namespace lockscope::ui
