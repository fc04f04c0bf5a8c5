#include "ui/learn/course_page.h"

#include "lockscope/model/written/commentary.h"
#include "ui/learn/code_panel.h"
#include "ui/learn/diagram.h"
#include "ui/learn/move_panel.h"
#include "ui/learn/transport.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/state/progress.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>

namespace lockscope::ui {

using model::Move;
using Part = Classroom::Part;

CoursePage::CoursePage(Classroom& classroom)
    : m_classroom(classroom), m_title(new ElidedLabel(scaledFont(1.35, QFont::DemiBold))),
      m_parts(named(new QTabBar, "stages", tr("Stages of the lesson"))), m_briefing(new Banner("briefing", 6)),
      m_hint(button({}, "hint",
                    [this] {
                        ++m_hintsShown;
                        showBriefing();
                    })),
      m_replay(button(tr("Replay my break"), "replayBreak", [this] { m_classroom.replayBreak(); })),
      m_next(button(
          {}, "next", [this] { goOn(); }, "primary")),
      m_freeChoices(makeFreeChoices()), m_diagram(new Diagram(classroom)), m_narration(new Banner("narration", 3)),
      m_moves(new MovePanel), m_code(new CodePanel(classroom)), m_transport(new Transport),
      m_automatic(named(new QCheckBox(tr("Automatic")), "automatic", tr("Automatic delivery"))),
      m_lessonMenu(makeLessonMenu())
{
    m_title->setObjectName("lessonTitle");
    m_parts->setDrawBase(false);
    m_parts->setUsesScrollButtons(false);
    for (int part = 0; part < 3; ++part)
        m_parts->addTab({});
    m_replay->setToolTip(tr("Make the moves with which you broke the recipe again, on your own script"));
    m_automatic->setToolTip(tr("Untick it to move each message yourself"));
    m_transport->addAtEnd(m_automatic);
    m_transport->addAtEnd(makeSpeedChoice());
    m_briefing->keepFullHeight();
    m_narration->keepFullHeight();
    m_header = row({{m_title, 1}, m_parts, m_lessonMenu}, 0, 6);
    auto* stage = framed(column({{framed(column({m_diagram}, 4)), 1}, m_narration, m_moves}, 0, 4), "");
    setLayout(column({m_header,
                      row({{m_briefing, 1}, column({m_next, m_hint, m_replay, Stretch()}, 0, 3)}, 0, 6),
                      m_freeChoices,
                      {split(Qt::Horizontal, "learnStage", {stage, m_code}, {1100, 1000}, -1), 1},
                      m_transport},
                     0, 5));

    connect(&classroom, &Classroom::changed, this, &CoursePage::refresh);
    connect(m_parts, &QTabBar::currentChanged, this, [this](int index) {
        m_code->commit();
        m_classroom.enter(static_cast<Part>(index));
    });
    connect(m_moves, &MovePanel::chosen, &classroom, &Classroom::play);
    connect(m_automatic, &QCheckBox::clicked, &classroom, &Classroom::setDeliversByItself);
    connect(m_transport, &Transport::backWanted, &classroom, &Classroom::back);
    connect(m_transport, &Transport::playToggled, &classroom, &Classroom::togglePlaying);
    connect(m_transport, &Transport::stepWanted, &classroom, &Classroom::step);
    connect(m_transport, &Transport::positionChosen, &classroom, &Classroom::seek);
    connect(m_transport, &Transport::startOverWanted, &classroom, &Classroom::startOver);
    refresh();
}

QWidget& CoursePage::diagram() const
{
    return *m_diagram;
}

void CoursePage::addToHeader(QWidget* widget)
{
    m_header->addWidget(widget);
}

void CoursePage::showLessonMenu(bool visible)
{
    m_lessonMenu->setVisible(visible);
}

void CoursePage::setPresenting()
{
    showLessonMenu(true);
    m_freeChoices->findChild<QWidget*>("showLibrary")->hide();
}

QPushButton* CoursePage::makeLessonMenu()
{
    auto* opener = button(tr("Lessons ▾"), "lessonMenu", {});
    auto* menu = new QMenu(opener);
    opener->setMenu(menu);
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

QWidget* CoursePage::makeSpeedChoice()
{
    auto* speed = named(new QComboBox, "speed", tr("Speed of the messages"));
    speed->setToolTip(speed->accessibleName());
    for (const auto& choice :
         {std::pair(tr("Slow"), 1600), {tr("Normal"), 750}, {tr("Fast"), 250}, {tr("Instant"), 0}})
        speed->addItem(choice.first, choice.second);
    speed->setCurrentIndex(std::max(0, speed->findData(QSettings().value("learn/messageMs", 750).toInt())));
    m_classroom.setMessageTime(speed->currentData().toInt());
    connect(speed, &QComboBox::currentIndexChanged, this, [this, speed] {
        QSettings().setValue("learn/messageMs", speed->currentData());
        m_classroom.setMessageTime(speed->currentData().toInt());
    });
    return speed;
}

QWidget* CoursePage::makeFreeChoices()
{
    auto* recipes = button(tr("Load a recipe ▾"), "freeScript", {});
    recipes->setMenu(new QMenu(recipes));
    for (const auto& name : script::builtInScripts())
        recipes->menu()
            ->addAction(name, this, [this, name] { m_classroom.loadScript(name); })
            ->setObjectName(name);

    auto* faults = button(tr("Faults for Check ▾"), "freeFaults", {});
    auto* menu = new QMenu(faults);
    faults->setMenu(menu);
    for (const auto& title : {tr("A crash"), tr("A lost reply"), tr("A waiter gives up"),
                              tr("An operator deletes a node"), tr("A frozen holder")})
        menu->addAction(title)->setCheckable(true);
    menu->actions().front()->setChecked(true);
    connect(menu, &QMenu::triggered, this, [this, menu] {
        std::vector<model::FaultKind> kinds;
        for (int index = 0; index < menu->actions().size(); ++index)
            if (menu->actions().at(index)->isChecked())
                kinds.push_back(static_cast<model::FaultKind>(index));
        m_classroom.setFaults(kinds);
    });

    m_clients = named(new QSpinBox, "freeClients", tr("Clients"));
    m_clients->setRange(1, model::ScriptSetup::maxClients);
    connect(m_clients, &QSpinBox::valueChanged, &m_classroom, &Classroom::setClients);
    auto* library = button(tr("The library's machines"), "showLibrary", [this] { Q_EMIT libraryWanted(); });
    library->setToolTip(tr("Play with the hardened recipes that Lockscope's own library runs"));
    return framed(row({recipes, faults, label(tr("Clients")), m_clients, Stretch(), library}, 0, 5), "");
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

const model::Lesson::Exercise* CoursePage::exercise() const
{
    const auto& lesson = m_classroom.lesson();
    if (m_classroom.part() == Part::Break)
        return &*lesson.breaking;
    return m_classroom.part() == Part::Mend && lesson.mending ? &*lesson.mending : nullptr;
}

std::optional<Part> CoursePage::nextPart() const
{
    for (const auto part : {Part::Break, Part::Mend})
        if (part > m_classroom.part() && m_classroom.hasPart(part))
            return part;
    return {};
}

void CoursePage::goOn()
{
    if (m_classroom.part() == Part::Idea && m_classroom.ideaStep() < m_classroom.lesson().idea.steps.size())
        return m_classroom.nextIdeaStep();
    const auto part = nextPart();
    part ? m_classroom.enter(*part) : m_classroom.open(m_classroom.lessonIndex() + 1);
    if (m_classroom.part() != Part::Idea)
        m_classroom.part() == Part::Break ? m_moves->setFocus() : findChild<QWidget*>("script")->setFocus();
}

void CoursePage::refresh()
{
    const auto& lesson = m_classroom.lesson();
    const auto* history = m_classroom.history();
    m_title->setText(QString("%1. %2").arg(m_classroom.lessonIndex() + 1).arg(lesson.title));
    m_freeChoices->setVisible(lesson.isFreePlay());
    if (const QSignalBlocker quiet(m_clients); history)
        m_clients->setValue(history->world().setup().clients);
    showParts();
    showMoves();
    showBriefing();
    showNarration();
    m_diagram->refresh();
    m_code->refresh();
    m_automatic->setChecked(m_classroom.deliversByItself());
    m_automatic->setEnabled(m_classroom.part() != Part::Idea);
    m_transport->setState(history ? Transport::State{history->position(), history->length(),
                                                     history->nextMove().has_value(), m_classroom.isPlaying()}
                                  : Transport::State());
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
        m_parts->setTabVisible(part, m_classroom.hasPart(static_cast<Part>(part)));
    m_parts->setCurrentIndex(static_cast<int>(m_classroom.part()));
    m_parts->setVisible(!lesson.isFreePlay());
    // Showing a tab does not make the bar ask for more room.
    m_parts->updateGeometry();
    m_parts->setElideMode(Qt::ElideNone);
}

void CoursePage::showBriefing()
{
    const auto& lesson = m_classroom.lesson();
    const auto* task = exercise();
    const auto conclusion = m_classroom.conclusion();
    if (const std::pair place(lesson.id, m_classroom.part()); std::exchange(m_hintsAreFor, place) != place)
        m_hintsShown = 0;
    const auto hints = task ? task->hints : QStringList();
    const auto ideaStep = std::min(m_classroom.ideaStep(), lesson.idea.steps.size());
    const bool isIdea = m_classroom.part() == Part::Idea;

    if (!conclusion.isEmpty())
        m_briefing->say(Banner::Tone::Good, conclusion);
    else if (!task)
        m_briefing->say(Banner::Tone::Plain,
                        isIdea && ideaStep > 0 ? lesson.idea.steps[ideaStep - 1].caption : lesson.idea.text);
    else
        m_briefing->say(Banner::Tone::Plain, task->task,
                        m_classroom.wasShownTheGoal()
                            ? tr("That was shown to you. Start over and do it yourself to earn the tick.")
                        : m_hintsShown > 0 ? tr("Hint %1: %2").arg(m_hintsShown).arg(hints.value(m_hintsShown - 1))
                                           : QString());
    m_hint->setText(m_hintsShown == 0                  ? tr("Hint")
                    : m_hintsShown + 1 == hints.size() ? tr("The answer")
                                                       : tr("Next hint"));
    // The focus must not pass from a button that goes to one that undoes something.
    const bool offersHint = conclusion.isEmpty() && m_hintsShown < hints.size();
    if (!offersHint && m_hint->hasFocus())
        m_moves->setFocus();
    m_hint->setVisible(offersHint);
    m_replay->setVisible(m_classroom.canReplayBreak());

    const auto part = nextPart();
    m_next->setVisible((isIdea || !conclusion.isEmpty()) &&
                       (part || m_classroom.lessonIndex() + 1 < m_classroom.lessons().size()));
    m_next->setText(isIdea && ideaStep < lesson.idea.steps.size() ? (ideaStep == 0 ? tr("Watch it") : tr("Go on"))
                    : !part                                       ? tr("Next lesson")
                    : part == Part::Break                         ? tr("Now break it")
                    : lesson.breaking                             ? tr("Now mend it")
                                                                  : tr("Begin"));
}

void CoursePage::showMoves()
{
    const auto* history = m_classroom.history();
    m_moves->setVisible(history && m_classroom.part() != Part::Idea);
    if (!history)
        return;
    const auto& world = history->world();
    const auto& lesson = m_classroom.lesson();
    m_moves->offer(
        {world.setup().clients, world.setup().script->readers, !m_classroom.deliversByItself(), lesson.moves},
        [&](const Move& move) {
            return world.allows(move) && (move.kind != Move::Kind::Acquire || lesson.offersReentry ||
                                          !world.client(move.client).isInside());
        },
        [&](const Move& move) { return moveTitle(world, move); });
}

void CoursePage::showNarration()
{
    const auto* history = m_classroom.history();
    const auto at = history ? history->position() : 0;
    if (at == 0)
        return m_narration->say(Banner::Tone::Plain, m_classroom.part() == Part::Idea || !history
                                                         ? tr("Each step is told here as it happens.")
                                                         : tr("Choose a client's move below."));
    const auto told = narrate(history->worldAt(at - 1), history->moveAt(at - 1), history->world());
    if (const auto breach = findBreach(history->world(), m_classroom.demands()))
        m_narration->say(Banner::Tone::Danger, breach->title() + ": " + breach->text(), told);
    else
        m_narration->say(Banner::Tone::Plain, told);
}

} // namespace lockscope::ui
