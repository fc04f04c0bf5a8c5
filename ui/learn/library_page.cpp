#include "ui/learn/library_page.h"

#include "lockscope/base/text.h"
#include "lockscope/model/narrator.h"
#include "ui/learn/message_chart.h"
#include "ui/learn/move_panel.h"
#include "ui/learn/recipe_view.h"
#include "ui/learn/transport.h"
#include "ui/look/parts.h"
#include "ui/views/queue_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>
#include <QSpinBox>

namespace lockscope::ui {

using model::Move;
using Kind = Move::Kind;

LibraryPage::LibraryPage()
    : m_recipe(named(new QComboBox, "libraryRecipe", tr("Recipe"))),
      m_flaw(named(new QComboBox, "libraryFlaw", tr("Flaw"))),
      m_clients(named(new QSpinBox, "libraryClients", tr("Clients"))), m_facts(caption({})),
      m_queue(new QueueView), m_breach(new Banner("breach")), m_chart(new MessageChart(m_history)),
      m_steps(new RecipeView), m_moves(new MovePanel), m_narration(paragraph()),
      m_report(new Banner("searchReport")),
      m_automatic(named(new QCheckBox(tr("Automatic")), "automatic", tr("Automatic delivery"))),
      m_find(button({}, "findFailure", [this] { toggleSearch(); })), m_transport(new Transport)
{
    m_facts->setContentsMargins(11, 3, 0, 0);
    m_queue->setPlaceholder(tr("No nodes: the lock is free."));
    m_queue->setFocusPolicy(Qt::NoFocus);
    m_queue->setFixedHeight(m_queue->heightOfOneRow());
    m_narration->setObjectName("narration");
    m_automatic->setChecked(true);
    m_automatic->setToolTip(tr("Untick it to move each message yourself"));
    m_transport->addAtEnd(m_automatic);
    auto* stage = framed(
        column({framed(column({m_facts, m_queue}, 3, 0)), m_breach, {framed(column({m_chart}, 3)), 1}}), "");
    auto* side = scrolled(
        framed(column({framed(column({caption(tr("Where each client is")), m_steps}, 9, 4)),
                       m_moves,
                       m_find,
                       m_report,
                       {framed(column({caption(tr("What happened")), m_narration, Stretch()}, 9, 6)), 1}}),
               ""));
    setLayout(column(
        {makeChoices(), {split(Qt::Horizontal, "learnWork", {stage, side}, {600, 430}, -1), 1}, m_transport}, 0,
        5));

    connect(m_chart, &MessageChart::picked, this, &LibraryPage::seek);
    connect(m_automatic, &QCheckBox::toggled, this, &LibraryPage::refresh);
    connect(&m_search, &SearchJob::progressed, this, &LibraryPage::refresh);
    connect(m_moves, &MovePanel::chosen, this, [this](const Move& move) {
        m_hasJumped = m_automatic->isChecked();
        m_hasJumped ? m_history.playAndSettle(move) : m_history.play(move);
        m_searchReport.clear();
        setPlaying(false);
    });
    connectTransport();
    refresh();
}

QWidget& LibraryPage::diagram() const
{
    return *m_chart;
}

QLayout* LibraryPage::makeChoices()
{
    for (const auto recipe : allRecipes)
        m_recipe->addItem(escapeForDisplay(recipeName(recipe)));
    m_flaw->addItems(model::flawNames());
    m_clients->setRange(1, model::Setup::maxClients);
    connect(m_recipe, &QComboBox::activated, this, &LibraryPage::restart);
    connect(m_flaw, &QComboBox::activated, this, &LibraryPage::restart);
    connect(m_clients, &QSpinBox::valueChanged, this, &LibraryPage::restart);
    return row({label(tr("Recipe")), m_recipe, label(tr("Flaw")), m_flaw, label(tr("Clients")), m_clients,
                Stretch(), button(tr("Written recipes"), "showScripts", [this] { Q_EMIT scriptsWanted(); })},
               0, 5);
}

void LibraryPage::connectTransport()
{
    const auto step = [this] {
        m_hasJumped = false;
        return m_history.step();
    };
    connect(&m_player, &QTimer::timeout, this, [this, step] { setPlaying(step()); });
    connect(m_transport, &Transport::stepWanted, this, [this, step] {
        step();
        setPlaying(false);
    });
    connect(m_transport, &Transport::playToggled, this, [this] {
        if (!m_player.isActive() && !m_history.nextMove())
            m_history.seek(0);
        setPlaying(!m_player.isActive());
    });
    connect(m_transport, &Transport::backWanted, this,
            [this] { seek(m_history.positionBefore(m_automatic->isChecked())); });
    connect(m_transport, &Transport::positionChosen, this, &LibraryPage::seek);
    connect(m_transport, &Transport::startOverWanted, this, &LibraryPage::restart);
}

void LibraryPage::adopt(model::History history, const QString& remark)
{
    m_search.stop();
    m_searchReport = remark;
    m_history = std::move(history);
    m_hasJumped = true;
    setPlaying(false);
}

void LibraryPage::restart()
{
    const auto recipe = static_cast<Recipe>(m_recipe->currentIndex());
    adopt(
        model::History({recipe, static_cast<model::Flaw>(model::canHaveFlaw(recipe) ? m_flaw->currentIndex() : 0),
                        m_clients->value()}));
}

void LibraryPage::seek(std::size_t position)
{
    m_history.seek(position);
    m_hasJumped = false;
    setPlaying(false);
}

void LibraryPage::setPlaying(bool playing)
{
    playing ? m_player.start(700) : m_player.stop();
    refresh();
}

void LibraryPage::refresh()
{
    const auto& world = m_history.world();
    const auto& setup = world.setup();
    const QSignalBlocker quiet(m_clients);
    m_recipe->setCurrentIndex(static_cast<int>(setup.recipe));
    m_flaw->setCurrentIndex(static_cast<int>(setup.flaw));
    m_flaw->setEnabled(model::canHaveFlaw(setup.recipe));
    m_clients->setValue(setup.clients);

    int waiting = 0;
    for (std::size_t client = 0; client < world.size(); ++client)
        waiting += world.actor(client).waiting() != nullptr;
    m_facts->setText(QStringList{escapeForDisplay(setup.paths.front()), tr("waiting: %1").arg(waiting),
                                 tr("grants: %1").arg(world.tally().grants),
                                 tr("wake-ups: %1").arg(world.tally().wakeUps)}
                         .join("  ·  "));
    m_queue->setLock(viewOf(world, 0), nullptr,
                     [world](const analysis::Contender& contender) { return conditionOf(world, contender); });
    const auto breach = findAnyBreach(world);
    m_breach->say(Banner::Tone::Danger, breach ? breach->title() + ": " + breach->text() : QString());
    m_steps->setLines(recipeListing(world));
    m_moves->offer(
        {setup.clients,
         hasReaders(setup.recipe),
         !m_automatic->isChecked(),
         {Kind::Write, Kind::Cancel, Kind::Drop, Kind::Crash, Kind::Freeze, Kind::Resume, Kind::Expire,
          Kind::Remove}},
        [&](const Move& move) { return world.allows(move); },
        [&](const Move& move) { return world.allows(move) ? moveTitle(world, move) : QString(); });
    const auto at = m_history.position();
    m_narration->setText(at == 0       ? tr("Nothing yet. Choose a move.")
                         : m_hasJumped ? narrateTurn(m_history)
                                       : narrate(m_history.worldAt(at - 1), m_history.moveAt(at - 1), world));
    m_find->setText(m_search.isRunning() ? tr("Stop searching") : tr("Find a failure for me"));
    m_report->say(Banner::Tone::Note, m_search.isRunning() ? m_search.progressText() : m_searchReport);
    m_transport->setState({at, m_history.length(), m_history.nextMove().has_value(), m_player.isActive()});
    m_chart->refresh();
}

void LibraryPage::toggleSearch()
{
    if (m_search.isRunning()) {
        m_search.stop();
        m_searchReport = tr("The search was stopped.");
        return refresh();
    }
    const auto setup = m_history.world().setup();
    auto searched = setup;
    searched.clients = std::min(setup.clients, 3);
    m_search.start(
        [searched](const auto& stop, const auto& onProgress) {
            return explore(searched, {.maxStates = 1'500'000}, stop, onProgress);
        },
        [=, this](const model::Exploration& result) { concludeSearch(result, setup, searched.clients); },
        [](const std::exception_ptr& error) { std::rethrow_exception(error); });
    setPlaying(false);
}

void LibraryPage::concludeSearch(const model::Exploration& result, model::Setup setup, int searchedClients)
{
    if (result.breach) {
        model::History line(std::move(setup));
        for (const auto& move : result.counterexample)
            line.play(move);
        adopt(std::move(line));
        m_searchReport = tr("Found after %L1 states. Press Play to see how it came about.").arg(result.states);
    } else {
        m_searchReport =
            (result.exhausted ? tr("No failure in any schedule of %1 clients with one fault: %L2 states.")
                              : tr("No failure in the first %L2 states, with %1 clients and one fault."))
                .arg(searchedClients)
                .arg(result.states) +
            ' ' + tr("The search never freezes a client or lets one acquire a lock twice. Try those yourself.");
    }
    refresh();
}

} // namespace lockscope::ui
