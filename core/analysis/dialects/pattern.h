#pragma once

#include "lockscope/analysis/dialects/byte_regex.h"

#include <QRegularExpression>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>

/// The patterns with which dialects and rules describe names, paths and data. Their constructors throw Error if
/// the pattern has a mistake.
namespace lockscope::analysis {

/// A regular expression that is searched for in a node's data, byte by byte.
class DataPattern {
public:
    explicit DataPattern(const QString& expression);

    /// The text of the first group, or the whole match if there is no group.
    [[nodiscard]] std::optional<std::string_view> find(std::string_view data) const;

private:
    ByteRegex m_expression;
};

/// Which characters a text has. Those beyond ASCII share the bits of others.
using Letters = std::bitset<128>;
Letters lettersOf(std::string_view text);

/// A node's name with placeholders, such as "_c_{uuid}-lock-{sequence}". docs/dialects.md lists them.
class NamePattern {
public:
    struct Match {
        std::int64_t sequence = -1;
        std::string_view owner{};
        std::string_view lock{}; ///< If several locks share the folder, the part that is the same for this one.
    };

    explicit NamePattern(const QString& pattern, Qt::CaseSensitivity letterCase = Qt::CaseSensitive);

    [[nodiscard]] std::optional<Match> match(std::string_view name) const;
    /// A quick test that rules out most names that do not match.
    [[nodiscard]] bool mayMatch(const Letters& letters) const { return (m_letters & ~letters).none(); }
    [[nodiscard]] bool hasSequence() const { return m_sequenceGroup > 0; }
    [[nodiscard]] bool hasOwner() const { return m_ownerGroup > 0; }
    [[nodiscard]] bool hasLockName() const { return m_lockGroup > 0; }
    /// The one name that matches, or empty if the pattern has placeholders.
    [[nodiscard]] std::string_view fixedName() const { return m_isFixed ? m_longestLiteral : std::string_view(); }

private:
    ByteRegex m_expression;
    std::string m_longestLiteral;
    Letters m_letters;
    std::size_t m_sequenceGroup = 0;
    std::size_t m_ownerGroup = 0;
    std::size_t m_lockGroup = 0;
    bool m_isFixed = true;
    Qt::CaseSensitivity m_letterCase;
};

/// A path in which * stands for part of one name, and ** for any number of names.
class PathPattern {
public:
    enum class Reach : bool { Exact, AndBelow };

    explicit PathPattern(std::string_view pattern, Reach reach = Reach::Exact);

    [[nodiscard]] bool matches(std::string_view path) const;
    [[nodiscard]] const std::string& text() const { return m_text; }
    bool operator==(const PathPattern& other) const { return m_text == other.m_text; }

private:
    std::string m_text;
    std::string m_longestLiteral;
    ByteRegex m_expression;
};

} // namespace lockscope::analysis
