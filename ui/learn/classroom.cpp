#include "ui/learn/classroom.h"

#include "ui/state/progress.h"

#include <QFileInfo>

namespace lockscope::ui {

using model::LessonPart;
using model::Move;
using ReportKind = Classroom::Report::Kind;

namespace {

constexpr auto noLimit = std::numeric_limits<std::size_t>::max();

} // namespace

Classroom::Classroom()
{
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, &Classroom::moved);
    connect(&m_motion, &QVariantAnimation::finished, this, [this] {
        m_travelling.reset();
        if (!attempt([this] { m_run.history()->step(); }))
            m_playLimit = 0;
        goOn();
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

void Classroom::open(std::size_t index)
{
    m_lesson = index;
    enter(lesson().isFreePlay() ? LessonPart::Mend : LessonPart::Idea);
}

void Classroom::openLessonFile(const QString& file)
{
    auto loaded = model::loadLesson(file);
    auto place = std::ranges::find(m_lessons, loaded.id, &model::Lesson::id);
    if (place == m_lessons.end())
        place = m_lessons.emplace(place);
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

void Classroom::openSchedule(model::Schedule schedule)
{
    openFreePlay();
    m_run.adopt(std::move(schedule.history));
    m_report = {};
    if (schedule.isAdapted)
        m_report = {ReportKind::Note,
                    tr("This schedule is from an earlier release. Its messages were adapted to today's recipe.")};
    Q_EMIT changed();
}

void Classroom::loadScript(const QString& nameOrFile)
{
    const auto text = script::scriptText(nameOrFile);
    if (!hasPart(lesson(), LessonPart::Mend))
        openFreePlay();
    else if (!m_run.isEditable())
        enter(LessonPart::Mend);
    setText(text);
}

void Classroom::enter(LessonPart part)
{
    m_run = {lesson(), part, progress::scriptOf(lesson().id)};
    m_isAutomatic = part != LessonPart::Break || !lesson().breaking->manualDelivery;
    startOver();
}

void Classroom::setText(const QString& text)
{
    if (!m_run.isEditable() || text == m_run.script())
        return;
    progress::keepScript(lesson().id, m_run.script(), text);
    m_run.setScript(text);
    startOver();
}

std::optional<QString> Classroom::otherScript() const
{
    const auto others = progress::otherScriptsOf(lesson().id, m_run.script());
    if (!m_run.isEditable() || others.isEmpty())
        return {};
    // The oldest comes first, so that showing one after the other visits them all.
    return others.last();
}

void Classroom::showOtherScript()
{
    if (const auto other = otherScript()) {
        progress::keepScript(lesson().id, *other, *other);
        m_run.setScript(*other);
    }
    startOver();
}

void Classroom::discardOtherScript()
{
    if (const auto other = otherScript())
        progress::keepScript(lesson().id, *other, m_run.script());
    Q_EMIT changed();
}

void Classroom::choose(const model::Setup& choices, bool usesLibrary)
{
    m_run.choose(choices, usesLibrary);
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
        saveCheckMarks();
        return true;
    } catch (const script::ScriptError& error) {
        m_report = {ReportKind::ScriptError,
                    error.line > 0 ? tr("Line %1: %2").arg(error.line).arg(error.cause) : error.cause, error.line};
        return false;
    }
}

void Classroom::saveCheckMarks()
{
    const auto& id = lesson().id;
    if (auto moves = m_run.ownBreak()) {
        m_breaks.insert_or_assign(id, std::move(*moves));
        progress::markBroken(id);
    } else if (m_run.isMended()) {
        progress::markMended(id);
    } else {
        return;
    }
    if (lesson().isDoneWhen(progress::isBroken(id), progress::isMended(id)))
        progress::markDone(id);
}

void Classroom::startOver()
{
    pause();
    m_search.cancel();
    m_report = {};
    attempt([this] { m_run.startOver(); });
    Q_EMIT changed();
}

std::size_t Classroom::scenesBegun() const
{
    const auto position = history() ? history()->position() + isPlaying() : 0;
    const auto& ends = m_run.sceneEnds();
    const auto ended = static_cast<std::size_t>(std::ranges::lower_bound(ends, position) - ends.begin());
    return position == 0 ? 0 : std::min(ended + 1, ends.size());
}

Classroom::Report Classroom::report() const
{
    return isChecking() ? Report{ReportKind::Note, m_search.progressText()} : m_report;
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

void Classroom::playFromTheStart()
{
    m_run.history()->seek(0);
    playUpTo(history()->length());
}

void Classroom::goOn()
{
    while (history() && history()->position() < m_playLimit) {
        m_travelling = history()->nextMove();
        if (!m_travelling)
            break;
        if (m_messageTime > 0) {
            m_motion.setDuration(m_travelling->kind == Move::Kind::Tick ? std::min(1000, 2 * m_messageTime)
                                                                        : m_messageTime);
            m_motion.start();
            break;
        }
        m_travelling.reset();
        if (!attempt([this] { m_run.history()->step(); }))
            break;
    }
    Q_EMIT changed();
}

void Classroom::setDeliversByItself(bool automatic)
{
    m_isAutomatic = automatic;
    playUpTo(automatic && history() && history()->position() == history()->length() ? noLimit : 0);
}

void Classroom::play(const Move& move)
{
    const bool wasDelivering = isPlaying() && m_isAutomatic && history()->position() == history()->length();
    pause();
    if (m_report.kind != ReportKind::Passed)
        m_report = {};
    const bool worked = attempt([&] {
        // A quick click must not overtake messages that are only being shown slowly.
        while (wasDelivering && history()->world().nextMessage() && m_run.history()->step()) {
        }
        m_run.play(move);
    });
    // A client that resumes gets a turn before it hears any news.
    playUpTo(worked && m_isAutomatic && move.kind != Move::Kind::Resume ? noLimit : 0);
}

void Classroom::playNextScene()
{
    const auto begun = scenesBegun();
    if (begun > 0)
        m_run.history()->seek(m_run.sceneEnds()[begun - 1]);
    if (begun < m_run.sceneEnds().size())
        playUpTo(m_run.sceneEnds()[begun]);
}

void Classroom::togglePlaying()
{
    if (isPlaying())
        return playUpTo(0);
    if (!history()->nextMove())
        m_run.history()->seek(0);
    playUpTo(history()->position() < history()->length() ? history()->length() : noLimit);
}

void Classroom::step()
{
    playUpTo(history()->position() + 1);
}

void Classroom::back()
{
    seek(history()->positionBefore(m_isAutomatic));
}

void Classroom::seek(std::size_t position)
{
    pause();
    if (history())
        m_run.history()->seek(position);
    Q_EMIT changed();
}

void Classroom::replayBreak()
{
    attempt([this] {
        if (m_run.replay(m_breaks.at(lesson().id)))
            m_report = {ReportKind::Failed, tr("Your moves still break this script.")};
        else
            m_report = {ReportKind::Note,
                        tr("Your moves no longer break this script. The Steps tab lists what happens instead.")};
    });
    playFromTheStart();
}

void Classroom::toggleCheck()
{
    if (history() && m_run.hasSolutionToShow()) {
        m_report = {};
        attempt([this] { m_run.showSolution(); });
        return playFromTheStart();
    }
    if (isChecking()) {
        m_search.cancel();
        m_report = {ReportKind::Note, tr("The search was stopped.")};
    } else if (history()) {
        pause();
        m_search.start(
            [search = m_run.search(m_faults)](const auto& stop, const auto& onProgress) {
                return model::check(search.first, search.second, stop, onProgress);
            },
            [this](const model::Exploration& result) { concludeCheck(result); },
            [this](const std::exception_ptr& error) {
                attempt([&] { std::rethrow_exception(error); });
                Q_EMIT changed();
            });
    } else if (m_report.kind != ReportKind::ScriptError) {
        attempt([this] { script::Script::fromText(lesson().id, m_run.script()); });
    }
    // The empty macro makes this line look indented.
    Q_EMIT changed(); // NOLINT(readability-misleading-indentation)
}

void Classroom::concludeCheck(const model::Exploration& result)
{
    if (result.error)
        m_report = {ReportKind::ScriptError, result.failureText(), result.error->line};
    else if (result.breach && result.isShortest)
        m_report = {ReportKind::Failed, tr("%1 This is the shortest way there.").arg(result.failureText())};
    else if (result.breach)
        m_report = {ReportKind::Failed, tr("%1 A random search found this way there.").arg(result.failureText())};
    else if (result.exhausted)
        m_report = {ReportKind::Passed, result.proof};
    else
        m_report = {ReportKind::Note, tr("The search stopped unfinished after %L1 states, so nothing is proved. "
                                         "It has found no failure so far.")
                                          .arg(result.states)};
    attempt([&] { m_run.conclude(result); });
    if (result.breach)
        return playFromTheStart();
    Q_EMIT changed();
}

} // namespace lockscope::ui
