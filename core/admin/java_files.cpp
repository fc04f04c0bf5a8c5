#include "lockscope/admin/java_files.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <QRegularExpression>

namespace lockscope::admin {
namespace {

QString withoutEscapes(QStringView text)
{
    QString plain;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] != '\\' || i + 1 == text.size()) {
            plain += text[i];
            continue;
        }
        ++i;
        bool isCode = false;
        const auto code = text[i] == 'u' && i + 4 < text.size() ? text.sliced(i + 1, 4).toUShort(&isCode, 16) : 0;
        const auto control = QStringView(u"tnrf").indexOf(text[i]);
        if (isCode) {
            plain += QChar(code);
            i += 4;
        } else {
            plain += control >= 0 ? QChar("\t\n\r\f"[control]) : text[i];
        }
    }
    return plain;
}

struct Token {
    QString text;
    bool isQuoted = false;

    [[nodiscard]] bool is(char symbol) const { return !isQuoted && text == QChar(symbol); }
};

QList<Token> tokensOf(const QString& text)
{
    static const QRegularExpression token(
        R"re(//[^\n]*+|/\*.*?(?:\*/|\z)|"((?:[^"\\\n]++|\\.)*+)"|([{};="]|[^\s{};="]++))re",
        QRegularExpression::DotMatchesEverythingOption);
    QList<Token> tokens;
    for (const auto& match : token.globalMatch(text)) {
        if (match.capturedStart(1) >= 0)
            tokens.append({withoutEscapes(match.capturedView(1)), true});
        else if (match.capturedStart(2) >= 0)
            tokens.append({match.captured(2)});
    }
    return tokens;
}

[[noreturn]] void refuseFile(const QString& why)
{
    throw Error(Cause::BadCredentialFile, why.toStdString());
}

/// Nothing if the module is not one that ZooKeeper can use.
std::optional<zk::SaslOptions> loginOf(const QString& module, const QMap<QString, QString>& settings)
{
    const auto setting = [&](const QString& name) {
        static const QRegularExpression reference(R"(\$\{.+\})");
        if (settings.value(name).contains(reference))
            refuseFile(
                Text::tr("its %1 has a ${…} reference, which only Java can resolve. Write the value itself.")
                    .arg(name));
        return settings.value(name);
    };
    const auto file = [&](const QString& name) {
        const auto path = setting(name);
        return (path.startsWith("file:", Qt::CaseInsensitive) ? path.sliced(5) : path).toStdString();
    };
    // Kafka reads "serviceName" for its brokers. ZooKeeper's client never does.
    if (module.endsWith("Krb5LoginModule", Qt::CaseInsensitive)) {
        const bool usesKeytab = settings.value("usekeytab").compare("false", Qt::CaseInsensitive) != 0;
        return zk::SaslOptions{.mechanism = zk::SaslOptions::Mechanism::Kerberos,
                               .user = setting("principal").toStdString(),
                               .keytab = usesKeytab ? file("keytab") : "",
                               .ticketCache = file("ticketcache")};
    }
    if (settings.contains("username"))
        return zk::SaslOptions{.user = setting("username").toStdString(),
                               .password = setting("password").toStdString()};
    return {};
}

} // namespace

QMap<QString, QString> parseProperties(const QString& text)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    static const QRegularExpression entry(R"(^((?:[^\\=:\s]++|\\.)*+)\s*+[=:]?(.*)$)");
    QMap<QString, QString> properties;
    QString pending;
    // The empty line that is added ends a last line that has a backslash.
    for (const auto& typed : QString(text + "\n\n").split(lineEnd)) {
        const auto line = typed.trimmed();
        if (pending.isEmpty() && (line.isEmpty() || line.startsWith('#') || line.startsWith('!')))
            continue;
        pending += line;
        // A line goes on if it ends in a backslash that is not itself escaped.
        const auto lastOther = std::find_if(line.rbegin(), line.rend(), [](QChar c) { return c != '\\'; });
        if ((lastOther - line.rbegin()) % 2 == 1) {
            pending.chop(1);
            continue;
        }
        const auto parts = entry.match(std::exchange(pending, {}));
        properties[withoutEscapes(parts.capturedView(1)).toLower()] =
            withoutEscapes(parts.capturedView(2).trimmed());
    }
    return properties;
}

zk::SaslOptions parseJaas(const QString& text, const QString& section)
{
    const auto tokens = tokensOf(text);
    if (std::ranges::any_of(tokens, [](const Token& token) { return token.is('"'); }))
        refuseFile(Text::tr("a quotation mark is not closed."));
    auto token = std::ranges::adjacent_find(tokens, [&](const Token& name, const Token& next) {
        return name.text.compare(section, Qt::CaseInsensitive) == 0 && next.is('{');
    });
    if (token == tokens.end())
        refuseFile(Text::tr("it has no section \"%1\".").arg(section));
    // The section is a list of "MODULE FLAG NAME=VALUE ...;".
    QString module;
    QMap<QString, QString> settings;
    for (token += 2; token != tokens.end(); ++token) {
        if (token->is(';') || token->is('}')) {
            if (const auto login = loginOf(module, settings))
                return *login;
            module.clear();
            settings.clear();
            if (token->is('}'))
                refuseFile(
                    Text::tr("its section \"%1\" has neither a username nor Krb5LoginModule.").arg(section));
        } else if (module.isEmpty()) {
            module = token->text;
        } else if (token->is('=') && token + 1 != tokens.end()) {
            settings[(token - 1)->text.toLower()] = (token + 1)->text;
        }
    }
    refuseFile(Text::tr("its section \"%1\" is not closed.").arg(section));
}

} // namespace lockscope::admin
