#include "lockscope/analysis/dialects/pattern.h"

#include "lockscope/base/text.h"
#include "lockscope/locks/scheme.h"
#include "lockscope/zk/error.h"
#include "lockscope/zk/path.h"

#include <QMap>
#include <charconv>

namespace lockscope::analysis {
namespace {

// Latin-1 maps each byte to one character, and back.
QString asCharacters(std::string_view bytes)
{
    return QString::fromLatin1(bytes.data(), std::ssize(bytes));
}

/// A wildcard matches line breaks too. ZooKeeper refuses them in names, but a damaged file can hold one.
ByteRegex matchingWhole(const QString& expression)
{
    return ByteRegex(("(?s)" + QRegularExpression::anchoredPattern(expression)).toLatin1().toStdString());
}

/// Escapes plain text for a regular expression. It also keeps the longest such text, because a search for that
/// rules out most names much faster than the expression can.
QString literal(const QString& text, std::string& longest)
{
    if (text.size() > std::ssize(longest))
        longest = text.toLatin1().toStdString();
    return QRegularExpression::escape(text);
}

const QMap<QString, QString>& placeholders()
{
    static const QMap<QString, QString> expressions{
        {"*", ".*"},
        // An exhausted counter briefly gives negative numbers, as in "lock--2147483648".
        {"{sequence}", R"((\d{10}|-2147[34]\d{5}))"},
        {"{owner}", "(.*)"},
        {"{lock}", "(.+)"},
        {"{uuid}", "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"},
        {"{hex32}", "[0-9a-f]{32}"},
        {"{hex}", "[0-9a-fA-F]+"},
        {"{number}", R"(-?\d+)"},
        {"{prefix}", "(?:.*[^A-Za-z])?"},
    };
    return expressions;
}

} // namespace

Letters lettersOf(std::string_view text)
{
    Letters letters;
    for (const char letter : text)
        letters[static_cast<unsigned char>(letter) % letters.size()] = true;
    return letters;
}

DataPattern::DataPattern(const QString& expression) : m_expression(expression.toStdString()) {}

std::optional<std::string_view> DataPattern::find(std::string_view data) const
{
    const auto groups = m_expression.find(data);
    if (!groups)
        return {};
    return (*groups)[1].data() ? (*groups)[1] : (*groups)[0];
}

NamePattern::NamePattern(const QString& pattern, Qt::CaseSensitivity letterCase) : m_letterCase(letterCase)
{
    if (pattern.isEmpty() || pattern.contains('/'))
        refuse(Text::tr("expected the name of one node, with no slash."));
    static const QRegularExpression piece(R"(\*|\{[^}]*\}?|[^*{]+)");
    QString expression;
    std::size_t groups = 0;
    for (const auto& found : piece.globalMatch(asCharacters(pattern.toStdString()))) {
        const auto text = found.captured();
        if (text != '*' && !text.startsWith('{')) {
            expression += literal(text, m_longestLiteral);
            if (letterCase == Qt::CaseSensitive)
                m_letters |= lettersOf(text.toLatin1().toStdString());
            continue;
        }
        const auto name = text.toLower().remove(' ');
        if (!placeholders().contains(name))
            refuse(Text::tr("there is no placeholder %1. Choose from: %2.")
                       .arg(text.left(40), placeholders().keys().join(", ")));
        m_isFixed = false;
        expression += placeholders()[name];
        if (name == "{sequence}")
            m_sequenceGroup = ++groups;
        else if (name == "{owner}")
            m_ownerGroup = ++groups;
        else if (name == "{lock}")
            m_lockGroup = ++groups;
    }
    if (groups >= std::tuple_size_v<ByteRegex::Groups>)
        refuse(Text::tr("expected {sequence}, {owner} and {lock} once each at most."));
    m_expression = matchingWhole(letterCase == Qt::CaseSensitive ? expression : "(?i)" + expression);
}

std::optional<NamePattern::Match> NamePattern::match(std::string_view name) const
{
    if (m_letterCase == Qt::CaseInsensitive) {
        if (name.size() < m_longestLiteral.size() || (m_isFixed && name.size() > m_longestLiteral.size()))
            return {};
    } else if (m_isFixed) {
        return name == m_longestLiteral ? std::optional(Match()) : std::nullopt;
    } else if (name.find(m_longestLiteral) == std::string_view::npos) {
        return {};
    }
    const auto groups = m_expression.find(name);
    if (!groups)
        return {};
    Match match;
    if (hasSequence()) {
        const auto digits = (*groups)[m_sequenceGroup];
        std::from_chars(digits.data(), digits.data() + digits.size(), match.sequence);
        if (match.sequence < 0 || match.sequence > locks::lastSequence)
            match.sequence = locks::lastSequence;
    }
    if (hasOwner())
        match.owner = (*groups)[m_ownerGroup];
    if (hasLockName())
        match.lock = (*groups)[m_lockGroup];
    return match;
}

PathPattern::PathPattern(std::string_view pattern, Reach reach)
{
    pattern = zk::trimmed(pattern);
    m_text = zk::cleanPath(pattern.starts_with("**") ? '/' + std::string(pattern) : std::string(pattern));
    static const QRegularExpression piece(R"(/\*\*(?=/|$)|\*+|/|[^*/]+)");
    QString expression;
    // The root is matched as an empty path, so that "/**" includes it.
    for (const auto& found : piece.globalMatch(asCharacters(m_text == "/" ? "" : m_text))) {
        const auto text = found.captured();
        expression += text == "/**"          ? "(?:/.*)?"
                      : text == '*'          ? "[^/]*"
                      : text.startsWith('*') ? ".*"
                      : text == '/'          ? text
                                             : literal(text, m_longestLiteral);
    }
    m_expression = matchingWhole(reach == Reach::AndBelow ? expression + "(?:/.*)?" : expression);
}

bool PathPattern::matches(std::string_view path) const
{
    return path.find(m_longestLiteral) != std::string_view::npos &&
           m_expression.find(path == "/" ? std::string_view() : path);
}

} // namespace lockscope::analysis
