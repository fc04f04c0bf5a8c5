#pragma once

#include "lockscope/sim/scenario.h"

#include <QString>
#include <QWidget>

#include <map>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace lockscope::ui {

/// Chooses a scenario and edits it, one group of clients at a time.
class ScenarioForm : public QWidget {
    Q_OBJECT

public:
    /// What the form holds, so that another form can take it over.
    struct Draft {
        QString nameOrFile;
        sim::Scenario scenario;
    };

    ScenarioForm();

    /// If a field cannot be read, the scenario is as it was before that edit.
    [[nodiscard]] Draft draft() const;
    void restore(const Draft& draft);

    /// A built-in scenario's name, or a file. Throws FileError.
    void load(const QString& nameOrFile);
    /// Throws Error, naming the field, if one cannot be read.
    [[nodiscard]] sim::Scenario scenario() const;
    [[nodiscard]] std::size_t groupIndex() const { return m_shownGroup; }

    /// Names the outside server that a run would use. Empty text stands for the sandbox.
    void showServer(const QString& servers);

Q_SIGNALS:
    void refused(const QString& message);
    void groupChanged();

private:
    void showGroup(std::size_t index);
    void chooseRecipe(int index);
    void showRecipe();
    [[nodiscard]] sim::Group typedGroup() const;
    void addRow(const QString& title, QWidget* field);
    void showRow(QWidget* field, bool visible);
    QLineEdit* addText(const QString& title, const QString& name, const QString& hint);
    QSpinBox* addNumber(const QString& title, const QString& name, int least, int most,
                        const QString& leastMeans = {});
    QComboBox* addChoice(const QString& title, const QString& name, const QStringList& choices);

    QString m_nameOrFile;
    sim::Scenario m_scenario;
    std::size_t m_shownGroup = 0;
    sim::Group m_chosen; ///< Only for its recipe or script.
    QGridLayout* m_form;
    std::map<QWidget*, QLabel*> m_titles;
    QComboBox* m_choice;
    QLabel* m_description;
    QComboBox* m_group;
    QComboBox* m_recipe;
    QLineEdit* m_path;
    QSpinBox* m_clients;
    QSpinBox* m_sessions;
    QSpinBox* m_readers;
    QSpinBox* m_leases;
    QLineEdit* m_hold;
    QLineEdit* m_think;
    QSpinBox* m_rounds;
    QLineEdit* m_duration;
    QComboBox* m_servers;
    QLabel* m_outsideServer;
    QCheckBox* m_locking;
    QCheckBox* m_fencing;
};

} // namespace lockscope::ui
