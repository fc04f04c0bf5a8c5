#pragma once

#include <QDialog>

namespace lockscope::ui {

/// Shows the audit log, newest first.
class AuditDialog : public QDialog {
    Q_OBJECT

public:
    explicit AuditDialog(QWidget* parent);
};

} // namespace lockscope::ui
