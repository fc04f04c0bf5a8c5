#pragma once

#include "ui/learn/classroom.h"

#include <QTimer>
#include <QWidget>

#include <tuple>

class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace lockscope::ui {

class Banner;
class RowView;
class ScriptEditor;

/// The script with its clients' markers and variables, Check, the steps so far and the list of calls.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(Classroom& classroom);
    ~CodePanel() override;

    void refresh();
    /// Hands the classroom what has been typed, without waiting for a pause in the typing.
    void commit();
    void setCompact(bool compact);

private:
    QWidget* makeOtherScriptQuestion();
    void showScript();
    void showSteps();
    static QList<std::pair<QString, QString>> callsReference();
    static QList<std::pair<QString, QString>> luaReference();

    Classroom& m_classroom;
    ScriptEditor* m_editor;
    RowView* m_variables;
    QListWidget* m_steps;
    QPushButton* m_check;
    Banner* m_report;
    QWidget* m_otherScript;
    QTimer m_typingPause;
    /// Whose text the editor has: the lesson, its part, and whether it is a listing of the library.
    std::tuple<QString, model::LessonPart, bool> m_shown;
};

} // namespace lockscope::ui
