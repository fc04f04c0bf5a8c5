#include "support/command_line.h"

#include "support/terminal.h"

#include <CLI/CLI.hpp>

namespace lockscope::cli {

void Options::define(const char* names, const char* valueName, const QString& help)
{
    m_definition.options.push_back({QString(names).split(','), valueName, help, m_isShared});
}

void Options::suggest(std::function<QStringList()> values)
{
    m_definition.options.back().suggestions = std::move(values);
}

void Options::flag(const char* names, bool& value, const QString& help)
{
    define(names, "", help);
    m_command.add_flag(names, value, help.toStdString());
}

void Options::text(const char* names, Typed& value, const QString& help, const char* valueName)
{
    define(names, valueName, help);
    m_command.add_option(names, value, help.toStdString())->type_name(valueName);
}

void Options::requiredText(const char* names, std::string& value, const QString& help, const char* valueName)
{
    define(names, valueName, help);
    m_command.add_option(names, value, help.toStdString())->type_name(valueName)->required();
}

void Options::texts(const char* names, std::vector<std::string>& values, const QString& help)
{
    define(names, "TEXT", help);
    // An option takes one value each time that it is given, so that it does not swallow the paths after it.
    m_command.add_option(names, values, help.toStdString())->allow_extra_args(names[0] != '-');
}

void Options::number(const char* names, std::optional<int>& value, int least, int most, const QString& help)
{
    define(names, "N", help);
    m_command.add_option(names, value, help.toStdString())->check(CLI::Range(least, most).description(""));
}

void Options::number(const char* names, std::optional<std::int64_t>& value, const QString& help)
{
    define(names, "N", help);
    m_command.add_option(names, value, help.toStdString());
}

void Options::oneOf(const char* names, std::optional<int>& value, const std::vector<int>& choices,
                    const QString& help)
{
    define(names, "N", help);
    QStringList values;
    for (const int choice : choices)
        values << QString::number(choice);
    suggest([values] { return values; });
    m_command.add_option(names, value, help.toStdString())->check(CLI::IsMember(std::vector(choices)));
}

void Options::forbidTogether(const char* one, const char* other)
{
    m_command.get_option(one)->excludes(m_command.get_option(other));
}

Options Options::group(const QString& title)
{
    return {*m_command.add_option_group(title.toStdString()), m_definition, true};
}

CommandLine::CommandLine(std::vector<std::string> words)
    : m_words(std::move(words)),
      m_parser(std::make_unique<CLI::App>(Text::tr("Inspect, take and simulate ZooKeeper locks.").toStdString(),
                                          "lockctl"))
{
    m_parser->require_subcommand(0, 1);
    m_parser->set_version_flag("--version", "lockctl " LOCKSCOPE_VERSION);
    m_parser->footer(
        Text::tr("Durations are written 250ms, 5s or 2m. Each subcommand has its own --help.").toStdString());
}

CommandLine::~CommandLine() = default;

Options CommandLine::add(const char* name, const QString& purpose, const char* example,
                         std::function<int()> action)
{
    m_definitions.push_back({name, purpose, example});
    return Options(*m_parser->add_subcommand(name, purpose.toStdString())
                        ->footer(Text::tr("Example:").toStdString() + "\n  lockctl " + name + ' ' + example)
                        ->callback([this, action = std::move(action)] { m_chosen = action; }),
                   m_definitions.back());
}

std::vector<std::string> CommandLine::takeWordsAfterDashes(const char* command)
{
    const auto dashes = std::find(m_words.begin(), m_words.end(), "--");
    if (dashes == m_words.end() || m_words.front() != command)
        return {};
    std::vector<std::string> after(dashes + 1, m_words.end());
    m_words.erase(dashes, m_words.end());
    return after;
}

int CommandLine::run()
{
    // These two serve the build and the shell, so the help does not list them.
    if (m_words == std::vector<std::string>{"--manual-page"}) {
        print(manualPage(m_definitions).toUtf8());
        return Done;
    }
    if (!m_words.empty() && m_words.front() == "--complete") {
        QStringList typed;
        for (const auto& word : m_words)
            typed << QString::fromStdString(word);
        for (const auto& choice : completions(m_definitions, typed.sliced(1)))
            say(choice);
        return Done;
    }
    try {
        m_parser->parse(std::vector(m_words.rbegin(), m_words.rend()));
    } catch (const CLI::Success& request) {
        std::ostringstream answer;
        const int code = m_parser->exit(request, answer);
        print(QByteArray::fromStdString(answer.str()));
        return code;
    } catch (const CLI::ParseError& error) {
        complain(QString(error.what()) + ". " + Text::tr("See --help."));
        return Usage;
    }
    if (m_chosen)
        return m_chosen();
    std::cerr << m_parser->help();
    return Usage;
}

} // namespace lockscope::cli
