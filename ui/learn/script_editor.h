#pragma once

#include "lockscope/script/equivalents.h"

#include <QMultiMap>
#include <QPlainTextEdit>

#include <optional>

namespace lockscope::ui {

/// Edits a recipe, with line numbers, a marker for each client at its line, and the line of an error.
class ScriptEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    ScriptEditor();

    /// Does nothing if it has that text already. With `canUndo`, Undo brings the present text back.
    void showText(const QString& text, bool canUndo, std::optional<script::Language> language);
    /// The clients' names, by line. `errorLine` is 0 if there is no error.
    void setMarks(const QMultiMap<int, QString>& clients, int errorLine);
    [[nodiscard]] const QMultiMap<int, QString>& marks() const { return m_marks; }
    /// Scrolls to it, unless the user is typing.
    void reveal(int line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Highlighter;

    void arrangeGutter();
    void paintGutter();
    void tintLines();

    QWidget* m_gutter;
    Highlighter* m_highlighter;
    QMultiMap<int, QString> m_marks;
    int m_errorLine = 0;
};

} // namespace lockscope::ui
