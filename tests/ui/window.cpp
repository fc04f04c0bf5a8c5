#include "window.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTextEdit>

namespace lockscope::testing {

Window::Window()
{
    resize(1280, 720);
    show();
    if (!QTest::qWaitForWindowExposed(this))
        throw std::runtime_error("The window did not appear.");
}

void Window::click(const QString& name)
{
    auto& button = get<QAbstractButton>(name);
    if (!eventually([&] { return button.isEnabled(); }))
        throw std::runtime_error("Not enabled: " + name.toStdString());
    QTest::mouseClick(&button, Qt::LeftButton, {}, {10, button.height() / 2});
}

void Window::clickRow(const QString& table, int row)
{
    auto& view = get<QAbstractItemView>(table);
    const auto index = view.model()->index(row, 0);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

void Window::type(const QString& name, const QString& text)
{
    auto& field = get(name);
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
}

void Window::choose(const QString& name, const QString& item)
{
    auto& choices = get<QComboBox>(name);
    choices.setCurrentText(item);
    Q_EMIT choices.activated(choices.currentIndex());
}

void Window::pickFile(const QString& file)
{
    get<QLineEdit>("fileNameEdit").setText(file);
    static_cast<QDialog*>(get("fileNameEdit").window())->accept();
}

QString Window::textOf(const QString& name) const
{
    auto* widget = find(name);
    if (const auto* banner = dynamic_cast<ui::Banner*>(widget))
        return banner->text();
    return !widget ? QString() : widget->property(widget->inherits("QTextEdit") ? "plainText" : "text").toString();
}

QStringList Window::columnOf(const QString& table, int column) const
{
    const auto* model = get<QAbstractItemView>(table).model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells << model->index(row, column).data().toString();
    return cells;
}

void Window::watch(const std::string& root, const std::string& servers)
{
    click("openConnection");
    type("servers", text(servers));
    type("roots", text(root));
    click("connect");
    if (!eventually([this] { return textOf("connectionState").endsWith("Connected"); }))
        throw std::runtime_error("The window did not connect.");
}

} // namespace lockscope::testing
