#pragma once

#include "lockscope/admin/profile_editing.h"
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
class QSpinBox;
class QTabBar;
class QWidget;

namespace lockscope::ui {

class Banner;
class SecurityForm;

/// Connects to an ensemble, and keeps the saved profiles.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(Ensemble& ensemble, QWidget* parent, std::optional<admin::Profile> offered = {});

private:
    QWidget* makeServerPage();
    void connectNow();
    void test();
    void save();
    void recall(const admin::Profile& profile, bool thenConnect);
    [[nodiscard]] admin::Secrets typedSecrets() const;
    void listProfiles();
    void fill(const admin::Profile& profile);
    [[nodiscard]] admin::Profile typed() const;
    void remove();
    /// Brings the dialog and the keychain up to date with a change of the file.
    void adopt(const admin::ProfileUpdate& update);
    void attempt(const std::function<void()>& action);

    Ensemble& m_ensemble;
    std::vector<admin::Profile> m_profiles;
    std::optional<admin::Profile> m_opened; ///< The saved profile that the form started from.
    analysis::Rules m_rules;
    QComboBox* m_saved;
    QLineEdit* m_servers = nullptr;
    QLineEdit* m_roots = nullptr;
    QLineEdit* m_user = nullptr;
    QLineEdit* m_password = nullptr;
    QSpinBox* m_adminPort = nullptr;
    QLineEdit* m_name = nullptr;
    QComboBox* m_colour = nullptr;
    QCheckBox* m_readOnly;
    QCheckBox* m_keychain;
    SecurityForm* m_security;
    QTabBar* m_tabs;
    QPushButton* m_delete;
    Banner* m_message;
    Job m_testing;
};

} // namespace lockscope::ui
