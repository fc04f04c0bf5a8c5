#pragma once

#include "ui/state/ensemble.h"

#include <QDialog>
#include <QString>

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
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
    ~ConnectDialog() override;

private:
    QWidget* makeServerPage();
    void connectNow();
    void test();
    void save();
    void recall(const admin::Profile& profile, bool thenConnect);
    [[nodiscard]] admin::Secrets typedSecrets() const;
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
    QLineEdit* m_servers = nullptr;
    QLineEdit* m_roots = nullptr;
    QLineEdit* m_user = nullptr;
    QLineEdit* m_password = nullptr;
    QLineEdit* m_name = nullptr;
    QComboBox* m_colour = nullptr;
    QCheckBox* m_readOnly;
    QCheckBox* m_keychain;
    SecurityForm* m_security;
    QTabBar* m_tabs;
    QPushButton* m_delete;
    Banner* m_message;
    std::stop_source m_testing;
};

} // namespace lockscope::ui
