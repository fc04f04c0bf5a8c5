#include "ui/learn/playthrough.h"

#include "lockscope/model/narrator.h"
#include "lockscope/model/schedule_file.h"
#include "ui/state/background.h"

#include <QSettings>

#include <algorithm>
#include <functional>

namespace lockscope::ui {

namespace {

constexpr auto doneKey = "learn/done";

} // namespace

Playthrough::Playthrough() : m_done(QSettings().value(doneKey).toStringList())
{
    connect(&m_searchPoll, &QTimer::timeout, this, [this] {
        m_searchReport = tr("Searching: %L1 states so far…").arg(m_searched->load());
        Q_EMIT changed();
    });
    const auto next = std::ranges::find_if(m_lessons, [this](const auto& lesson) { return !isDone(lesson); });
    open(next == m_lessons.end() ? 0 : static_cast<std::size_t>(next - m_lessons.begin()));
}

Playthrough::~Playthrough()
{
    m_search.request_stop();
}

void Playthrough::open(std::size_t index)
{
    m_lesson = index;
    m_automatic = !lesson().manualTraffic;
    restart(lesson().setup);
}

void Playthrough::restart(const model::Setup& setup)
{
    model::History fresh(lesson().isFreePlay ? setup : lesson().setup);
    m_onRemedy = false;
    adopt(std::move(fresh));
}

void Playthrough::openSchedule(const QString& file)
{
    auto loaded = model::loadSchedule(file);
    open(static_cast<std::size_t>(std::ranges::find(m_lessons, true, &model::Lesson::isFreePlay) -
                                  m_lessons.begin()));
    adopt(std::move(loaded));
}

void Playthrough::adopt(model::History history)
{
    m_history = std::move(history);
    m_goalAt.reset();
    m_jumped = true;
    checkGoal();
    endSearch({});
}

void Playthrough::checkGoal()
{
    for (std::size_t position = 1; !m_goalAt && !m_onRemedy && position <= m_history.length(); ++position)
        if (lesson().isReachedIn(m_history.worldAt(position)))
            m_goalAt = position;
    if (m_goalAt && !isDone(lesson()))
        QSettings().setValue(doneKey, m_done << lesson().id);
}

void Playthrough::setDeliversByItself(bool automatic)
{
    m_automatic = automatic;
    Q_EMIT changed();
}

void Playthrough::play(const model::Move& move)
{
    m_jumped = m_automatic;
    m_automatic ? m_history.playAndSettle(move) : m_history.play(move);
    m_goalAt.reset();
    if (!isSearching())
        m_searchReport.clear();
    checkGoal();
    Q_EMIT changed();
}

bool Playthrough::step()
{
    const bool moved = m_history.step();
    m_jumped = false;
    checkGoal();
    Q_EMIT changed();
    return moved;
}

void Playthrough::back()
{
    auto position = std::max<std::size_t>(m_history.position(), 1) - 1;
    while (m_automatic && position > 0 && m_history.moveAt(position).isTraffic())
        --position;
    seek(position);
}

void Playthrough::seek(std::size_t position)
{
    m_history.seek(position);
    m_jumped = false;
    Q_EMIT changed();
}

QString Playthrough::narration() const
{
    const auto at = m_history.position();
    if (at == 0)
        return tr("Nothing yet. Choose a move.");
    return m_jumped ? narrateTurn(m_history)
                    : narrate(m_history.worldAt(at - 1), m_history.moveAt(at - 1), m_history.world());
}

void Playthrough::replayOnRemedy()
{
    m_onRemedy = true;
    adopt(m_history.replayedOn(*lesson().remedy, lesson().remedyOrdersLocks));
}

void Playthrough::toggleSearch()
{
    if (isSearching())
        return endSearch(tr("The search was stopped."));
    auto setup = m_history.world().setup();
    // An old schedule may be open, but a verdict must be about today's recipe.
    setup.scheduleVersion = model::scheduleFormatVersion;
    const int offered = std::exchange(setup.clients, std::min(setup.clients, 3));
    model::Bounds bounds{.maxStates = 1'500'000};
    // A challenge is best answered with the very failure that it asks for.
    if (!m_onRemedy && lesson().goal.contains("clashes"))
        bounds.only = model::Property::Exclusion;
    m_search = {};
    m_searched = std::make_shared<std::atomic<std::size_t>>();
    const auto stop = m_search.get_token();
    const auto conclude = [=, this](const model::Exploration& result) mutable {
        if (stop.stop_requested())
            return;
        if (!result.breach)
            return endSearch(
                (result.exhausted ? tr("No failure in any schedule of %1 clients with one fault: %L2 states.")
                                  : tr("No failure in the first %L2 states, with %1 clients and one fault."))
                    .arg(setup.clients)
                    .arg(result.states) +
                ' ' +
                tr("The search never freezes a client or lets one acquire a lock twice. Try those yourself."));
        setup.clients = offered;
        model::History line(setup);
        for (const auto& move : result.counterexample)
            line.play(move);
        adopt(std::move(line));
        endSearch(tr("Found after %L1 states. Press Play to see how it came about.").arg(result.states));
    };
    inBackground(
        this,
        [=, searched = m_searched] {
            return explore(setup, bounds, stop, [&](std::size_t states) { *searched = states; });
        },
        std::function<void(const model::Exploration&)>(conclude),
        [this](const QString& failure) { endSearch(failure); });
    m_searchPoll.start(100);
    m_searchReport = tr("Searching…");
    Q_EMIT changed();
}

void Playthrough::endSearch(const QString& report)
{
    std::exchange(m_search, std::stop_source(std::nostopstate)).request_stop();
    m_searchPoll.stop();
    m_searchReport = report;
    Q_EMIT changed();
}

} // namespace lockscope::ui
