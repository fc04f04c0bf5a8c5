#include "lockscope/script/equivalents.h"

#include "lockscope/script/script.h"

#include <QDir>

namespace lockscope::script {

QStringList finishedRecipes()
{
    QStringList names;
    for (const auto& file : QDir(":/equivalents").entryInfoList({"*.java"}, QDir::Files, QDir::Name))
        names << file.baseName();
    return names;
}

QString finishedRecipeLike(const QString& script)
{
    // A lesson that spells out its solution has the comment in English.
    const QString firstLine = withTranslatedComments(script.section('\n', 0, 0), "-- ") + '\n';
    for (const auto& name : finishedRecipes())
        if (equivalentText(name, Language::Lua).startsWith(firstLine))
            return name;
    return {};
}

QString equivalentText(const QString& recipe, Language language)
{
    const auto textOf = [](const QString& name, const QString& commentStart) {
        QFile file(name);
        if (!file.open(QIODevice::ReadOnly))
            throw FileError(name, file.errorString());
        return withTranslatedComments(QString::fromUtf8(file.readAll()), commentStart);
    };
    switch (language) {
    case Language::Java: return textOf(":/equivalents/" + recipe + ".java", "// ");
    case Language::Python: return textOf(":/equivalents/" + recipe + ".py", "# ");
    case Language::Lua: break;
    }
    return textOf(":/recipes/" + recipe + ".lua", "-- ");
}

} // namespace lockscope::script
