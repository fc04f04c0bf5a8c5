#include "ui/shell/language.h"

#include "lockscope/base/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

namespace lockscope::ui {
namespace {

/// The first of the system's languages that we have.
QString systemLanguage()
{
    for (const auto& name : QLocale::system().uiLanguages()) {
        const QLocale locale(name);
        if (locale.language() == QLocale::English)
            break;
        if (locale.language() == QLocale::Spanish)
            return "es";
        if (locale.language() == QLocale::Chinese)
            return "zh_CN";
    }
    return "en";
}

} // namespace

std::vector<Language> languages()
{
    return {{"", Text::tr("The System's Language")}, {"en", "English"}, {"es", "Español"}, {"zh_CN", "简体中文"}};
}

QString chosenLanguage()
{
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue("language", code);
    installChosenLanguage();
}

void installChosenLanguage()
{
    static QPointer<QObject> translators;
    delete translators;
    translators = new QObject(QCoreApplication::instance());
    const auto code = chosenLanguage().isEmpty() ? systemLanguage() : chosenLanguage();
    // The second file has the texts of Qt's own dialogs.
    for (const auto& file : QStringList{":/translations/lockscope_" + code,
                                        QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code})
        if (auto* translator = new QTranslator(translators); translator->load(file))
            QCoreApplication::installTranslator(translator);
}

} // namespace lockscope::ui
