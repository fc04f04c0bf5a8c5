#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QString>

#include <functional>

class QFileDialog;
class QScrollArea;
class QStackedWidget;
class QTabBar;

namespace lockscope::ui {

/// The small widgets and layouts that every page is made of. Their labels never take text for markup.

QLabel* label(const QString& text = {}, const char* role = "");
QLabel* paragraph(const QString& text = {}, const char* role = "");
QLabel* caption(const QString& text);
QPushButton* button(const QString& text, const QString& name, const std::function<void()>& onClick);
QPushButton* primaryButton(const QString& text, const QString& name, const std::function<void()>& onClick);
QPushButton* destructiveButton(const QString& text, const QString& name, const std::function<void()>& onClick);
/// Its menu is empty at first.
QPushButton* menuButton(const QString& text, const QString& name);
/// For a text that says too little, such as a sign. Screen readers and the tooltip give the meaning.
QPushButton* terseButton(const QString& text, const QString& name, const QString& meaning,
                         const std::function<void()>& onClick);
/// Selects a rule of the style sheet.
void setRole(QWidget* widget, const char* role);

/// Names a widget for tests and for screen readers.
template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& spokenName)
{
    widget->setObjectName(name);
    widget->setAccessibleName(spokenName);
    return widget;
}

struct Stretch {};
/// A widget, a layout or empty space, with its share of any spare room.
struct Piece {
    Piece(QWidget* widget, int share = 0) : widget(widget), share(share) {}
    Piece(QLayout* layout, int share = 0) : layout(layout), share(share) {}
    Piece(Stretch) : share(1) {}
    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int share;
};
QBoxLayout* row(std::initializer_list<Piece> pieces, int margin = 0, int spacing = 8);
QBoxLayout* column(std::initializer_list<Piece> pieces, int margin = 0, int spacing = 8);
QFrame* framed(QLayout* layout, const char* role = "card");
/// For a view that has no frame of its own, such as a table.
QFrame* inCard(QWidget* view);
QScrollArea* scrolled(QWidget* content);
/// `growing` is the index of the part that takes spare room. The name makes the window remember its sizes.
QSplitter* split(Qt::Orientation orientation, const QString& name, const QList<QWidget*>& parts,
                 const QList<int>& sizes, int growing);

QTabBar* tabBar(const QString& name, const QString& spokenName, const QStringList& titles);
/// Tabs that turn the pages.
QTabBar* tabsFor(QStackedWidget* pages, const QString& name, const QStringList& titles);

/// Either of the two keys.
bool isEnter(int key);

/// Tooltips guess at markup, so text has to be escaped for them.
QString plainTip(const QString& text);
/// Asks where to save, and calls `write` with the answer. Shows any FileError that it throws.
QFileDialog* askToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const std::function<void(const QString&)>& write);
void askToOpen(QWidget* parent, const QString& title, const QString& filter,
               const std::function<void(const QString&)>& read);
void askForFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& read);

/// One line that shortens itself rather than widen the window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QFont& font, const char* role = "");
    [[nodiscard]] QSize minimumSizeHint() const override { return {20, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A message that is visible only while it has something to say.
class Banner : public QFrame {
public:
    enum class Tone { Note, Good, Danger, Plain };

    /// A longer text scrolls, so that it cannot push other things out of view.
    explicit Banner(const QString& name, int maxLines = 4);
    void say(Tone tone, const QString& text, const QString& detail = {});
    void setMaxLines(int lines);
    /// Keeps the room of all its lines, so that nothing moves when the text changes.
    void keepFullHeight();
    void addAtEnd(QWidget* widget);
    [[nodiscard]] QString text() const;

private:
    class Area;

    Area* m_area = nullptr;
    QLabel* m_sign = label();
    QLabel* m_text = paragraph();
    QLabel* m_detail = paragraph({}, "muted");
};

} // namespace lockscope::ui
