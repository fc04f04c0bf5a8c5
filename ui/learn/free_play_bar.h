#pragma once

#include "ui/learn/classroom.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace lockscope::ui {

/// Chooses what free play runs: a script or one of the library's recipes, and how many clients.
class FreePlayBar : public QWidget {
    Q_OBJECT

public:
    explicit FreePlayBar(Classroom& classroom);
    void refresh();

Q_SIGNALS:
    /// The editor must hand over what has been typed.
    void aboutToChoose();

private:
    QWidget* makeScriptChoices();
    void choose();

    Classroom& m_classroom;
    QWidget* m_scriptChoices;
    QComboBox* m_recipe;
    QComboBox* m_flaw;
    QWidget* m_libraryChoices;
    QSpinBox* m_clients;
    QCheckBox* m_usesLibrary;
};

} // namespace lockscope::ui
