#pragma once

#include <QDialog>

namespace lockscope::ui {

/// The manual, which is built into the program. It deletes itself when it is closed.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent);
};

} // namespace lockscope::ui
