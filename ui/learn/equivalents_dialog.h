#pragma once

#include <QDialog>

namespace lockscope::ui {

/// Shows a finished recipe of the course beside the same recipe in Java or Python.
class EquivalentsDialog : public QDialog {
    Q_OBJECT

public:
    /// It begins with the recipe of which `script` is a version, if there is one.
    EquivalentsDialog(const QString& script, QWidget* parent);
};

} // namespace lockscope::ui
