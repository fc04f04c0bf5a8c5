#pragma once

#include "lockscope/base/save_file.h"

#include <QStringList>
#include <memory>

namespace lockscope::script {

/// A script does not load, raises an error or passes a limit.
class ScriptError : public FileError {
public:
    /// The line is 0 if no one line is to blame.
    ScriptError(const QString& name, int line, const QString& cause);

    int line;
    QString cause;
};

/// A written recipe that loads and has both of its functions.
struct Script {
    static constexpr qsizetype maxBytes = 64 << 10;

    /// Runs its top level. Throws ScriptError.
    static std::shared_ptr<const Script> fromText(const QString& name, QString text);
    /// A recipe that comes with Lockscope, such as "plain-queue", or a file. Throws FileError.
    static std::shared_ptr<const Script> load(const QString& nameOrFile);

    QString name;
    QString text;
    std::string code{}; ///< The text, compiled.

    // The script sets these as global variables.
    bool readers = false;
    bool fair = false;
    bool reentrant = false;
    std::string defaultPath = "/lock";
};
using ScriptPointer = std::shared_ptr<const Script>;

/// The names of the recipes that come with Lockscope. Those with no flaw come first.
QStringList builtInScripts();
/// The comments of those recipes are part of the lessons.
QString withTranslatedComments(const QString& text, const QString& commentStart);
/// The text of one of those or of a file, which need not load. Throws FileError.
QString scriptText(const QString& nameOrFile);

} // namespace lockscope::script
