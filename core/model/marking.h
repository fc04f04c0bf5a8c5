#pragma once

#include "lockscope/model/lesson.h"

namespace lockscope::model {

/// What a lesson's Check says of one student's script.
struct Mark {
    QString file;
    bool hasPassed = false;
    QString property{}; ///< The id of the breach, or "error" if the script does not run. Empty otherwise.
    QString message{};
};

/// A file stands for itself, and a folder for the scripts in it at any depth. Of a student's export, it takes only
/// the script for this lesson, whether or not that exists. Throws FileError for a path that has none.
QStringList handInsAt(const QStringList& paths, const Lesson& lesson);

/// The lesson must have a mending. It gives up on a script after `limit`.
Mark mark(const QString& file, const Lesson& lesson, std::chrono::milliseconds limit, const std::stop_token& stop);

} // namespace lockscope::model
