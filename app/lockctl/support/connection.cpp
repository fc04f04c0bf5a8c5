#include "support/connection.h"

#include "support/terminal.h"

#include "lockscope/base/times.h"
#include "lockscope/zk/detail/connect_string.h"
#include "lockscope/zk/detail/path.h"

#include <unistd.h>

namespace lockscope::cli {
namespace {

std::string serverFromEnvironment()
{
    return qEnvironmentVariable("LOCKSCOPE_SERVER").trimmed().toStdString();
}

std::string passwordOf(const std::string& user)
{
    if (qEnvironmentVariableIsSet(admin::passwordVariable))
        return qgetenv(admin::passwordVariable).toStdString();
    const char* typed =
        isatty(STDIN_FILENO) ? getpass(qUtf8Printable(Text::tr("Password for %1: ").arg(user.c_str()))) : nullptr;
    if (!typed)
        refuseUsage(Text::tr("Set %1 to the password of %2.").arg(admin::passwordVariable, user.c_str()));
    return typed;
}

} // namespace

void ServerArguments::addTo(Options& command)
{
    auto options = command.group(Text::tr("Connection"));
    options.text("--server", server, Text::tr("HOST[:PORT][,...][/chroot]; else LOCKSCOPE_SERVER"));
    options.text("--profile", profile, Text::tr("A saved profile"));
    options.text("--user", user, Text::tr("Digest user; the password is LOCKSCOPE_PASSWORD, or asked for"));
    options.text("--session-timeout", sessionTimeout, Text::tr("Default 5s"), "DURATION");
    options.text("--connect-timeout", connectTimeout, Text::tr("Default 5s"), "DURATION");
}

void refuseUsage(const QString& message)
{
    throw Error(Cause::BadArgument, message.toStdString());
}

std::chrono::milliseconds durationOf(const char* flag, const Typed& typed, std::chrono::milliseconds fallback)
{
    try {
        return typed ? parseDuration(QString::fromStdString(*typed)) : fallback;
    } catch (const Error& error) {
        refuseUsage(QString("%1: %2").arg(flag, error.what()));
    }
}

std::uint64_t numberOf(const char* flag, const std::string& typed)
{
    const auto text = QString::fromStdString(typed).trimmed();
    bool valid = false;
    const auto number = text.toULongLong(&valid, text.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10);
    if (!valid)
        refuseUsage(Text::tr("%1: \"%2\" is not a number. Write it as status does, such as 0x1c7.")
                        .arg(flag, text.left(40)));
    return number;
}

bool namesServer(const ServerArguments& arguments)
{
    return arguments.server || arguments.profile || !serverFromEnvironment().empty();
}

Target targetOf(const ServerArguments& arguments)
{
    if (!namesServer(arguments))
        refuseUsage(Text::tr("No server is named. Use --server, --profile or LOCKSCOPE_SERVER; \"lockctl "
                             "sandbox\" starts one to try."));
    Target target;
    if (arguments.profile)
        target.profile = admin::profileNamed(QString::fromStdString(*arguments.profile));
    auto& session = target.access.session;
    session.servers =
        zk::ConnectString::parse(
            arguments.server.value_or(arguments.profile ? target.profile.servers : serverFromEnvironment()))
            .text();
    session.sessionTimeout = durationOf("--session-timeout", arguments.sessionTimeout, session.sessionTimeout);
    session.connectTimeout = durationOf("--connect-timeout", arguments.connectTimeout, session.connectTimeout);
    // Someone is waiting for the answer.
    session.retry.retries = 0;
    const std::string user(zk::trimmed(arguments.user.value_or(target.profile.user)));
    if (user.find(':') != std::string::npos)
        refuseUsage(Text::tr("--user takes the name alone. Put the password in %1.").arg(admin::passwordVariable));
    if (!user.empty())
        session.digest = user + ':' + passwordOf(user);
    target.access.changesAllowed = !target.profile.readOnly;
    return target;
}

QString permissionAdvice(const admin::Access& access)
{
    // The server accepts any digest password, and a wrong one simply has no permissions.
    return access.user().empty() ? Text::tr("The server refused permission to read. Use --user.")
                                 : Text::tr("The server refused %1 permission to read. The password is wrong, or "
                                            "this user has no access.")
                                       .arg(QString::fromStdString(access.user()));
}

analysis::Rules rulesOf(const Target& target, const Typed& rulesFile)
{
    auto rules = target.profile.rules;
    if (rulesFile)
        rules.add(analysis::Rules::load(QString::fromStdString(*rulesFile)));
    return rules;
}

void addRulesOption(Options& command, Typed& rulesFile)
{
    command.text("--rules", rulesFile, Text::tr("Your own dialects, and rules for paths"), "FILE");
}

} // namespace lockscope::cli
