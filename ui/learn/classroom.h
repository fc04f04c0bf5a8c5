#pragma once

#include "lockscope/model/lesson.h"
#include "ui/state/search_job.h"

#include <QVariantAnimation>

namespace lockscope::ui {

/// One student's way through the course: the lesson, its part, the script, the moves so far and Check.
class Classroom : public QObject {
    Q_OBJECT

public:
    enum class Part : std::uint8_t { Idea, Break, Mend };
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
    [[nodiscard]] Part part() const { return m_part; }
    [[nodiscard]] bool hasPart(Part part) const;
    [[nodiscard]] const QString& text() const { return m_text; }
    /// Null while the script does not load.
    [[nodiscard]] const model::ScriptHistory* history() const { return m_history ? &*m_history : nullptr; }
    [[nodiscard]] Report report() const;
    [[nodiscard]] bool isChecking() const { return m_search.isRunning(); }
    [[nodiscard]] model::Demands demands() const;

    /// How many steps of the demonstration have begun.
    [[nodiscard]] std::size_t ideaStep() const;
    /// Of the exercise, once the student has solved it; otherwise empty.
    [[nodiscard]] QString conclusion() const;
    /// The goal is reached, but by moves that the student was shown.
    [[nodiscard]] bool wasShownTheGoal() const { return hasReachedGoal() && m_wasShown; }
    [[nodiscard]] bool canReplayBreak() const
    {
        return m_part == Part::Mend && m_breaks.contains(lesson().id) && m_history;
    }

    [[nodiscard]] bool deliversByItself() const { return m_isAutomatic; }
    [[nodiscard]] bool isPlaying() const { return m_travelling.has_value(); }
    /// The move that is under way, and how far it has got, from 0 to 1.
    [[nodiscard]] const std::optional<model::Move>& travelling() const { return m_travelling; }
    [[nodiscard]] double travelled() const { return m_motion.currentValue().toDouble(); }

    void open(std::size_t lesson);
    void openFreePlay();
    void openSchedule(model::ScriptHistory schedule);
    /// These two throw FileError.
    void openLessonFile(const QString& file);
    void loadScript(const QString& nameOrFile);
    void enter(Part part);
    void setText(const QString& text);
    /// A different script that is saved for this lesson, such as another window's.
    [[nodiscard]] std::optional<QString> otherScript() const;
    /// The script that was shown becomes the other one.
    void showOtherScript();
    void discardOtherScript();
    /// "3. The holder crashes  ✓"
    [[nodiscard]] QString titleOf(std::size_t lesson) const;
    /// These two are for free play.
    void setClients(int clients);
    void setFaults(std::vector<model::FaultKind> kinds) { m_freeBounds.kinds = std::move(kinds); }
    void resetProgress();

    /// How long a message travels. With 0, all happens at once.
    void setMessageTime(int milliseconds) { m_messageTime = milliseconds; }
    void setDeliversByItself(bool automatic);
    void play(const model::Move& move);
    void nextIdeaStep();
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
    [[nodiscard]] bool hasReachedGoal() const
    {
        return m_goalAt && m_history && *m_goalAt <= m_history->position();
    }
    [[nodiscard]] model::CheckBounds bounds() const;
    /// Runs something that may run the script, and reports the script's error. False if there was one.
    bool attempt(const std::function<void()>& action);
    void playUpTo(std::size_t position);
    void goOn();
    void pause();
    void checkGoal();
    void updateCheckMark();
    void showSolution();
    void concludeCheck(const model::Exploration& result, const model::CheckBounds& bounds);

    std::vector<model::Lesson> m_lessons = model::builtInLessons();
    std::size_t m_lesson = 0;
    Part m_part = Part::Idea;
    QString m_text;
    int m_clients = 2;
    model::CheckBounds m_freeBounds;
    std::optional<model::ScriptHistory> m_history;
    std::vector<std::size_t> m_ideaEnds;
    std::optional<std::size_t> m_goalAt;
    bool m_wasShown = false;
    std::map<QString, model::ScriptHistory> m_breaks; ///< How the student reached each lesson's goal.
    bool m_hasPassed = false;
    Report m_report;
    SearchJob m_search;

    bool m_isAutomatic = true;
    int m_messageTime = 0;
    std::size_t m_playLimit = 0;
    std::optional<model::Move> m_travelling;
    QVariantAnimation m_motion;
};

} // namespace lockscope::ui
