#pragma once

#include "ui/state/ensemble.h"

#include <QDialog>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
class QWidget;

namespace lockscope::ui {

class Banner;

/// Connects to an ensemble, and keeps the saved profiles.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(Ensemble& ensemble, QWidget* parent, std::optional<admin::Profile> offered = {});

private:
    void listProfiles(const QString& current);
    void fill(const admin::Profile& profile);
    [[nodiscard]] admin::Profile typed() const;
    /// Returns the name of the copy that keeps the old file's comments, if it had any.
    QString store(const QString& name, const std::optional<admin::Profile>& profile);
    void attempt(const std::function<void()>& action);

    Ensemble& m_ensemble;
    std::vector<admin::Profile> m_profiles;
    analysis::Rules m_rules;
    QComboBox* m_saved;
    QLineEdit* m_servers;
    QLineEdit* m_roots;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QLineEdit* m_name;
    QComboBox* m_colour = nullptr;
    QCheckBox* m_readOnly;
    QPushButton* m_delete;
    Banner* m_message;
};

} // namespace lockscope::ui
