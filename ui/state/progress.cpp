#include "ui/state/progress.h"

#include "lockscope/base/save_file.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QSettings>

#include <functional>

namespace lockscope::ui::progress {
namespace {

bool isIn(const QString& list, const QString& lesson)
{
    return QSettings().value("learn/" + list).toStringList().contains(lesson);
}

/// No other program changes the progress between the reading and the writing.
void change(const std::function<void(QSettings&)>& edit)
{
    QSettings settings;
    QDir().mkpath(QFileInfo(settings.fileName()).path());
    QLockFile lock(settings.fileName() + ".learn.lock");
    // If a stopped program has the lock, saving without it is still better than not saving.
    lock.tryLock(1000);
    settings.sync();
    edit(settings);
    settings.sync();
}

void addTo(const QString& list, const QString& lesson)
{
    if (isIn(list, lesson))
        return;
    change([&](QSettings& settings) {
        settings.setValue("learn/" + list, settings.value("learn/" + list).toStringList() << lesson);
    });
}

void saveBeside(const QString& file, const QByteArray& content)
{
    if (QFile earlier(file); earlier.open(QIODevice::ReadOnly) && earlier.readAll() != content)
        moveAside(file);
    saveFile(file, content);
}

} // namespace

bool isDone(const QString& lesson)
{
    return isIn("done", lesson);
}
bool isBroken(const QString& lesson)
{
    return isIn("broken", lesson);
}
bool isMended(const QString& lesson)
{
    return isIn("mended", lesson);
}
void markDone(const QString& lesson)
{
    addTo("done", lesson);
}
void markBroken(const QString& lesson)
{
    addTo("broken", lesson);
}
void markMended(const QString& lesson)
{
    addTo("mended", lesson);
}

std::optional<QString> scriptOf(const QString& lesson)
{
    const auto text = QSettings().value("learn/scripts/" + lesson);
    return text.isValid() ? std::optional(text.toString()) : std::nullopt;
}

QStringList otherScriptsOf(const QString& lesson, const QString& shown)
{
    auto scripts = QSettings().value("learn/otherScripts/" + lesson).toStringList();
    if (const auto newest = scriptOf(lesson))
        scripts.prepend(*newest);
    scripts.removeAll(shown);
    return scripts;
}

void keepScript(const QString& lesson, const QString& replaced, const QString& text)
{
    change([&](QSettings& settings) {
        auto others = otherScriptsOf(lesson, text);
        others.removeAll(replaced);
        settings.setValue("learn/otherScripts/" + lesson, others);
        settings.setValue("learn/scripts/" + lesson, text);
    });
}

QStringList lessonFiles()
{
    return QSettings().value("learn/files").toStringList();
}

void setLessonFiles(const QStringList& files)
{
    QSettings().setValue("learn/files", files);
}

void exportTo(const QString& folder, const QStringList& lessons)
{
    QJsonArray entries;
    for (const auto& lesson : lessons) {
        const auto script = scriptOf(lesson);
        if (script) {
            saveBeside(QDir(folder).filePath(lesson + ".lua"), script->toUtf8());
            for (const auto& other : otherScriptsOf(lesson, *script))
                saveBeside(QDir(folder).filePath(lesson + "-other.lua"), other.toUtf8());
        }
        entries.append(QJsonObject{{"lesson", lesson},
                                   {"broken", isBroken(lesson)},
                                   {"mended", isMended(lesson)},
                                   {"done", isDone(lesson)},
                                   {"script", script ? lesson + ".lua" : QJsonValue()}});
    }
    saveBeside(QDir(folder).filePath("progress.json"),
               QJsonDocument({{"version", 1}, {"lessons", entries}}).toJson());
}

void reset()
{
    for (const auto* key : {"learn/done", "learn/broken", "learn/mended", "learn/scripts", "learn/otherScripts"})
        QSettings().remove(key);
}

} // namespace lockscope::ui::progress
