#include "ui/learn/learn_page.h"

#include "lockscope/base/text.h"
#include "ui/learn/message_chart.h"
#include "ui/learn/move_panel.h"
#include "ui/learn/recipe_view.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/views/queue_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFrame>
#include <QLayout>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPushButton>
#include <QScrollArea>
#include <QSignalBlocker>
#include <QSlider>
#include <QSpinBox>
#include <QString>

#include <functional>

namespace lockscope::ui {

LearnPage::LearnPage() : m_lessons(named(new QListWidget, "lessons", tr("Lessons")))
{
    m_lessons->setFrameShape(QFrame::NoFrame);
    m_lessons->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (std::size_t i = 0; i < m_play.lessons().size(); ++i)
        (new QListWidgetItem(m_lessons))->setSizeHint({0, fontMetrics().height() + 14});
    auto* stage = makeStage();
    auto* work = framed(
        column({{split(Qt::Horizontal, "learnWork", {stage, makeSide()}, {660, 370}, 0), 1}, makeTransport()}),
        "");
    work->layout()->setContentsMargins(2, 10, 10, 10);
    setLayout(column(
        {split(Qt::Horizontal, "learnColumns", {framed(column({m_lessons}, 8), "panel"), work}, {205, 1060}, 1)}));

    connect(&m_play, &Playthrough::changed, this, &LearnPage::refresh);
    connect(m_lessons, &QListWidget::currentRowChanged, this, [this](int index) {
        if (index >= 0 && static_cast<std::size_t>(index) != m_play.lessonIndex()) {
            setPlaying(false);
            m_hint->setChecked(false);
            m_play.open(static_cast<std::size_t>(index));
        }
    });
    connect(&m_player, &QTimer::timeout, this, [this] { setPlaying(m_play.step()); });
    refresh();
}

QWidget* LearnPage::makeStage()
{
    m_title = new ElidedLabel(scaledFont(1.5, QFont::DemiBold));
    m_introduction = paragraph({}, "muted");
    m_task = paragraph();
    m_task->setObjectName("task");
    m_task->setFont(scaledFont(1, QFont::DemiBold));
    m_hint = button(tr("Hint"), "hint", {});
    m_hintText = new Banner("hintText");
    m_hint->setCheckable(true);
    connect(m_hint, &QPushButton::toggled, this, &LearnPage::showLesson);

    m_recipe = named(new QComboBox, "freeRecipe", tr("Recipe"));
    for (const auto recipe : allRecipes)
        m_recipe->addItem(escapeForDisplay(recipeName(recipe)));
    m_flaw = named(new QComboBox, "freeFlaw", tr("Flaw"));
    m_flaw->addItems(model::flawNames());
    m_clients = named(new QSpinBox, "freeClients", tr("Clients"));
    m_clients->setRange(1, model::Setup::maxClients);
    m_freeChoices = framed(row({label(tr("Recipe")), m_recipe, label(tr("Flaw")), m_flaw, label(tr("Clients")),
                                m_clients, Stretch()}),
                           "");
    connect(m_recipe, &QComboBox::activated, this, &LearnPage::restart);
    connect(m_flaw, &QComboBox::activated, this, &LearnPage::restart);
    connect(m_clients, &QSpinBox::valueChanged, this, &LearnPage::restart);

    auto* queues = row({});
    for (int lock = 0; lock < 2; ++lock) {
        const auto& made = m_queues.emplace_back(caption({}), new QueueView);
        made.first->setContentsMargins(11, 3, 0, 0);
        made.second->setPlaceholder(tr("No nodes: the lock is free."));
        made.second->setFocusPolicy(Qt::NoFocus);
        made.second->setFixedHeight(made.second->heightOfOneRow());
        queues->addWidget(framed(column({made.first, made.second}, 3, 0)));
    }
    m_breach = new Banner("breach");
    m_chart = new MessageChart(m_play.history());
    connect(m_chart, &MessageChart::picked, &m_play, &Playthrough::seek);
    return framed(column({column({m_title, m_introduction}, 0, 2),
                          row({{m_task, 1}, m_hint}),
                          m_hintText,
                          m_freeChoices,
                          queues,
                          m_breach,
                          {framed(column({m_chart}, 3)), 1}}),
                  "");
}

QWidget* LearnPage::makeSide()
{
    m_steps = new RecipeView;
    m_narration = paragraph();
    m_narration->setObjectName("narration");
    m_narration->setAlignment(Qt::AlignTop);
    m_goal = new Banner("goal");
    m_searchReport = new Banner("searchReport");
    m_remedy = button(
        tr("Replay"), "remedy",
        [this] {
            m_play.replayOnRemedy();
            m_nextLesson->setFocus();
        },
        "primary");
    m_nextLesson = button(
        tr("Next lesson"), "nextLesson",
        [this] {
            m_lessons->setCurrentRow(m_lessons->currentRow() + 1);
            m_moves->focusFirstMove();
        },
        "primary");
    m_automatic = named(new QCheckBox(tr("Automatic delivery")), "automatic", tr("Automatic delivery"));
    m_automatic->setToolTip(tr("Untick it to deliver each message yourself"));
    connect(m_automatic, &QCheckBox::clicked, &m_play, &Playthrough::setDeliversByItself);
    m_moves = new MovePanel;
    connect(m_moves, &MovePanel::chosen, this, [this](const model::Move& move) {
        setPlaying(false);
        m_play.play(move);
    });
    // The moves come first, so that they stay under the pointer while the text below them changes.
    auto* turn = framed(column(
        {m_remedy, m_nextLesson, m_goal, m_searchReport, caption(tr("What happened")), m_narration, Stretch()}, 9,
        6));
    return scrolled(framed(
        column({framed(column({caption(tr("Where each client is")), m_steps}, 9, 4)),
                framed(column({row({caption(tr("Your next move")), Stretch(), m_automatic}), m_moves}, 9, 6)),
                {turn, 1}}),
        ""));
}

QLayout* LearnPage::makeTransport()
{
    const auto pausing = [this](const std::function<void()>& action) {
        return [this, action] {
            setPlaying(false);
            action();
        };
    };
    m_back = button(tr("Back"), "back", pausing([this] { m_play.back(); }));
    m_playButton = button(tr("Play"), "play", [this] {
        if (!m_player.isActive() && m_play.history().position() == m_play.history().length() &&
            !m_play.history().world().nextTraffic())
            m_play.seek(0);
        setPlaying(!m_player.isActive());
    });
    m_step = button(tr("Step"), "step", pausing([this] { m_play.step(); }));
    m_slider = named(new QSlider(Qt::Horizontal), "position", tr("Position in the line of play"));
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int position) { m_play.seek(static_cast<std::size_t>(position)); });
    auto* again = button(tr("Start over"), "startOver", pausing([this] { restart(); }));
    m_search = button({}, "findFailure", pausing([this] { m_play.toggleSearch(); }));
    return row({m_back, m_playButton, m_step, {m_slider, 1}, again, m_search});
}

void LearnPage::setPlaying(bool playing)
{
    playing ? m_player.start(700) : m_player.stop();
    m_playButton->setText(playing ? tr("Pause") : tr("Play"));
}

void LearnPage::restart()
{
    const auto recipe = static_cast<Recipe>(m_recipe->currentIndex());
    m_play.restart({recipe, static_cast<model::Flaw>(model::canHaveFlaw(recipe) ? m_flaw->currentIndex() : 0),
                    m_clients->value()});
}

void LearnPage::setNarrow(bool narrow)
{
    auto* list = m_lessons->parentWidget();
    const int limit = narrow ? fontMetrics().horizontalAdvance("00. …") + 36 : QWIDGETSIZE_MAX;
    if (list->maximumWidth() == limit)
        return;
    list->setMaximumWidth(limit);
    findChild<QSplitter*>("learnColumns")->setSizes(narrow ? QList{limit, 650} : QList{205, 1060});
    findChild<QSplitter*>("learnWork")->setSizes(narrow ? QList{360, 290} : QList{660, 370});
}

void LearnPage::refresh()
{
    const auto& history = m_play.history();
    showLesson();
    showQueues();
    showOutcome();
    m_steps->setLines(recipeListing(history.world()));
    m_moves->offer(history.world(), m_play.lesson());
    m_automatic->setChecked(m_play.deliversByItself());
    m_search->setText(m_play.isSearching() ? tr("Stop searching") : tr("Find a failure for me"));
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, static_cast<int>(history.length()));
    m_slider->setValue(static_cast<int>(history.position()));
    m_back->setEnabled(history.position() > 0);
    m_step->setEnabled(history.position() < history.length() || history.world().nextTraffic());
    m_playButton->setEnabled(history.length() > 0);
    m_chart->refresh();
}

void LearnPage::showLesson()
{
    for (int i = 0; i < m_lessons->count(); ++i) {
        const auto& lesson = m_play.lessons()[static_cast<std::size_t>(i)];
        m_lessons->item(i)->setText(
            QString("%1. %2%3").arg(i + 1).arg(lesson.title, m_play.isDone(lesson) ? "  ✓" : ""));
    }
    m_lessons->setCurrentRow(static_cast<int>(m_play.lessonIndex()));
    const auto& lesson = m_play.lesson();
    m_title->setText(m_play.isOnRemedy() ? tr("%1: your moves, replayed").arg(lesson.title) : lesson.title);
    const bool replaying = m_play.isOnRemedy();
    m_introduction->setText(replaying ? tr("The same moves again, with the remedy in place. Press Play to watch "
                                           "them from the start, or Start over to return to the challenge.")
                                      : lesson.introduction);
    m_task->setText(tr("Goal: %1").arg(lesson.task));
    m_task->setVisible(!replaying);
    m_hint->setVisible(!replaying);
    m_hintText->say(Banner::Tone::Note, m_hint->isChecked() && !replaying ? lesson.hint : QString());

    const auto& setup = m_play.history().world().setup();
    const QSignalBlocker quiet(m_clients);
    m_freeChoices->setVisible(lesson.isFreePlay);
    m_recipe->setCurrentIndex(static_cast<int>(setup.recipe));
    m_flaw->setCurrentIndex(static_cast<int>(setup.flaw));
    m_flaw->setEnabled(model::canHaveFlaw(setup.recipe));
    m_clients->setValue(setup.clients);
}

void LearnPage::showQueues()
{
    const auto& world = m_play.history().world();
    const auto& setup = world.setup();
    for (std::size_t lock = 0; lock < m_queues.size(); ++lock) {
        auto* view = m_queues[lock].second;
        view->parentWidget()->setVisible(lock < setup.paths.size());
        if (lock >= setup.paths.size())
            continue;
        QStringList facts{escapeForDisplay(setup.paths[lock]), escapeForDisplay(recipeName(setup.recipe))};
        if (setup.flaw != model::Flaw::None)
            facts << tr("flaw: %1").arg(model::flawNames().at(static_cast<int>(setup.flaw)));
        if (setup.paths.size() == 1)
            facts << tr("waiting: %1").arg(factsOf(world).at("waiting"))
                  << tr("grants: %1").arg(world.tally().grants) << tr("wake-ups: %1").arg(world.tally().wakeUps);
        m_queues[lock].first->setText(facts.join("  ·  "));
        view->setLock(viewOf(world, lock), nullptr,
                      [world](const analysis::Contender& contender) { return conditionOf(world, contender); });
    }
}

void LearnPage::showOutcome()
{
    const auto& lesson = m_play.lesson();
    const auto breach = findAnyBreach(m_play.history().world());
    m_breach->say(Banner::Tone::Danger, breach ? breach->title() + ": " + breach->text() : QString(),
                  breach && !m_play.hasReachedGoal() ? tr("Go Back to take another move, or Start over.")
                                                     : QString());
    m_narration->setText(m_play.narration());
    m_searchReport->say(Banner::Tone::Note, m_play.searchReport());
    const bool reached = m_play.hasReachedGoal();
    m_goal->say(Banner::Tone::Good, m_play.isOnRemedy() ? lesson.remedyConclusion
                                    : reached           ? tr("Goal reached. %1").arg(lesson.conclusion)
                                                        : QString());
    if (lesson.remedy)
        m_remedy->setText(lesson.remedyTitle);
    m_remedy->setVisible(reached && lesson.remedy);
    m_nextLesson->setVisible((m_play.isOnRemedy() || (reached && !lesson.remedy)) &&
                             m_play.lessonIndex() + 1 < m_play.lessons().size());
}

} // namespace lockscope::ui
