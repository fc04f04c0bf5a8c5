#pragma once

#include "lockscope/analysis/dialects/dialect.h"
#include "lockscope/base/json_file.h"
#include "lockscope/base/times.h"

namespace lockscope::analysis {

/// What the user has said about a path. Whatever is unset is left to the monitor.
struct PathSettings {
    const Dialect* dialect = nullptr;
    std::optional<Role> role{};
    std::optional<bool> ignore{};
    std::optional<std::chrono::milliseconds> threshold{};
    std::optional<std::chrono::milliseconds> waitThreshold{}; ///< If it is unset, `threshold` is for waits too.

    bool operator==(const PathSettings&) const = default;
};

/// Takes over whatever is set in the stronger settings.
void overlay(PathSettings& weaker, const PathSettings& stronger);

/// The user's own dialects, and their settings for paths.
class Rules {
public:
    struct Rule {
        PathPattern path; ///< The rule covers the paths that match, and all below them.
        PathSettings settings;

        bool operator==(const Rule&) const = default;
    };

    /// Reads a rules file. Throws FileError.
    static Rules load(const QString& file);
    /// Takes "dialects" and "rules" from an object. If `missingDialects` is given, a rule that names an unknown
    /// dialect is no error, and the name is added to that list. Throws FileError.
    static Rules read(Fields& fields, QStringList* missingDialects = nullptr);
    /// Adds "dialects" and "rules" to an object, as `read` takes them.
    void writeTo(QJsonObject& object) const;

    /// The user's dialects and the built-in ones, highest priority first.
    [[nodiscard]] const std::vector<const Dialect*>& dialects() const
    {
        return m_ownDialects.empty() ? builtInDialects() : m_allDialects;
    }
    [[nodiscard]] const std::vector<Rule>& rules() const { return m_rules; }

    /// The settings in force for a path. Where rules disagree, the one with the deeper path wins.
    [[nodiscard]] PathSettings at(std::string_view path) const;
    /// The settings of the rule with exactly this path.
    [[nodiscard]] PathSettings ruleFor(std::string_view path) const;
    /// Replaces the rule with this path. Empty settings remove it. Throws Error if the path is not valid.
    void setRule(std::string_view path, const PathSettings& settings);
    /// Sets the dialect of the rule with this path, and keeps the rule's other settings.
    void setDialect(std::string_view path, const Dialect* dialect);
    /// Adds the other's dialects and rules, which win over these.
    void add(const Rules& other);
    void addDialectsOf(const Rules& other);

    bool operator==(const Rules&) const = default;

private:
    void addDialect(const Dialect& dialect);
    void addRule(std::string_view path, const PathSettings& settings);
    void readRule(Fields& fields, QStringList* missingDialects);

    std::vector<const Dialect*> m_ownDialects;
    std::vector<const Dialect*> m_allDialects;
    std::vector<Rule> m_rules; ///< Weakest first.
};

} // namespace lockscope::analysis
