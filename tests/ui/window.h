#pragma once

#include "support/testing.h"
#include "ui/look/parts.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLabel>
#include <QString>
#include <QTest>
#include <QWidget>

namespace lockscope::testing {

/// The real window, driven as a user would.
class Window : public ui::MainWindow {
public:
    Window();

    /// The visible widget of that name, in the window or one of its dialogs; null if there is none.
    template <class Widget = QWidget>
    Widget* find(const QString& name) const
    {
        for (auto* widget : findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    /// Waits for the widget, and throws if it does not appear.
    template <class Widget = QWidget>
    Widget& get(const QString& name) const
    {
        if (!eventually([&] { return find<Widget>(name) != nullptr; }, 20s))
            throw std::runtime_error("Not visible: " + name.toStdString());
        return *find<Widget>(name);
    }

    /// Waits until it is enabled.
    void click(const QString& name);
    void clickRow(const QString& table, int row);
    void type(const QString& name, const QString& text);
    void choose(const QString& name, const QString& item);
    /// Answers the file dialog that is open.
    void pickFile(const QString& file);
    /// Of a label, a banner or a text view; empty if it is hidden.
    [[nodiscard]] QString textOf(const QString& name) const;
    [[nodiscard]] QStringList columnOf(const QString& table, int column) const;
    /// Connects to the suite's server, and waits until the picture is live.
    void watch(const std::string& root, const std::string& servers = server()->connectString());
};

} // namespace lockscope::testing
