#pragma once

#include "lockscope/admin/security.h"

#include <QWidget>

class QLineEdit;

namespace lockscope::ui {

/// The Connect dialog's page for TLS, SASL and SSH.
class SecurityForm : public QWidget {
    Q_OBJECT

public:
    SecurityForm();

    void fill(const admin::Security& security);
    [[nodiscard]] admin::Security typed() const;
    [[nodiscard]] QLineEdit& storePassword() const { return *m_storePassword; }

private:
    QLineEdit* m_storePassword;
};

} // namespace lockscope::ui
