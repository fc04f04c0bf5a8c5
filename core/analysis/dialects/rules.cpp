#include "lockscope/analysis/dialects/rules.h"

#include "lockscope/analysis/dialects/dialect_file.h"
#include "lockscope/base/text.h"

namespace lockscope::analysis {
namespace {

/// A deeper path is stronger. At the same depth, the one with fewer wildcards is.
std::pair<std::ptrdiff_t, std::ptrdiff_t> strengthOf(const Rules::Rule& rule)
{
    const auto& path = rule.path.text();
    return {path == "/" ? 0 : std::ranges::count(path, '/'), -std::ranges::count(path, '*')};
}

} // namespace

void overlay(PathSettings& weaker, const PathSettings& stronger)
{
    weaker.dialect = stronger.dialect ? stronger.dialect : weaker.dialect;
    weaker.role = stronger.role ? stronger.role : weaker.role;
    weaker.ignore = stronger.ignore ? stronger.ignore : weaker.ignore;
    weaker.threshold = stronger.threshold ? stronger.threshold : weaker.threshold;
    weaker.waitThreshold = stronger.waitThreshold ? stronger.waitThreshold : weaker.waitThreshold;
}

Rules Rules::load(const QString& file)
{
    auto fields = Fields::load(file, rulesFormatVersion);
    auto rules = read(fields);
    fields.finish();
    return rules;
}

Rules Rules::read(Fields& fields, QStringList* missingDialects)
{
    Rules rules;
    for (auto& entry : fields.objects("dialects")) {
        // Profiles of version 1 list their rules under "dialects".
        if (entry.has("dialect") && !entry.has("id"))
            rules.readRule(entry, missingDialects);
        else
            rules.addDialect(readDialect(entry, rules.dialects()));
    }
    for (auto& entry : fields.objects("rules"))
        rules.readRule(entry, missingDialects);
    return rules;
}

void Rules::readRule(Fields& fields, QStringList* missingDialects)
{
    PathSettings settings{.role = readRole(fields), .ignore = fields.optionalFlag("ignore")};
    if (fields.has("threshold"))
        settings.threshold = fields.duration("threshold", {});
    if (fields.has("waitThreshold"))
        settings.waitThreshold = fields.duration("waitThreshold", {});
    try {
        if (fields.has("dialect"))
            settings.dialect = &dialectNamed(fields.text("dialect").toStdString(), dialects());
    } catch (const Error& error) {
        if (!missingDialects)
            fields.refuse("dialect", error.what());
        *missingDialects << fields.original()["dialect"].toString();
    }
    const auto path = fields.text("path").toStdString();
    fields.finish();
    fields.parsed("path", [&] { addRule(path, settings); });
}

void Rules::writeTo(QJsonObject& object) const
{
    QJsonArray definitions;
    for (const auto* dialect : m_ownDialects)
        definitions.append(dialect->definition);
    QJsonArray entries;
    for (const auto& rule : m_rules) {
        QJsonObject entry{{"path", fromUtf8(rule.path.text())}};
        if (rule.settings.dialect)
            entry["dialect"] = fromUtf8(rule.settings.dialect->id);
        if (rule.settings.role)
            entry["role"] = roleId(*rule.settings.role);
        if (rule.settings.ignore)
            entry["ignore"] = *rule.settings.ignore;
        if (rule.settings.threshold)
            entry["threshold"] = durationArgument(*rule.settings.threshold);
        if (rule.settings.waitThreshold)
            entry["waitThreshold"] = durationArgument(*rule.settings.waitThreshold);
        entries.append(entry);
    }
    object["dialects"] = definitions;
    object["rules"] = entries;
}

PathSettings Rules::at(std::string_view path) const
{
    PathSettings settings;
    for (const auto& rule : m_rules)
        if (rule.path.matches(path))
            overlay(settings, rule.settings);
    return settings;
}

PathSettings Rules::ruleFor(std::string_view path) const
{
    const auto found = std::ranges::find_if(m_rules, [&](const Rule& rule) { return rule.path.text() == path; });
    return found == m_rules.end() ? PathSettings() : found->settings;
}

void Rules::setRule(std::string_view path, const PathSettings& settings)
{
    const Rule rule{PathPattern(path, PathPattern::Reach::AndBelow), settings};
    std::erase_if(m_rules, [&](const Rule& other) { return other.path == rule.path; });
    if (settings != PathSettings())
        m_rules.insert(std::ranges::upper_bound(m_rules, strengthOf(rule), {}, strengthOf), rule);
}

void Rules::setDialect(std::string_view path, const Dialect* dialect)
{
    auto settings = ruleFor(path);
    settings.dialect = dialect;
    setRule(path, settings);
}

void Rules::addDialectsOf(const Rules& other)
{
    for (const auto* dialect : other.m_ownDialects)
        addDialect(*dialect);
}

void Rules::add(const Rules& other)
{
    addDialectsOf(other);
    for (const auto& rule : other.m_rules)
        addRule(rule.path.text(), rule.settings);
}

void Rules::addRule(std::string_view path, const PathSettings& settings)
{
    auto combined = ruleFor(PathPattern(path).text());
    overlay(combined, settings);
    setRule(path, combined);
}

// A dialect replaces an earlier or built-in one with the same id.
void Rules::addDialect(const Dialect& dialect)
{
    const auto hasSameId = [&](const Dialect* other) { return other->id == dialect.id; };
    m_allDialects = dialects();
    std::erase_if(m_allDialects, hasSameId);
    std::erase_if(m_ownDialects, hasSameId);
    m_ownDialects.push_back(&dialect);
    m_allDialects.insert(
        std::ranges::upper_bound(m_allDialects, dialect.priority, std::greater(), &Dialect::priority), &dialect);
}

} // namespace lockscope::analysis
