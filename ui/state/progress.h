#pragma once

#include <QStringList>

#include <optional>

/// What a student has done, kept in the settings that all windows share. Lessons are named by their ids.
namespace lockscope::ui::progress {

bool isDone(const QString& lesson);
bool isBroken(const QString& lesson);
bool isMended(const QString& lesson);
void markDone(const QString& lesson);
void markBroken(const QString& lesson);
void markMended(const QString& lesson);

std::optional<QString> scriptOf(const QString& lesson);
/// Saves `text` in the place of `replaced`. A different script, which another window has saved meanwhile, stays
/// among the other scripts until the student discards it.
void keepScript(const QString& lesson, const QString& replaced, const QString& text);
/// The lesson's saved scripts, apart from the one that this window shows.
QStringList otherScriptsOf(const QString& lesson, const QString& shown);

/// The teachers' lessons that have been opened.
QStringList lessonFiles();
void setLessonFiles(const QStringList& files);

/// Writes each script as a file, with progress.json beside them. Earlier files are moved aside. Throws FileError.
void exportTo(const QString& folder, const QStringList& lessons);
/// Forgets the ticks and the scripts.
void reset();

} // namespace lockscope::ui::progress
