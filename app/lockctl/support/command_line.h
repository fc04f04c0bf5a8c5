#pragma once

#include "support/reference.h"

#include <QString>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

/// A thin layer over CLI11, whose large header is then compiled once instead of once for each command.
namespace lockscope::cli {

enum ExitCode { Done = 0, No = 1, Usage = 64, BadFile = 65, NoServer = 69, LockLost = 75, NotPermitted = 77 };

/// An option's value as the user typed it, if it was given.
using Typed = std::optional<std::string>;

/// The options of one command. A name without dashes is a positional argument.
class Options {
public:
    Options(CLI::App& command, CommandDefinition& definition, bool isShared = false)
        : m_command(command), m_definition(definition), m_isShared(isShared)
    {
    }

    void flag(const char* names, bool& value, const QString& help);
    void text(const char* names, Typed& value, const QString& help, const char* valueName = "TEXT");
    void requiredText(const char* names, std::string& value, const QString& help, const char* valueName = "TEXT");
    void texts(const char* names, std::vector<std::string>& values, const QString& help);
    void number(const char* names, std::optional<int>& value, int least, int most, const QString& help);
    void number(const char* names, std::optional<std::int64_t>& value, const QString& help);
    void oneOf(const char* names, std::optional<int>& value, const std::vector<int>& choices, const QString& help);
    /// Gives the shell's completion the values of the option that was added last.
    void suggest(std::function<QStringList()> values);
    void forbidTogether(const char* one, const char* other);
    /// A part of the help with its own heading, for options that several commands share.
    Options group(const QString& title);

private:
    void define(const char* names, const char* valueName, const QString& help);

    CLI::App& m_command;
    CommandDefinition& m_definition;
    bool m_isShared;
};

class CommandLine {
public:
    explicit CommandLine(std::vector<std::string> words);
    ~CommandLine();

    /// `action` returns the exit code, or throws Error or FileError. The options write into objects that must live
    /// as long as this one does.
    Options add(const char* name, const QString& purpose, const char* example, std::function<int()> action);
    /// For a command that takes another program's command line: removes the words after "--", and returns them.
    std::vector<std::string> takeWordsAfterDashes(const char* command);
    /// Parses the words and runs the command that they name. Returns the exit code.
    int run();

private:
    std::vector<std::string> m_words;
    std::unique_ptr<CLI::App> m_parser;
    std::deque<CommandDefinition> m_definitions;
    std::function<int()> m_chosen;
};

} // namespace lockscope::cli
