#include "lockscope/model/lesson_run.h"

#include <algorithm>
#include <tuple>

namespace lockscope::model {
namespace {

// With more, a search of one of the library's recipes would take minutes.
constexpr int maxLibraryClientsOfCheck = 3;

} // namespace

bool hasPart(const Lesson& lesson, LessonPart part)
{
    if (part == LessonPart::Break)
        return lesson.breaking.has_value();
    if (part == LessonPart::Idea)
        return !lesson.isFreePlay();
    return lesson.mending || lesson.isFreePlay();
}

LessonRun::LessonRun(Lesson lesson, LessonPart part, const std::optional<QString>& savedScript)
    : m_lesson(std::move(lesson)), m_part(part), m_script(m_lesson.recipe), m_choices{.clients = m_lesson.clients}
{
    if (part == LessonPart::Idea)
        m_script = m_lesson.idea.recipe;
    else if (part == LessonPart::Mend && savedScript)
        m_script = *savedScript;
}

std::optional<LessonPart> LessonRun::nextPart() const
{
    for (const auto part : {LessonPart::Break, LessonPart::Mend})
        if (part > m_part && hasPart(m_lesson, part))
            return part;
    return {};
}

const Lesson::Exercise* LessonRun::exercise() const
{
    if (m_part == LessonPart::Break)
        return &*m_lesson.breaking;
    return m_part == LessonPart::Mend && m_lesson.mending ? &*m_lesson.mending : nullptr;
}

void LessonRun::setScript(const QString& text)
{
    m_script = text;
    m_usesLibrary = m_hasPassed = false;
}

void LessonRun::choose(const Setup& choices, bool usesLibrary)
{
    m_choices = choices;
    m_choices.script = nullptr;
    if (!canHaveFlaw(choices.recipe))
        m_choices.flaw = Flaw::None;
    m_usesLibrary = usesLibrary;
}

void LessonRun::startOver()
{
    m_history.reset();
    m_sceneEnds.clear();
    m_wasShown = false;
    if (m_usesLibrary) {
        m_history.emplace(m_choices);
    } else if (m_script.trimmed().isEmpty()) {
        return;
    } else if (m_part == LessonPart::Idea) {
        std::tie(m_history, m_sceneEnds) = m_lesson.demonstration();
        m_history->seek(0);
    } else {
        m_history.emplace(Setup{script::Script::fromText(m_lesson.id, m_script), m_choices.clients});
    }
}

void LessonRun::adopt(History schedule)
{
    const auto& setup = schedule.world().setup();
    if (setup.script)
        setScript(setup.script->text);
    choose(setup, !setup.script);
    m_history = std::move(schedule);
}

std::vector<Move::Kind> LessonRun::otherMoves() const
{
    auto kinds = m_lesson.moves;
    if (m_usesLibrary)
        kinds.push_back(Move::Kind::Expire);
    return kinds;
}

bool LessonRun::offers(const Move& move) const
{
    const auto& world = m_history->world();
    return world.allows(move) &&
           (move.kind != Move::Kind::Acquire || m_lesson.offersReentry || !world.actor(move.client).isInside());
}

void LessonRun::play(const Move& move)
{
    // Whoever goes back to the very start does it all alone.
    if (m_history->position() == 0)
        m_wasShown = false;
    m_history->play(move);
}

std::optional<Breach> LessonRun::breach() const
{
    Demands demands;
    if (m_part != LessonPart::Idea) {
        const auto searched = search({});
        demands = searched.second.with(searched.first).demands;
        demands.safeWrites = true;
    }
    const auto breaches = findBreaches(m_history->world(), demands);
    return breaches.empty() ? std::nullopt : std::optional(breaches.front());
}

std::optional<std::size_t> LessonRun::goalPosition() const
{
    if (m_part != LessonPart::Break || !m_history)
        return {};
    return m_lesson.breaking->firstReachedIn(*m_history);
}

std::optional<History> LessonRun::ownBreak() const
{
    const auto position = goalPosition();
    if (!position || m_wasShown)
        return {};
    auto moves = *m_history;
    moves.seek(*position);
    return moves;
}

void LessonRun::showSolution()
{
    m_wasShown = true;
    m_history = m_lesson.breaking->solvedIn(m_history->world().setup());
}

bool LessonRun::replay(const History& earlierBreak)
{
    m_history = earlierBreak.replayedOn(m_history->world().setup());
    return m_lesson.breaking->firstReachedIn(*m_history).has_value();
}

std::pair<Setup, Bounds> LessonRun::search(const std::vector<FaultKind>& faults) const
{
    auto setup = m_history->world().setup();
    auto bounds = m_lesson.mending ? m_lesson.mending->bounds : Bounds{.kinds = faults};
    bounds.maxStates = maxStatesOfCheck;
    // The history may be a counterexample, with its own numbers and clients.
    setup.firstSequence = 0;
    setup.clients = m_choices.clients;
    if (m_lesson.mending)
        setup.clients = m_lesson.mending->clients;
    else if (m_usesLibrary)
        setup.clients = std::min(setup.clients, maxLibraryClientsOfCheck);
    return {setup, bounds};
}

void LessonRun::conclude(const Exploration& result)
{
    m_hasPassed = result.exhausted && m_part == LessonPart::Mend;
    if (!result.breach)
        return;
    m_wasShown = true;
    auto setup = result.setup;
    setup.clients = std::max(setup.clients, m_choices.clients);
    m_history = History(setup, result.counterexample);
}

QString LessonRun::conclusion() const
{
    if (const auto position = goalPosition(); position && !m_wasShown)
        return m_lesson.breaking->conclusionIn(m_history->worldAt(*position));
    return isMended() ? m_lesson.mending->conclusion : QString();
}

} // namespace lockscope::model
