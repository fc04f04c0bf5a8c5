#pragma once

#include <QStringList>

namespace lockscope::script {

enum class Language : std::uint8_t { Lua, Java, Python };

/// The written recipes that come with Lockscope and have no flaw. Each exists in every language.
QStringList finishedRecipes();
/// The finished recipe of which that script is a version, or nothing. They begin with the same comment.
QString finishedRecipeLike(const QString& script);
/// Java uses ZooKeeper's own client, and Python the plain calls of kazoo. Throws FileError.
QString equivalentText(const QString& recipe, Language language);

} // namespace lockscope::script
