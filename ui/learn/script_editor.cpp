#include "ui/learn/script_editor.h"

#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace lockscope::ui {

namespace {

/// Its groups are a comment, a text or a number, a call to ZooKeeper, and a keyword.
QRegularExpression tokenOf(const QString& commentStart, const QString& keywords)
{
    return QRegularExpression(
        QString(R"((%1.*)|("(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|\b\d[\w.]*)|\b(zk\.\w+)|\b(%2)\b)")
            .arg(commentStart, keywords));
}

} // namespace

class ScriptEditor::Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    std::optional<script::Language> language = script::Language::Lua;

protected:
    void highlightBlock(const QString& text) override
    {
        if (!language)
            return;
        static const std::array tokens{
            tokenOf("--",
                    "and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|"
                    "then|true|until|while"),
            tokenOf("//", "boolean|break|catch|class|false|final|for|if|import|int|long|new|null|private|record|"
                          "return|static|this|throws|true|try|var|void|while"),
            tokenOf(
                "#",
                "None|True|break|class|def|else|except|for|from|if|import|in|lambda|not|return|try|while|with")};
        const auto& token = tokens.at(static_cast<std::size_t>(*language));
        const auto& c = colours();
        for (const auto& match : token.globalMatch(text)) {
            const int kind = match.lastCapturedIndex();
            QTextCharFormat format;
            format.setForeground(
                std::array{c.muted, c.good, c.writeText, c.readText}.at(static_cast<std::size_t>(kind - 1)));
            format.setFontItalic(kind == 1);
            format.setFontWeight(kind == 3 ? QFont::Bold : QFont::Normal);
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format);
        }
    }
};

ScriptEditor::ScriptEditor() : m_gutter(new QWidget(this)), m_highlighter(new Highlighter(document()))
{
    named(this, "script", tr("The script"));
    setFont(fixedFont());
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setPlaceholderText(tr("Write acquire and release here."));
    // The rest of a wrapped line would look like a statement of its own.
    setLineWrapMode(NoWrap);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, [this] { m_gutter->update(); });
}

void ScriptEditor::showText(const QString& text, bool canUndo, std::optional<script::Language> language)
{
    m_highlighter->language = language;
    if (text == toPlainText())
        return;
    m_gutter->update();
    const QSignalBlocker quiet(this);
    if (!canUndo)
        return setPlainText(text);
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(text);
    moveCursor(QTextCursor::Start);
}

void ScriptEditor::setMarks(const QMultiMap<int, QString>& clients, int errorLine)
{
    m_marks = clients;
    m_errorLine = errorLine;
    QStringList spoken;
    for (auto mark = clients.begin(); mark != clients.end(); ++mark)
        spoken << tr("%1 is at line %2.").arg(mark.value()).arg(mark.key());
    setAccessibleDescription(spoken.join(' '));
    arrangeGutter();
    tintLines();
}

void ScriptEditor::tintLines()
{
    QList<QTextEdit::ExtraSelection> lines;
    for (const int line : m_marks.uniqueKeys() + QList{m_errorLine}) {
        const auto block = document()->findBlockByNumber(line - 1);
        if (line < 1 || !block.isValid())
            continue;
        QTextEdit::ExtraSelection tint{QTextCursor(block), {}};
        tint.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        tint.format.setBackground(line == m_errorLine ? colours().dangerFill : colours().selection);
        tint.format.setUnderlineStyle(line == m_errorLine ? QTextCharFormat::WaveUnderline
                                                          : QTextCharFormat::NoUnderline);
        tint.format.setUnderlineColor(colours().danger);
        lines << tint;
    }
    setExtraSelections(lines);
}

void ScriptEditor::reveal(int line)
{
    const auto block = document()->findBlockByNumber(line - 1);
    if (!hasFocus() && block.isValid() &&
        !viewport()->rect().contains(blockBoundingGeometry(block).translated(contentOffset()).center().toPoint()))
        verticalScrollBar()->setValue(block.firstLineNumber() - 2);
}

void ScriptEditor::arrangeGutter()
{
    qsizetype most = 2;
    for (const int line : m_marks.uniqueKeys())
        most = std::max(most, m_marks.count(line));
    const int width =
        fontMetrics().horizontalAdvance("000") + static_cast<int>(most) * (fontMetrics().height() - 1);
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
    m_gutter->update();
}

void ScriptEditor::paintGutter()
{
    QPainter painter(m_gutter);
    drawFocusMark(painter, *this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double size = fontMetrics().height() - 1;
    for (auto block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const auto top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        const int line = block.blockNumber() + 1;
        const bool isWrong = line == m_errorLine;
        painter.setFont(font());
        drawLine(painter, {0, top, m_gutter->width() - 3.0, size + 1},
                 (isWrong ? "✕ " : "") + QString::number(line), isWrong ? colours().danger : colours().muted,
                 Qt::AlignRight);
        auto names = m_marks.values(line);
        names.sort();
        QRectF badge(1, top + 0.5, size, size);
        for (const auto& name : isWrong ? QStringList() : names) {
            drawBadge(painter, badge, name);
            badge.translate(size, 0);
        }
    }
}

bool ScriptEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void ScriptEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    arrangeGutter();
}

void ScriptEditor::keyPressEvent(QKeyEvent* event)
{
    if (isReadOnly() || !isEnter(event->key()) || event->modifiers() & Qt::ControlModifier)
        return QPlainTextEdit::keyPressEvent(event);
    static const QRegularExpression indent("^ *");
    insertPlainText('\n' +
                    indent.match(textCursor().block().text().left(textCursor().positionInBlock())).captured());
    ensureCursorVisible();
}

void ScriptEditor::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        const QSignalBlocker quiet(this);
        m_highlighter->rehighlight();
        tintLines();
    }
}

} // namespace lockscope::ui
