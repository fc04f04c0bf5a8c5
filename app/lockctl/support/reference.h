#pragma once

#include <QStringList>
#include <deque>
#include <functional>

/// The manual page and the shell's completion, both made from the commands' own definitions.
namespace lockscope::cli {

struct OptionDefinition {
    QStringList names; ///< A positional argument's has no dash.
    QString valueName; ///< Empty for a flag.
    QString help;
    bool isShared = false; ///< Several commands have it, as they have the connection options.
    std::function<QStringList()> suggestions{};
};

struct CommandDefinition {
    QString name;
    QString purpose;
    QString example;
    std::vector<OptionDefinition> options{};
};

QString manualPage(const std::deque<CommandDefinition>& commands);

/// What the last of the typed words could become. Where that is nothing, the shell offers file names.
QStringList completions(const std::deque<CommandDefinition>& commands, const QStringList& typed);

} // namespace lockscope::cli
