#pragma once

#include "lockscope/model/explorer.h"
#include "lockscope/model/history.h"
#include "lockscope/model/lesson.h"

#include <QObject>
#include <QString>
#include <QTimer>

#include <atomic>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace lockscope::ui {

/// One learner's way through the lessons: the moves so far, its goal, its remedy and the search for a failure.
class Playthrough : public QObject {
    Q_OBJECT

public:
    Playthrough();
    ~Playthrough() override;

    [[nodiscard]] const std::vector<model::Lesson>& lessons() const { return m_lessons; }
    [[nodiscard]] const model::Lesson& lesson() const { return m_lessons[m_lesson]; }
    [[nodiscard]] std::size_t lessonIndex() const { return m_lesson; }
    /// The same object for as long as this one lives.
    [[nodiscard]] const model::History& history() const { return m_history; }
    [[nodiscard]] bool isDone(const model::Lesson& lesson) const { return m_done.contains(lesson.id); }
    /// At the cursor or before it, on the lesson's own recipe.
    [[nodiscard]] bool hasReachedGoal() const
    {
        return !m_onRemedy && m_goalAt && *m_goalAt <= m_history.position();
    }
    [[nodiscard]] bool isOnRemedy() const { return m_onRemedy; }
    [[nodiscard]] bool deliversByItself() const { return m_automatic; }
    [[nodiscard]] QString narration() const;
    [[nodiscard]] bool isSearching() const { return m_search.stop_possible(); }
    /// The search's progress or its result.
    [[nodiscard]] const QString& searchReport() const { return m_searchReport; }

    void open(std::size_t lesson);
    /// Starts the lesson again, on another setup if it is free play. Throws Error.
    void restart(const model::Setup& setup);
    /// Opens a counterexample in free play. Throws FileError.
    void openSchedule(const QString& file);
    void setDeliversByItself(bool automatic);
    void play(const model::Move& move);
    bool step();
    /// By one message, or with automatic delivery by one of the learner's own moves.
    void back();
    void seek(std::size_t position);
    void replayOnRemedy();
    void toggleSearch();

Q_SIGNALS:
    void changed();

private:
    void adopt(model::History history);
    void checkGoal();
    void endSearch(const QString& report);

    const std::vector<model::Lesson> m_lessons = model::builtInLessons();
    std::size_t m_lesson = 0;
    model::History m_history{m_lessons.front().setup};
    QStringList m_done;
    std::optional<std::size_t> m_goalAt;
    bool m_onRemedy = false;
    bool m_automatic = true;
    bool m_jumped = false; ///< The cursor has passed several steps at once.
    std::stop_source m_search{std::nostopstate};
    std::shared_ptr<std::atomic<std::size_t>> m_searched;
    QTimer m_searchPoll;
    QString m_searchReport;
};

} // namespace lockscope::ui
