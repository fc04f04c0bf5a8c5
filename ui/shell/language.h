#pragma once

#include <QString>

#include <vector>

namespace lockscope::ui {

struct Language {
    QString code; ///< Empty for the system's.
    QString ownName;
};

std::vector<Language> languages();
/// The code that the user has chosen.
QString chosenLanguage();
/// Keeps the choice, and translates all text that is made from now on.
void chooseLanguage(const QString& code);
void installChosenLanguage();

} // namespace lockscope::ui
