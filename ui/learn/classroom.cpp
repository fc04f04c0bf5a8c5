#include "ui/learn/classroom.h"

#include "ui/state/progress.h"

#include <QFileInfo>

namespace lockscope::ui {

using model::Move;
using ReportKind = Classroom::Report::Kind;

namespace {

constexpr auto noLimit = std::numeric_limits<std::size_t>::max();
// About a gigabyte.
constexpr std::size_t maxStates = 1'500'000;

} // namespace

Classroom::Classroom()
{
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, &Classroom::moved);
    connect(&m_motion, &QVariantAnimation::finished, this, [this] {
        m_travelling.reset();
        attempt([this] { m_history->step(); }) ? goOn() : Q_EMIT changed();
    });
    connect(&m_search, &SearchJob::progressed, this, &Classroom::changed);
    for (const auto& file : progress::lessonFiles()) {
        try {
            m_lessons.push_back(model::loadLesson(file));
        } catch (const FileError&) {
            // It may be on a drive that is away. Its progress is kept for when it is opened again.
        }
    }
    const auto next = std::ranges::find_if(m_lessons, [](const auto& one) { return !progress::isDone(one.id); });
    open(next == m_lessons.end() ? 0 : static_cast<std::size_t>(next - m_lessons.begin()));
}

bool Classroom::hasPart(Part part) const
{
    if (part == Part::Break)
        return lesson().breaking.has_value();
    return part == Part::Idea ? !lesson().isFreePlay() : lesson().mending || lesson().isFreePlay();
}

void Classroom::open(std::size_t index)
{
    m_lesson = index;
    m_clients = lesson().clients;
    enter(lesson().isFreePlay() ? Part::Mend : Part::Idea);
}

void Classroom::openLessonFile(const QString& file)
{
    auto loaded = model::loadLesson(file);
    auto place = std::ranges::find(m_lessons, loaded.id, &model::Lesson::id);
    place = place == m_lessons.end() ? m_lessons.emplace(place) : place;
    *place = std::move(loaded);
    m_breaks.erase(place->id);
    auto files = progress::lessonFiles();
    files.removeIf([&](const QString& other) {
        return QFileInfo(other).completeBaseName() == QFileInfo(file).completeBaseName();
    });
    progress::setLessonFiles(files << QFileInfo(file).absoluteFilePath());
    open(static_cast<std::size_t>(place - m_lessons.begin()));
}

void Classroom::openFreePlay()
{
    open(
        static_cast<std::size_t>(std::ranges::find_if(m_lessons, &model::Lesson::isFreePlay) - m_lessons.begin()));
}

QString Classroom::titleOf(std::size_t index) const
{
    const auto& listed = m_lessons[index];
    return QString("%1. %2%3")
        .arg(QString::number(index + 1), listed.title, progress::isDone(listed.id) ? "  ✓" : "");
}

// The student's own script of free play stays saved until this one is edited.
void Classroom::openSchedule(model::ScriptHistory schedule)
{
    openFreePlay();
    m_text = schedule.world().setup().script->text;
    m_clients = schedule.world().setup().clients;
    m_history = std::move(schedule);
    m_report = {};
    Q_EMIT changed();
}

void Classroom::loadScript(const QString& nameOrFile)
{
    const auto text = script::scriptText(nameOrFile);
    if (m_part != Part::Mend)
        enter(Part::Mend);
    setText(text);
}

void Classroom::enter(Part part)
{
    m_part = part;
    m_hasPassed = false;
    m_isAutomatic = part != Part::Break || !lesson().breaking->manualDelivery;
    m_text = part == Part::Idea    ? lesson().idea.recipe
             : part == Part::Break ? lesson().recipe
                                   : progress::scriptOf(lesson().id).value_or(lesson().recipe);
    startOver();
}

void Classroom::setText(const QString& text)
{
    if (m_part != Part::Mend || text == m_text)
        return;
    progress::keepScript(lesson().id, m_text, text);
    m_text = text;
    m_hasPassed = false;
    startOver();
}

std::optional<QString> Classroom::otherScript() const
{
    const auto others = progress::otherScriptsOf(lesson().id, m_text);
    if (m_part != Part::Mend || others.isEmpty())
        return {};
    // The oldest comes first, so that showing one after the other visits them all.
    return others.last();
}

void Classroom::showOtherScript()
{
    if (const auto other = otherScript())
        progress::keepScript(lesson().id, *other, *other);
    enter(Part::Mend);
}

void Classroom::discardOtherScript()
{
    if (const auto other = otherScript())
        progress::keepScript(lesson().id, *other, m_text);
    Q_EMIT changed();
}

void Classroom::setClients(int clients)
{
    m_clients = clients;
    startOver();
}

void Classroom::resetProgress()
{
    progress::reset();
    m_breaks.clear();
    open(0);
}

bool Classroom::attempt(const std::function<void()>& action)
{
    try {
        action();
        checkGoal();
        return true;
    } catch (const script::ScriptError& error) {
        m_report = {ReportKind::ScriptError,
                    error.line > 0 ? tr("Line %1: %2").arg(error.line).arg(error.cause) : error.cause, error.line};
        return false;
    }
}

void Classroom::startOver()
{
    pause();
    m_search.stop();
    m_history.reset();
    m_ideaEnds.clear();
    m_wasShown = false;
    m_report = {};
    attempt([this] {
        if (m_text.trimmed().isEmpty())
            return;
        if (m_part != Part::Idea)
            return void(
                m_history.emplace(model::ScriptSetup{script::Script::fromText(lesson().id, m_text), m_clients}));
        auto demonstration = lesson().demonstration();
        m_history = std::move(demonstration.first);
        m_ideaEnds = std::move(demonstration.second);
        m_history->seek(0);
    });
    Q_EMIT changed();
}

void Classroom::checkGoal()
{
    m_goalAt.reset();
    if (m_part != Part::Break || !m_history)
        return;
    for (std::size_t position = 1; !m_goalAt && position <= m_history->length(); ++position)
        if (lesson().breaking->isReachedIn(m_history->worldAt(position)))
            m_goalAt = position;
    if (!hasReachedGoal() || m_wasShown)
        return;
    m_breaks.insert_or_assign(lesson().id, *m_history).first->second.seek(*m_goalAt);
    progress::markBroken(lesson().id);
    updateCheckMark();
}

void Classroom::updateCheckMark()
{
    const auto& id = lesson().id;
    if ((!lesson().breaking || progress::isBroken(id)) && (!lesson().mending || progress::isMended(id)))
        progress::markDone(id);
}

QString Classroom::conclusion() const
{
    if (m_part == Part::Break && hasReachedGoal() && !m_wasShown)
        return lesson().breaking->conclusionIn(m_history->worldAt(*m_goalAt));
    return m_hasPassed && lesson().mending ? lesson().mending->conclusion : QString();
}

std::size_t Classroom::ideaStep() const
{
    const auto position = m_history ? m_history->position() + isPlaying() : 0;
    return position == 0
               ? 0
               : static_cast<std::size_t>(std::ranges::lower_bound(m_ideaEnds, position) - m_ideaEnds.begin()) + 1;
}

Classroom::Report Classroom::report() const
{
    return isChecking() ? Report{ReportKind::Note, m_search.progressText()} : m_report;
}

model::CheckBounds Classroom::bounds() const
{
    auto bounds = lesson().mending ? lesson().mending->bounds : m_freeBounds;
    if (!lesson().mending)
        bounds.clients = m_clients;
    bounds.maxStates = maxStates;
    return m_history ? bounds.with(*m_history->world().setup().script) : bounds;
}

model::Demands Classroom::demands() const
{
    auto demands = bounds().demands;
    demands.safeWrites = true;
    return m_part == Part::Idea ? model::Demands() : demands;
}

void Classroom::pause()
{
    m_motion.stop();
    m_travelling.reset();
}

void Classroom::playUpTo(std::size_t position)
{
    pause();
    m_playLimit = position;
    goOn();
}

void Classroom::goOn()
{
    while (m_history && m_history->position() < m_playLimit) {
        m_travelling = m_history->nextMove();
        if (!m_travelling)
            break;
        if (m_messageTime > 0) {
            m_motion.setDuration(m_travelling->kind == Move::Kind::Tick ? std::min(1000, 2 * m_messageTime)
                                                                        : m_messageTime);
            m_motion.start();
            break;
        }
        m_travelling.reset();
        if (!attempt([this] { m_history->step(); }))
            break;
    }
    Q_EMIT changed();
}

void Classroom::setDeliversByItself(bool automatic)
{
    m_isAutomatic = automatic;
    playUpTo(automatic && m_history && m_history->position() == m_history->length() ? noLimit : 0);
}

void Classroom::play(const Move& move)
{
    const bool wasDelivering = isPlaying() && m_isAutomatic && m_history->position() == m_history->length();
    pause();
    m_wasShown &= m_history->position() > 0;
    if (m_report.kind != ReportKind::Passed)
        m_report = {};
    const bool worked = attempt([&] {
        // A quick click must not overtake messages that are only being shown slowly.
        while (wasDelivering && m_history->world().nextMessage() && m_history->step()) {
        }
        m_history->play(move);
    });
    // A client that resumes gets a turn before it hears any news.
    playUpTo(worked && m_isAutomatic && move.kind != Move::Kind::Resume ? noLimit : 0);
}

void Classroom::nextIdeaStep()
{
    const auto begun = ideaStep();
    if (begun > 0)
        m_history->seek(m_ideaEnds[begun - 1]);
    if (begun < m_ideaEnds.size())
        playUpTo(m_ideaEnds[begun]);
}

void Classroom::togglePlaying()
{
    if (!isPlaying() && !m_history->nextMove())
        m_history->seek(0);
    playUpTo(isPlaying() ? 0 : m_history->position() < m_history->length() ? m_history->length() : noLimit);
}

void Classroom::step()
{
    playUpTo(m_history->position() + 1);
}

void Classroom::back()
{
    seek(m_history->positionBefore(m_isAutomatic));
}

void Classroom::seek(std::size_t position)
{
    pause();
    if (m_history)
        m_history->seek(position);
    Q_EMIT changed();
}

void Classroom::replayBreak()
{
    pause();
    if (attempt([this] { m_history = m_breaks.at(lesson().id).replayedOn(m_history->world().setup()); })) {
        bool isBroken = false;
        for (std::size_t position = 1; position <= m_history->length(); ++position)
            isBroken |= lesson().breaking->isReachedIn(m_history->worldAt(position));
        m_report = {isBroken ? ReportKind::Failed : ReportKind::Note,
                    isBroken
                        ? tr("Your moves still break this script.")
                        : tr("Your moves no longer break this script. The Steps tab lists what happens instead.")};
        m_history->seek(0);
    }
    playUpTo(m_history->length());
}

void Classroom::showSolution()
{
    pause();
    m_wasShown = true;
    m_report = {};
    attempt([this] { m_history = lesson().breaking->solvedIn(m_history->world().setup()); });
    m_history->seek(0);
    playUpTo(m_history->length());
}

void Classroom::toggleCheck()
{
    if (m_part == Part::Break && m_history && !lesson().breaking->solution.empty())
        return showSolution();
    if (isChecking()) {
        m_search.stop();
        m_report = {ReportKind::Note, tr("The search was stopped.")};
    } else if (m_history) {
        pause();
        const auto chosen = bounds();
        m_search.start(
            [script = m_history->world().setup().script, chosen](const auto& stop, const auto& onProgress) {
                return check(script, chosen, stop, onProgress);
            },
            [this, chosen](const model::Exploration& result) { concludeCheck(result, chosen); },
            [this](const std::exception_ptr& error) {
                attempt([&] { std::rethrow_exception(error); });
                Q_EMIT changed();
            });
    } else if (m_report.kind != ReportKind::ScriptError) {
        attempt([this] { script::Script::fromText(lesson().id, m_text); });
    }
    // The empty macro makes this line look indented.
    Q_EMIT changed(); // NOLINT(readability-misleading-indentation)
}

void Classroom::concludeCheck(const model::Exploration& result, const model::CheckBounds& bounds)
{
    if (result.breach) {
        m_wasShown = true;
        m_report = {
            ReportKind::Failed,
            tr("%1: %2 This is the shortest way there.").arg(result.breach->title(), result.breach->text())};
        attempt([&] {
            m_history.emplace(
                model::ScriptSetup{m_history->world().setup().script, std::max(m_clients, bounds.clients)});
            for (const auto& move : result.counterexample)
                m_history->play(move);
        });
        m_history->seek(0);
        return playUpTo(m_history->length());
    }
    m_report =
        result.exhausted
            ? Report{ReportKind::Passed, bounds.proofText(result.states)}
            : Report{ReportKind::Note, tr("The search stopped unfinished after %L1 states, so nothing is proved. "
                                          "It has found no failure so far.")
                                           .arg(result.states)};
    m_hasPassed = result.exhausted && m_part == Part::Mend;
    if (m_hasPassed && lesson().mending) {
        progress::markMended(lesson().id);
        updateCheckMark();
    }
    Q_EMIT changed();
}

} // namespace lockscope::ui
