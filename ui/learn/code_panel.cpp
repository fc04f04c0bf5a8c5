#include "ui/learn/code_panel.h"

#include "lockscope/model/actors/listing.h"
#include "lockscope/model/narrator.h"
#include "ui/learn/script_editor.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/views/row_view.h"

#include <QApplication>
#include <QListWidget>
#include <QStackedWidget>
#include <QTabBar>

namespace lockscope::ui {

using model::LessonPart;
using ReportKind = Classroom::Report::Kind;

namespace {

/// A list of pieces of code, each with its explanation.
QPlainTextEdit* referenceView(const QString& name, const QString& spokenName,
                              const QList<std::pair<QString, QString>>& entries)
{
    QStringList paragraphs;
    for (const auto& entry : entries)
        paragraphs << entry.first + "\n    " + entry.second;
    auto* view = named(new QPlainTextEdit, name, spokenName);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setFrameShape(QFrame::NoFrame);
    view->setFont(fixedFont());
    view->setTabChangesFocus(true);
    view->setPlainText(paragraphs.join("\n\n"));
    return view;
}

} // namespace

CodePanel::CodePanel(Classroom& classroom)
    : m_classroom(classroom), m_editor(new ScriptEditor),
      m_variables(named(new RowView({{tr("Client"), 6}, {tr("Variable"), 12}, {tr("Value"), 0}}), "variables",
                        tr("Variables"))),
      m_steps(named(new QListWidget, "steps", tr("Steps"))), m_check(primaryButton({}, "check",
                                                                                   [this] {
                                                                                       commit();
                                                                                       m_classroom.toggleCheck();
                                                                                   })),
      m_report(new Banner("report", 5)), m_otherScript(makeOtherScriptQuestion())
{
    auto* calls = referenceView("calls", tr("Calls"), callsReference());
    auto* lua = referenceView("lua", tr("The Lua that the course needs"), luaReference());
    m_variables->setPlaceholder(tr("Each client's variables appear here."));
    m_variables->setMinimumHeight(1);
    m_variables->setSelectionMode(QAbstractItemView::NoSelection);
    m_variables->setFocusPolicy(Qt::NoFocus);
    m_editor->setMinimumHeight(fontMetrics().height() * 3);
    m_steps->setFrameShape(QFrame::NoFrame);
    m_steps->setWordWrap(true);
    auto* pages = new QStackedWidget;
    for (auto* page : QList<QWidget*>{split(Qt::Vertical, "learnCode", {m_editor, m_variables}, {4000, 1000}, -1),
                                      m_steps, calls, lua})
        pages->addWidget(page);
    setLayout(column(
        {row({tabsFor(pages, "codeTabs", {tr("Script"), tr("Steps"), tr("Calls"), "Lua"}), Stretch(), m_check}, 0,
             2),
         m_otherScript,
         {inCard(pages), 1},
         m_report},
        0, 4));

    m_typingPause.setSingleShot(true);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] { m_typingPause.start(700); });
    connect(&m_typingPause, &QTimer::timeout, this, &CodePanel::commit);
    // A click on a move or on another lesson must not lose the last keys.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* from) {
        if (from == m_editor)
            commit();
    });
    connect(pages, &QStackedWidget::currentChanged, this, &CodePanel::showSteps);
    connect(m_steps, &QListWidget::currentRowChanged, this,
            [this](int index) { m_classroom.seek(static_cast<std::size_t>(index + 1)); });
}

// The editor loses the focus while QWidget is being destroyed, when our members have gone already.
CodePanel::~CodePanel()
{
    qApp->disconnect(this);
}

QWidget* CodePanel::makeOtherScriptQuestion()
{
    auto* show = button(tr("Show it"), "showOtherScript", [this] {
        commit();
        m_classroom.showOtherScript();
    });
    auto* discard = button(tr("Discard it"), "discardOtherScript", [this] {
        commit();
        m_classroom.discardOtherScript();
    });
    auto* question = paragraph(tr("A different script is also saved for this lesson, perhaps by another window."));
    return framed(row({{question, 1}, show, discard}, 6, 5), "note");
}

QList<std::pair<QString, QString>> CodePanel::callsReference()
{
    return {{"function acquire(path, mode)",
             tr("Yours to write. It returns once the client holds. A second result is its fencing token.")},
            {"function release(value)", tr("Yours to write. It gets what acquire returned.")},
            {"zk.create(path, {ephemeral=, sequential=, data=})", tr("Returns the new node's full path.")},
            {"zk.getChildren(path, {watch=})", tr("Returns a list of names, in no promised order.")},
            {"zk.exists(path, {watch=})", tr("Returns nil, or a stat. Its version counts the node's writes, and "
                                             "its czxid is the number of the transaction that created it.")},
            {"zk.getData(path, {watch=})", tr("Returns the data and a stat. It sets no watch on a missing node.")},
            {"zk.setData(path, data, {version=})\nzk.delete(path, {version=})",
             tr("With a version, these fail if the node has another.")},
            {"zk.wait()", tr("Sleeps until a watch fires, and returns the event, with its type and path.")},
            {"client.name, client.id", tr("The client's host name, and a unique id.")},
            {"nil, \"NodeExists\"",
             tr("A call that fails returns nil and a reason. Others are NoNode and ConnectionLoss.")},
            {"readers, fair, reentrant = true",
             tr("Set these to make Check try readers, demand the order of arrival, or acquire twice.")}};
}

QList<std::pair<QString, QString>> CodePanel::luaReference()
{
    return {{"local x = 1", tr("A variable. Without local it is global, and keeps its value from turn to turn.")},
            {"nil", tr("No value. Only nil and false count as false; 0 and an empty text do not.")},
            {"a == b   a ~= b   and   or   not", tr("Equal, not equal, and the three logical words.")},
            {"if a then … elseif b then … else … end", tr("Every block closes with end.")},
            {"while a do … end   repeat … until a   break", tr("The two loops, and the way out of one.")},
            {"list[1]   #list   for i, name in ipairs(list) do … end",
             tr("Lists count from 1: the first item, the length, and each item.")},
            {"table.sort(list, function(a, b) return a < b end)",
             tr("Sorts the list itself. The function says whether a comes first.")},
            {"a .. b   name:sub(-10)   tonumber(text)",
             tr("Two texts joined, the last ten characters, and a text as a number.")},
            {"name:find(\"-W-\", 1, true)", tr("Where that text begins in the name, or nil.")},
            {"local value, reason = zk.delete(node)", tr("A function can return several results.")},
            {"print(x)", tr("Shows x among the variables.")}};
}

void CodePanel::commit()
{
    if (!m_typingPause.isActive() && sender() != &m_typingPause)
        return;
    m_typingPause.stop();
    m_classroom.setText(m_editor->toPlainText());
}

void CodePanel::setCompact(bool compact)
{
    m_report->setMaxLines(compact ? 3 : 5);
    // With large text on a small screen, most lines would otherwise run out of sight.
    m_editor->setLineWrapMode(compact ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
}

void CodePanel::refresh()
{
    const auto part = m_classroom.run().part();
    const auto report = m_classroom.report();
    m_check->setVisible(part != LessonPart::Idea);
    if (m_classroom.isChecking())
        m_check->setText(tr("Stop"));
    else
        m_check->setText(part == LessonPart::Break ? tr("Show me") : tr("Check"));
    // A new text clears the shortcut.
    m_check->setShortcut(tr("Ctrl+Return"));
    m_check->setToolTip(part == LessonPart::Break ? tr("Play one way to break it. That earns no tick.")
                                                  : tr("Search every schedule for a failure (Ctrl+Return)"));
    setRole(m_check, part == LessonPart::Mend ? "primary" : "");
    auto tone = Banner::Tone::Danger;
    if (report.kind == ReportKind::Passed)
        tone = Banner::Tone::Good;
    else if (report.kind == ReportKind::Note)
        tone = Banner::Tone::Note;
    m_report->say(tone, report.text);
    m_otherScript->setVisible(m_classroom.otherScript().has_value());
    showScript();
    showSteps();
}

void CodePanel::showScript()
{
    const auto& run = m_classroom.run();
    const std::tuple place(run.lesson().id, run.part(), run.usesLibrary());
    const bool isSamePlace = m_shown == place;
    m_shown = place;
    if (!isSamePlace)
        m_typingPause.stop();
    if (run.usesLibrary())
        m_editor->showText(listingOf(run.choices()), isSamePlace, std::nullopt);
    else if (!m_typingPause.isActive())
        m_editor->showText(run.script(), isSamePlace, script::Language::Lua);
    m_editor->setReadOnly(!run.isEditable());

    QMultiMap<int, QString> marks;
    std::vector<QStringList> variables;
    const auto* history = m_classroom.history();
    for (std::size_t index = 0; history && index < history->world().size(); ++index) {
        const auto& client = history->world().actor(index);
        if (client.life == model::Actor::Life::Crashed || !client.isBusy())
            continue;
        if (client.line() > 0)
            marks.insert(client.line(), model::clientName(index));
        for (const auto& variable : client.variables())
            variables.push_back({model::clientName(index), variable.name, variable.value});
    }
    const auto errorLine = m_classroom.report().line;
    m_editor->setMarks(marks, errorLine);
    m_variables->setRowCount(variables.size(), textCells([variables](std::size_t row) { return variables[row]; }));
    if (history && history->position() > 0 && errorLine == 0)
        m_editor->reveal(history->world().actor(history->moveAt(history->position() - 1).client).line());
    m_editor->reveal(errorLine);
}

void CodePanel::showSteps()
{
    if (!m_steps->isVisible())
        return;
    const QSignalBlocker quiet(m_steps);
    const auto* history = m_classroom.history();
    const auto count = history ? static_cast<int>(history->length()) : 0;
    while (m_steps->count() < count)
        m_steps->addItem(QString());
    while (m_steps->count() > count)
        delete m_steps->takeItem(count);
    for (std::size_t index = 0; std::cmp_less(index, count); ++index)
        m_steps->item(static_cast<int>(index))
            ->setText(
                QString("%1. %2").arg(index + 1).arg(moveTitle(history->worldAt(index), history->moveAt(index))));
    m_steps->setCurrentRow(history ? static_cast<int>(history->position()) - 1 : -1);
}

} // namespace lockscope::ui
