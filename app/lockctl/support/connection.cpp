#include "support/connection.h"

#include "support/terminal.h"

#include "lockscope/base/text.h"
#include "lockscope/base/times.h"
#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/path.h"
#include "lockscope/zk/transport/dial.h"

#include <QTextStream>
#include <unistd.h>

namespace lockscope::cli {
namespace {

std::string serverFromEnvironment()
{
    return qEnvironmentVariable("LOCKSCOPE_SERVER").trimmed().toStdString();
}

/// The flags win over the profile's settings.
admin::Security securityOf(const ServerArguments& arguments, admin::Security security)
{
    for (const auto& setting : admin::securitySettings()) {
        if (setting.isOn)
            security.*setting.isOn |= arguments.securityFlags.at(setting.flag);
        else if (const auto& typed = arguments.securityTexts.at(setting.flag))
            setting.takeFromFlag(security, fromUtf8(*typed));
    }
    return security;
}

/// The most specific source wins. Empty if none names a server.
std::string serversOf(const ServerArguments& arguments, const admin::Profile& profile,
                      const admin::Security& security)
{
    if (arguments.server)
        return zk::ConnectString::parse(*arguments.server).text();
    auto servers = arguments.securityTexts.at("client-config") ? admin::serversIn(security) : "";
    if (servers.empty())
        servers = profile.servers;
    if (servers.empty())
        servers = admin::serversIn(security);
    return servers.empty() ? serverFromEnvironment() : servers;
}

/// Asks on the terminal for the secrets that turn out to be needed, and that the environment does not have.
zk::SessionOptions sessionOf(const std::string& servers, const std::string& user, const admin::Security& security)
{
    for (auto secrets = admin::Secrets::fromEnvironment();;) {
        try {
            return admin::sessionFor(servers, user, security, secrets);
        } catch (const admin::MissingSecret& missing) {
            const bool isUsers = missing.which == &admin::Secrets::password;
            const auto prompt = isUsers ? Text::tr("Password for %1: ").arg(user.c_str())
                                        : Text::tr("Password of the TLS files: ");
            const char* typed = isatty(STDIN_FILENO) ? getpass(qUtf8Printable(prompt)) : nullptr;
            // Scripts rely on the exit code that a missing digest password has always had.
            if (!typed && isUsers && security.sasl.isEmpty())
                refuse(Text::tr("Set %1 to the password of %2.").arg(admin::passwordVariable, user.c_str()));
            if (!typed)
                throw Error(Cause::NotPermitted, Text::tr("%1 Set %2.")
                                                     .arg(missing.what(), isUsers ? admin::passwordVariable
                                                                                  : admin::storePasswordVariable)
                                                     .toStdString());
            secrets.*missing.which = typed;
        }
    }
}

} // namespace

void ServerArguments::addTo(Options& command)
{
    auto options = command.group(Text::tr("Connection"));
    options.text("--server", server, Text::tr("HOST[:PORT][,...][/chroot]; else LOCKSCOPE_SERVER"));
    options.text("--profile", profile, Text::tr("A saved profile"));
    options.text("--user", user,
                 Text::tr("The digest or SASL user; the password is LOCKSCOPE_PASSWORD, or asked for"));
    options.text("--session-timeout", sessionTimeout, Text::tr("Default 5s, and 30s for run"), "DURATION");
    options.text("--connect-timeout", connectTimeout, Text::tr("Default 5s"), "DURATION");
    options.number("--admin-port", adminPort, 1, 65535,
                   Text::tr("Also ask each server's AdminServer, for addresses and its clock"));
    auto secured = command.group(Text::tr("Secured ensembles"));
    for (const auto& setting : admin::securitySettings()) {
        const auto flag = "--" + setting.flag.toStdString();
        if (setting.isOn)
            secured.flag(flag.c_str(), securityFlags[setting.flag], setting.help);
        else
            secured.text(flag.c_str(), securityTexts[setting.flag], setting.help, setting.valueName);
        if (setting.flag == "sasl")
            secured.suggest([] { return QStringList{"digest", "kerberos"}; });
    }
}

bool userAgrees(const QString& question)
{
    if (!isatty(STDIN_FILENO))
        refuse(Text::tr("There is no terminal to ask on. Add --yes, or --dry-run."));
    std::fputs(qUtf8Printable(Text::tr("%1 [y/N] ").arg(question)), stderr);
    const auto answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == "y" || answer == "yes";
}

std::chrono::milliseconds durationOf(const char* flag, const Typed& typed, std::chrono::milliseconds fallback)
{
    try {
        return typed ? parseDuration(fromUtf8(*typed)) : fallback;
    } catch (const Error& error) {
        refuse(QString("%1: %2").arg(flag, error.what()));
    }
}

std::uint64_t numberOf(const char* flag, const std::string& typed)
{
    const auto text = fromUtf8(typed).trimmed();
    bool valid = false;
    const auto number = text.toULongLong(&valid, text.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10);
    if (!valid)
        refuse(Text::tr("%1: \"%2\" is not a number. Write it as status does, such as 0x1c7.")
                   .arg(flag, text.left(40)));
    return number;
}

bool namesServer(const ServerArguments& arguments)
{
    return arguments.server || arguments.profile || arguments.securityTexts.at("client-config") ||
           !serverFromEnvironment().empty();
}

Target targetOf(const ServerArguments& arguments)
{
    if (!namesServer(arguments))
        refuse(Text::tr("No server is named. Use --server, --profile or LOCKSCOPE_SERVER; \"lockctl "
                        "sandbox\" starts one to try."));
    Target target;
    if (arguments.profile)
        target.profile = admin::profileNamed(fromUtf8(*arguments.profile));
    if (arguments.adminPort)
        target.profile.adminPort = static_cast<std::uint16_t>(*arguments.adminPort);
    const auto security = securityOf(arguments, target.profile.security);
    const std::string user(zk::trimmed(arguments.user.value_or(target.profile.user)));
    if (user.find(':') != std::string::npos)
        refuse(Text::tr("--user takes the name alone. Put the password in %1.").arg(admin::passwordVariable));
    auto& session = target.access.session;
    session = sessionOf(serversOf(arguments, target.profile, security), user, security);
    session.sessionTimeout =
        durationOf("--session-timeout", arguments.sessionTimeout, arguments.defaultSessionTimeout);
    session.connectTimeout = durationOf("--connect-timeout", arguments.connectTimeout, session.connectTimeout);
    // A user is waiting, so a failure to connect is reported at once.
    session.retry.retries = 0;
    // This comes before any timeout starts, because ssh may have a question for the user.
    zk::prepareTransport(session);
    target.access.changesAllowed = !target.profile.readOnly;
    return target;
}

analysis::Rules rulesOf(const Target& target, const Typed& rulesFile)
{
    auto rules = target.profile.rules;
    if (rulesFile)
        rules.add(analysis::Rules::load(fromUtf8(*rulesFile)));
    return rules;
}

QStringList recipeNames()
{
    QStringList names;
    for (const auto recipe : allRecipes)
        names << fromUtf8(recipeName(recipe));
    return names;
}

void addDialectOption(Options& command, Typed& dialect, const QString& help)
{
    command.text("--dialect", dialect, help, "NAME");
    command.suggest([] {
        QStringList ids;
        for (const auto* builtIn : analysis::builtInDialects())
            ids << fromUtf8(builtIn->id);
        return ids;
    });
}

void addRulesOption(Options& command, Typed& rulesFile)
{
    command.text("--rules", rulesFile, Text::tr("Your own dialects, and rules for paths"), "FILE");
}

} // namespace lockscope::cli
