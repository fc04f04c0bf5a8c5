#pragma once

#include <QString>

#include <functional>

class QWidget;

/// Small dialogs that ask one thing. They return at once, and call back when the user has answered.
namespace lockscope::ui {

/// Asks again for as long as `use` throws Error.
void askForText(QWidget* parent, const QString& title, const QString& prompt, const QString& start,
                const std::function<void(const QString&)>& use);

/// `action` labels the button that confirms. Enter and Escape both cancel.
void askToConfirm(QWidget* parent, const QString& question, const QString& detail, const QString& action,
                  const std::function<void()>& confirmed);

} // namespace lockscope::ui
