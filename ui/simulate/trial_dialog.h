#pragma once

#include "ui/state/trial_run.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace lockscope::ui {

class Banner;
class MessageChart;
class RowView;

/// Puts an outside program's lock on trial, and shows the verdict. It deletes itself when it is closed, and the
/// trial goes on.
class TrialDialog : public QDialog {
    Q_OBJECT

public:
    TrialDialog(TrialRun& run, QWidget* parent);

Q_SIGNALS:
    /// Lessons are numbered from 1.
    void lessonWanted(int number);

private:
    QLayout* makeForm();
    void startOrStop();
    void showVerdict();
    /// The notes follow the trials.
    void showRow(std::size_t row);

    TrialRun& m_run;
    QLineEdit* m_command;
    QLineEdit* m_folder;
    QCheckBox* m_readers;
    QCheckBox* m_fair;
    QPushButton* m_start;
    QPushButton* m_lesson;
    QPushButton* m_save;
    QProgressBar* m_progress;
    Banner* m_summary;
    Banner* m_story;
    RowView* m_table;
    MessageChart* m_chart;
    int m_lessonNumber = 0;
};

} // namespace lockscope::ui
