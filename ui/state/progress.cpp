#include "ui/state/progress.h"

#include "lockscope/base/save_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace lockscope::ui::progress {
namespace {

bool isIn(const QString& list, const QString& lesson)
{
    return QSettings().value("learn/" + list).toStringList().contains(lesson);
}

void addTo(const QString& list, const QString& lesson)
{
    if (!isIn(list, lesson))
        QSettings().setValue("learn/" + list, QSettings().value("learn/" + list).toStringList() << lesson);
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

void keepScript(const QString& lesson, const QString& text)
{
    QSettings().setValue("learn/scripts/" + lesson, text);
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
        if (script)
            saveBeside(QDir(folder).filePath(lesson + ".lua"), script->toUtf8());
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
    for (const auto* key : {"learn/done", "learn/broken", "learn/mended", "learn/scripts"})
        QSettings().remove(key);
}

} // namespace lockscope::ui::progress
