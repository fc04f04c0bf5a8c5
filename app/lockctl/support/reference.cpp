#include "support/reference.h"

#include <QFile>

namespace lockscope::cli {
namespace {

/// The mark in front keeps a text that begins with a dot from being taken for a request.
QString asRoff(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

QString entryFor(const OptionDefinition& option)
{
    const bool isPositional = !option.names.front().startsWith('-');
    return QString(".TP\n\\fB%1\\fR \\fI%2\\fR\n%3\n")
        .arg(asRoff(option.names.join(", ")), isPositional ? "" : option.valueName, asRoff(option.help));
}

QStringList choicesAfter(const CommandDefinition& command, const QString& previous, const QString& current)
{
    QStringList flags{"--help"};
    QStringList positionals;
    for (const auto& option : command.options) {
        const auto suggestions = option.suggestions ? option.suggestions : [] { return QStringList(); };
        if (!option.names.front().startsWith('-'))
            positionals += suggestions();
        else if (option.names.contains(previous) && !option.valueName.isEmpty())
            return suggestions();
        else
            flags += option.names;
    }
    return current.startsWith('-') ? flags : positionals;
}

} // namespace

QString manualPage(const std::deque<CommandDefinition>& commands)
{
    QString sections;
    QStringList sharedEntries;
    for (const auto& command : commands) {
        sections += QString(".SS %1\n%2.\n").arg(command.name, asRoff(command.purpose));
        sections += QString(".PP\n.B lockctl %1 %2\n").arg(command.name, asRoff(command.example));
        for (const auto& option : command.options) {
            if (!option.isShared)
                sections += entryFor(option);
            else if (!sharedEntries.contains(entryFor(option)))
                sharedEntries << entryFor(option);
        }
    }
    QFile frame(":/manual/lockctl.1.in");
    if (!frame.open(QIODevice::ReadOnly))
        return {};
    return QString::fromUtf8(frame.readAll()).arg(sections.trimmed(), sharedEntries.join("").trimmed());
}

QStringList completions(const std::deque<CommandDefinition>& commands, const QStringList& typed)
{
    // What follows "--" is another program's.
    if (typed.isEmpty() || typed.first(typed.size() - 1).contains("--"))
        return {};
    QStringList choices;
    if (typed.size() == 1)
        choices = {"--help", "--version"};
    for (const auto& command : commands) {
        if (typed.size() == 1)
            choices << command.name;
        else if (command.name == typed.first())
            choices = choicesAfter(command, typed.at(typed.size() - 2), typed.last());
    }
    choices.removeIf([&](const QString& choice) { return !choice.startsWith(typed.last()); });
    return choices;
}

} // namespace lockscope::cli
