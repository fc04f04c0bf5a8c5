#include "ui/learn/course_page.h"

#include "lockscope/model/narrator.h"
#include "lockscope/script/equivalents.h"
#include "ui/learn/code_panel.h"
#include "ui/learn/diagram.h"
#include "ui/learn/equivalents_dialog.h"
#include "ui/learn/free_play_bar.h"
#include "ui/learn/move_panel.h"
#include "ui/learn/transport.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/state/progress.h"
#include "ui/views/message_chart.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace lockscope::ui {

using model::LessonPart;
using model::Move;

CoursePage::CoursePage(Classroom& classroom)
    : m_classroom(classroom), m_title(new ElidedLabel(scaledFont(1.35, QFont::DemiBold))),
      m_parts(tabBar("stages", tr("Stages of the lesson"), QStringList(3, QString()))),
      m_briefing(new Banner("briefing", 6)), m_hint(button({}, "hint",
                                                           [this] {
                                                               ++m_hintsShown;
                                                               showBriefing();
                                                           })),
      m_replay(button(tr("Replay my break"), "replayBreak", [this] { m_classroom.replayBreak(); })),
      m_equivalents(button(tr("In Java and Python"), "equivalents", [this] { showEquivalents(); })),
      m_next(primaryButton({}, "next", [this] { goOn(); })), m_freePlay(new FreePlayBar(classroom)),
      m_views(new QStackedWidget), m_diagram(new Diagram(classroom)), m_chart(new MessageChart),
      m_narration(new Banner("narration", 3)), m_moves(new MovePanel), m_code(new CodePanel(classroom)),
      m_transport(new Transport(classroom)), m_lessonMenu(makeLessonMenu())
{
    m_title->setObjectName("lessonTitle");
    m_replay->setToolTip(tr("Make the moves with which you broke the recipe again, on your own script"));
    m_views->addWidget(m_diagram);
    m_views->addWidget(m_chart);
    m_briefing->keepFullHeight();
    m_narration->keepFullHeight();
    m_header = row({{m_title, 1}, m_parts, m_lessonMenu}, 0, 6);
    auto* viewTabs = row({tabsFor(m_views, "viewTabs", {tr("Diagram"), tr("Messages")}), Stretch()});
    auto* stage = framed(column({viewTabs, {framed(column({m_views}, 4)), 1}, m_narration, m_moves}, 0, 4), "");
    setLayout(
        column({m_header,
                row({{m_briefing, 1}, column({m_next, m_hint, m_replay, m_equivalents, Stretch()}, 0, 3)}, 0, 6),
                m_freePlay,
                {split(Qt::Horizontal, "learnStage", {stage, m_code}, {1100, 1000}, -1), 1},
                m_transport},
               0, 5));

    connect(&classroom, &Classroom::changed, this, &CoursePage::refresh);
    connect(m_parts, &QTabBar::currentChanged, this, [this](int index) {
        m_code->commit();
        m_classroom.enter(static_cast<LessonPart>(index));
    });
    connect(m_moves, &MovePanel::chosen, &classroom, &Classroom::play);
    connect(m_freePlay, &FreePlayBar::aboutToChoose, m_code, &CodePanel::commit);
    connect(m_views, &QStackedWidget::currentChanged, this, &CoursePage::showChart);
    connect(m_chart, &MessageChart::picked, &classroom, &Classroom::seek);
    refresh();
}

QWidget& CoursePage::diagram() const
{
    return *m_views->currentWidget();
}

void CoursePage::addToHeader(QWidget* widget)
{
    m_header->addWidget(widget);
}

void CoursePage::showLessonMenu(bool visible)
{
    m_lessonMenu->setVisible(visible);
}

void CoursePage::showEquivalents()
{
    const auto& mending = m_classroom.lesson().mending;
    (new EquivalentsDialog(mending ? mending->solution : m_classroom.run().script(), this))->show();
}

QPushButton* CoursePage::makeLessonMenu()
{
    auto* opener = menuButton(tr("Lessons ▾"), "lessonMenu");
    auto* menu = opener->menu();
    opener->hide();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (std::size_t index = 0; index < m_classroom.lessons().size(); ++index)
            menu->addAction(m_classroom.titleOf(index).replace('&', "&&"), this, [this, index] {
                m_code->commit();
                m_classroom.open(index);
            });
    });
    return opener;
}

void CoursePage::resizeEvent(QResizeEvent* event)
{
    const int lines = height() / fontMetrics().height();
    const bool isLow = lines < 34;
    m_briefing->setMaxLines(width() > fontMetrics().height() * 60 || lines < 28 ? 4 : 5);
    m_narration->setMaxLines(isLow ? 2 : 3);
    m_code->setCompact(isLow);
    QWidget::resizeEvent(event);
}

void CoursePage::goOn()
{
    if (m_classroom.scenesBegun() < m_classroom.run().sceneEnds().size())
        return m_classroom.playNextScene();
    const auto part = m_classroom.run().nextPart();
    if (part)
        m_classroom.enter(*part);
    else
        m_classroom.open(m_classroom.lessonIndex() + 1);
    if (m_classroom.run().part() == LessonPart::Break)
        m_moves->setFocus();
    else if (m_classroom.run().part() == LessonPart::Mend)
        findChild<QWidget*>("script")->setFocus();
}

void CoursePage::refresh()
{
    m_title->setText(QString("%1. %2").arg(m_classroom.lessonIndex() + 1).arg(m_classroom.lesson().title));
    m_freePlay->refresh();
    showParts();
    showMoves();
    showBriefing();
    showNarration();
    showChart();
    m_diagram->refresh();
    m_code->refresh();
    m_transport->refresh();
}

void CoursePage::showChart()
{
    if (m_views->currentWidget() != m_chart)
        return;
    if (const auto* history = m_classroom.history())
        m_chart->setConversation(conversationOf(*history), history->position());
    else
        m_chart->setConversation({}, 0);
}

void CoursePage::showParts()
{
    const auto& lesson = m_classroom.lesson();
    const QSignalBlocker quiet(m_parts);
    const auto ticked = [](const QString& title, bool isDone) { return isDone ? title + " ✓" : title; };
    m_parts->setTabText(0, tr("The idea"));
    m_parts->setTabText(1, ticked(tr("Break it"), progress::isBroken(lesson.id)));
    m_parts->setTabText(2,
                        ticked(lesson.breaking ? tr("Mend it") : tr("Write it"), progress::isMended(lesson.id)));
    for (int part = 0; part < m_parts->count(); ++part)
        m_parts->setTabVisible(part, hasPart(lesson, static_cast<LessonPart>(part)));
    m_parts->setCurrentIndex(static_cast<int>(m_classroom.run().part()));
    m_parts->setVisible(!lesson.isFreePlay());
    // Showing a tab does not make the bar ask for more room.
    m_parts->updateGeometry();
    m_parts->setElideMode(Qt::ElideNone);
}

void CoursePage::showBriefing()
{
    const auto& lesson = m_classroom.lesson();
    const auto* task = m_classroom.run().exercise();
    const auto conclusion = m_classroom.run().conclusion();
    if (const std::pair place(lesson.id, m_classroom.run().part()); m_hintsAreFor != place) {
        m_hintsAreFor = place;
        m_hintsShown = 0;
    }
    const auto hints = task ? task->hints : QStringList();
    const auto begun = m_classroom.scenesBegun();
    const bool isIdea = m_classroom.run().part() == LessonPart::Idea;

    if (!conclusion.isEmpty())
        m_briefing->say(Banner::Tone::Good, conclusion);
    else if (!task)
        m_briefing->say(Banner::Tone::Plain,
                        isIdea && begun > 0 ? lesson.idea.scenes[begun - 1].caption : lesson.idea.text);
    else if (m_classroom.run().wasShownTheGoal())
        m_briefing->say(Banner::Tone::Plain, task->task,
                        tr("That was shown to you. Start over and do it yourself to earn the tick."));
    else if (m_hintsShown > 0)
        m_briefing->say(Banner::Tone::Plain, task->task,
                        tr("Hint %1: %2").arg(m_hintsShown).arg(hints.value(m_hintsShown - 1)));
    else
        m_briefing->say(Banner::Tone::Plain, task->task);
    if (m_hintsShown == 0)
        m_hint->setText(tr("Hint"));
    else
        m_hint->setText(m_hintsShown + 1 == hints.size() ? tr("The answer") : tr("Next hint"));
    // When this button hides, Qt could give its focus to Back or Start over, where Space would undo a move.
    const bool offersHint = conclusion.isEmpty() && m_hintsShown < hints.size();
    if (!offersHint && m_hint->hasFocus())
        m_moves->setFocus();
    m_hint->setVisible(offersHint);
    m_replay->setVisible(m_classroom.canReplayBreak());
    m_equivalents->setVisible(m_classroom.run().isMended() &&
                              !script::finishedRecipeLike(lesson.mending->solution).isEmpty());

    const auto part = m_classroom.run().nextPart();
    m_next->setVisible((isIdea || !conclusion.isEmpty()) &&
                       (part || m_classroom.lessonIndex() + 1 < m_classroom.lessons().size()));
    if (isIdea && begun < lesson.idea.scenes.size())
        m_next->setText(begun == 0 ? tr("Watch it") : tr("Go on"));
    else if (!part)
        m_next->setText(tr("Next lesson"));
    else if (part == LessonPart::Break)
        m_next->setText(tr("Now break it"));
    else
        m_next->setText(lesson.breaking ? tr("Now mend it") : tr("Begin"));
}

void CoursePage::showMoves()
{
    const auto* history = m_classroom.history();
    m_moves->setVisible(history && m_classroom.run().part() != LessonPart::Idea);
    if (!history)
        return;
    const auto& world = history->world();
    const auto& run = m_classroom.run();
    m_moves->offer(
        {world.setup().clients, world.setup().allowsReaders(), !m_classroom.deliversByItself(), run.otherMoves()},
        [&](const Move& move) { return run.offers(move); },
        [&](const Move& move) { return moveTitle(world, move); });
}

void CoursePage::showNarration()
{
    const auto* history = m_classroom.history();
    const auto at = history ? history->position() : 0;
    if (at == 0)
        return m_narration->say(Banner::Tone::Plain, m_classroom.run().part() == LessonPart::Idea || !history
                                                         ? tr("Each step is told here as it happens.")
                                                         : tr("Choose a client's move below."));
    const auto told = narrate(history->worldAt(at - 1), history->moveAt(at - 1), history->world());
    if (const auto breach = m_classroom.run().breach())
        m_narration->say(Banner::Tone::Danger, breach->title() + ": " + breach->text(), told);
    else
        m_narration->say(Banner::Tone::Plain, told);
}

} // namespace lockscope::ui
