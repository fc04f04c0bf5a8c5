#include "lockscope/script/script.h"

#include "lockscope/base/text.h"
#include "lockscope/script/interpreter.h"

#include <QDir>
#include <QTextStream>

namespace lockscope::script {

ScriptError::ScriptError(const QString& name, int line, const QString& cause)
    : FileError(line > 0 ? QString("%1:%2").arg(name, QString::number(line)) : name, cause), line(line),
      cause(cause)
{
}

QStringList builtInScripts()
{
    QStringList sound;
    QStringList flawed;
    for (const auto& file : QDir(":/recipes").entryInfoList(QDir::Files, QDir::Name))
        (file.baseName().startsWith("flawed-") ? flawed : sound) << file.baseName();
    return sound + flawed;
}

QString withTranslatedComments(const QString& text, const QString& commentStart)
{
    auto lines = text.split('\n');
    for (auto& line : lines) {
        if (const auto start = line.indexOf(commentStart); start >= 0) {
            const auto words = start + commentStart.size();
            line = line.left(words) + translatedData("Recipes", line.mid(words));
        }
    }
    return lines.join('\n');
}

QString scriptText(const QString& nameOrFile)
{
    const auto name = nameOrFile.trimmed().toLower();
    const bool isBuiltIn = builtInScripts().contains(name) && !QFileInfo(nameOrFile).isFile();
    QFile file(isBuiltIn ? ":/recipes/" + name + ".lua" : nameOrFile);
    if (!file.exists())
        throw FileError(nameOrFile, Text::tr("no such file, nor a written recipe that comes with Lockscope (%1).")
                                        .arg(builtInScripts().join(", ")));
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(nameOrFile, file.errorString());
    const auto bytes = file.read(Script::maxBytes + 1);
    if (bytes.size() > Script::maxBytes)
        throw FileError(nameOrFile, Text::tr("a script may have at most 64 KiB."));
    const QString text = QTextStream(bytes).readAll().replace("\r\n", "\n");
    return isBuiltIn ? withTranslatedComments(text, "-- ") : text;
}

ScriptPointer Script::fromText(const QString& name, QString text)
{
    if (text.size() > maxBytes)
        throw ScriptError(name, 0, Text::tr("a script may have at most 64 KiB."));
    Script script{name, std::move(text)};
    script.code = Interpreter::codeOf(script);
    Interpreter(script, {"host", "0"}).readDeclarations(script);
    return std::make_shared<const Script>(std::move(script));
}

ScriptPointer Script::load(const QString& nameOrFile)
{
    return fromText(nameOrFile, scriptText(nameOrFile));
}

} // namespace lockscope::script
