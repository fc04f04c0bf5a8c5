#pragma once

#include "ui/state/ensemble.h"

#include <QDialog>
#include <QString>

#include <functional>
#include <map>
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
    ConnectDialog(Ensemble& ensemble, QWidget* parent, std::optional<monitor::Profile> offered = {});

private:
    void listProfiles(const QString& current);
    void fill(const monitor::Profile& profile);
    [[nodiscard]] monitor::Profile typed() const;
    void store(const QString& name, const std::optional<monitor::Profile>& profile);
    void attempt(const std::function<void()>& action);

    Ensemble& m_ensemble;
    std::vector<monitor::Profile> m_profiles;
    std::map<std::string, const monitor::Dialect*> m_dialects;
    QComboBox* m_saved;
    QLineEdit* m_servers;
    QLineEdit* m_roots;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QLineEdit* m_name;
    QCheckBox* m_readOnly;
    QPushButton* m_delete;
    Banner* m_message;
};

} // namespace lockscope::ui
