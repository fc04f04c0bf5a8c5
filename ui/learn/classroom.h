#pragma once

#include "lockscope/model/lesson_run.h"
#include "lockscope/model/schedule_file.h"
#include "ui/state/jobs/search_job.h"

#include <QVariantAnimation>

namespace lockscope::ui {

/// One student's way through the course. It plays the open lesson's moves at a pace that can be followed, runs
/// Check in the background, and saves the progress.
class Classroom : public QObject {
    Q_OBJECT

public:
    /// What Check or the script last had to say.
    struct Report {
        enum class Kind : std::uint8_t { None, Note, Passed, Failed, ScriptError };
        Kind kind = Kind::None;
        QString text{};
        int line = 0;
    };

    Classroom();

    [[nodiscard]] const std::vector<model::Lesson>& lessons() const { return m_lessons; }
    [[nodiscard]] const model::Lesson& lesson() const { return m_lessons[m_lesson]; }
    [[nodiscard]] std::size_t lessonIndex() const { return m_lesson; }
    /// "3. The holder crashes  ✓"
    [[nodiscard]] QString titleOf(std::size_t lesson) const;
    [[nodiscard]] const model::LessonRun& run() const { return m_run; }
    /// Null while the script does not load.
    [[nodiscard]] const model::History* history() const { return m_run.history(); }
    [[nodiscard]] Report report() const;
    [[nodiscard]] bool isChecking() const { return m_search.isRunning(); }
    /// How many scenes of the idea have begun.
    [[nodiscard]] std::size_t scenesBegun() const;
    [[nodiscard]] bool canReplayBreak() const
    {
        return m_run.isEditable() && m_breaks.contains(lesson().id) && history();
    }

    [[nodiscard]] bool deliversByItself() const { return m_isAutomatic; }
    [[nodiscard]] bool isPlaying() const { return m_travelling.has_value(); }
    /// The move that is under way, and how far it has got, from 0 to 1.
    [[nodiscard]] const std::optional<model::Move>& travelling() const { return m_travelling; }
    [[nodiscard]] double travelled() const { return m_motion.currentValue().toDouble(); }

    void open(std::size_t lesson);
    void openSchedule(model::Schedule schedule);
    /// These two throw FileError.
    void openLessonFile(const QString& file);
    void loadScript(const QString& nameOrFile);
    void enter(model::LessonPart part);
    void setText(const QString& text);
    /// A different script that is saved for this lesson, such as another window's.
    [[nodiscard]] std::optional<QString> otherScript() const;
    /// The script that was shown becomes the other one.
    void showOtherScript();
    void discardOtherScript();
    /// These two are for free play.
    void choose(const model::Setup& choices, bool usesLibrary);
    void setFaults(std::vector<model::FaultKind> kinds) { m_faults = std::move(kinds); }
    void resetProgress();

    /// How long a message travels. With 0, all happens at once.
    void setMessageTime(int milliseconds) { m_messageTime = milliseconds; }
    void setDeliversByItself(bool automatic);
    void play(const model::Move& move);
    void playNextScene();
    void togglePlaying();
    void step();
    /// By one message, or with automatic delivery by one of the student's own moves.
    void back();
    void seek(std::size_t position);
    void startOver();
    void replayBreak();
    /// Before the mending, this shows the lesson's own solution, if it has one.
    void toggleCheck();

Q_SIGNALS:
    void changed();
    void moved();

private:
    void openFreePlay();
    /// Runs something that may run the script, and reports the script's error. False if there was one.
    bool attempt(const std::function<void()>& action);
    void saveCheckMarks();
    void playUpTo(std::size_t position);
    void playFromTheStart();
    void goOn();
    void pause();
    void concludeCheck(const model::Exploration& result);

    std::vector<model::Lesson> m_lessons = model::builtInLessons();
    std::size_t m_lesson = 0;
    model::LessonRun m_run{lesson(), model::LessonPart::Idea, {}};
    std::vector<model::FaultKind> m_faults = model::Bounds().kinds;
    std::map<QString, model::History> m_breaks; ///< How the student reached each lesson's goal.
    Report m_report;
    SearchJob m_search;

    bool m_isAutomatic = true;
    int m_messageTime = 0;
    std::size_t m_playLimit = 0;
    std::optional<model::Move> m_travelling;
    QVariantAnimation m_motion;
};

} // namespace lockscope::ui
