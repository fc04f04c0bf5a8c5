#include "lockscope/model/marking.h"

#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"

#include <QDir>
#include <thread>

namespace lockscope::model {
namespace {

constexpr const char* progressFile = "progress.json";

QStringList handInsIn(const QDir& folder, const Lesson& lesson)
{
    if (folder.exists(progressFile))
        return {folder.filePath(lesson.id + ".lua")};
    QStringList files;
    for (const auto& entry : folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        // A link could lead back to a folder above.
        if (entry.isDir() && !entry.isSymLink())
            files << handInsIn(QDir(entry.filePath()), lesson);
        else if (entry.suffix().compare("lua", Qt::CaseInsensitive) == 0)
            files << entry.filePath();
    }
    return files;
}

} // namespace

QStringList handInsAt(const QStringList& paths, const Lesson& lesson)
{
    QStringList files;
    for (const auto& path : paths) {
        const QFileInfo given(path);
        if (!given.exists())
            throw FileError(path, Text::tr("there is no such file or folder."));
        QStringList found{path};
        if (given.isDir() || given.fileName() == progressFile)
            found = handInsIn(given.isDir() ? QDir(path) : given.dir(), lesson);
        if (found.isEmpty())
            throw FileError(path, Text::tr("it has no Lua script."));
        files << found;
    }
    files.removeDuplicates();
    return files;
}

Mark mark(const QString& file, const Lesson& lesson, std::chrono::milliseconds limit, const std::stop_token& stop)
{
    if (!QFileInfo::exists(file))
        return {.file = file, .message = Text::tr("No script was handed in for this lesson.")};
    const std::stop_source giveUp;
    const StopRelay relay(stop, giveUp);
    const std::jthread timer([limit, source = giveUp](const std::stop_token& done) mutable {
        if (pauseFor(limit, done))
            source.request_stop();
    });
    auto bounds = lesson.mending->bounds;
    bounds.maxStates = maxStatesOfCheck;
    try {
        // With its whole path, a file cannot be taken for one of our own recipes.
        const auto result =
            check({script::Script::load(QFileInfo(file).absoluteFilePath()), lesson.mending->clients}, bounds,
                  giveUp.get_token());
        if (result.breach)
            return {file, false, result.breach->id(), result.failureText()};
        if (result.exhausted)
            return {file, true, {}, result.proof};
        return {.file = file,
                .message =
                    Text::tr("The search did not end, so nothing is proved. It found no failure in %L1 states.")
                        .arg(result.states)};
    } catch (const script::ScriptError& error) {
        return {file, false, "error",
                error.line > 0 ? Text::tr("Line %1: %2").arg(error.line).arg(error.cause) : error.cause};
    } catch (const std::runtime_error& error) {
        return {file, false, "error", error.what()};
    }
}

} // namespace lockscope::model
