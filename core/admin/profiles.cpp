#include "lockscope/admin/profiles.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/path.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace lockscope::admin {

using namespace analysis;

namespace {

std::string readServers(Fields& fields)
{
    const auto hosts = fields.texts("hosts").join(',').toStdString();
    auto servers = fields.parsed("hosts", [&] { return zk::ConnectString::parse(hosts); });
    if (const auto chroot = fields.text("chroot").toStdString(); !chroot.empty())
        servers = fields.parsed(
            "chroot", [&] { return zk::ConnectString::parse(servers.text() + ',' + zk::cleanPath(chroot)); });
    return servers.text();
}

Profile readProfile(Fields& fields)
{
    Profile profile{fields.text("name")};
    if (profile.name.isEmpty())
        fields.refuse("name", Text::tr("a profile needs a name."));
    if (fields.has("password"))
        fields.refuse("password", Text::tr("passwords are not stored. Set %1 instead.").arg(passwordVariable));
    const QStringList mechanisms{"digest", "kerberos"};
    for (const auto& setting : securitySettings()) {
        if (setting.isOn)
            profile.security.*setting.isOn = fields.flag(setting.field, false);
        else if (setting.text == &Security::sasl && fields.has(setting.field))
            profile.security.sasl = mechanisms.at(fields.choice(setting.field, mechanisms, 0));
        else
            profile.security.*setting.text = fields.text(setting.field);
    }
    profile.adminPort = static_cast<std::uint16_t>(fields.integer("adminPort", 0, 1, 65535));
    profile.usesKeychain = fields.flag("keychain", false);
    if (fields.has("hosts") || profile.security.clientConfig.isEmpty())
        profile.servers = readServers(fields);
    for (const auto& root : fields.texts("roots"))
        profile.roots.push_back(fields.parsed("roots", [&] { return zk::cleanPath(root.toStdString()); }));
    profile.user = fields.text("user").toStdString();
    if (profile.user.find(':') != std::string::npos)
        fields.refuse("user", Text::tr("give the user's name alone, without a password."));
    profile.readOnly = fields.flag("readOnly", false);
    profile.rules = Rules::read(fields);
    const QString colourField = fields.has("color") ? "color" : "colour";
    profile.colour = fields.text(colourField).toLower();
    static const QRegularExpression emptyOrHex("^(#[0-9a-f]{6})?$");
    if (!profileColours().contains(profile.colour) && !emptyOrHex.match(profile.colour).hasMatch())
        fields.refuse(colourField, Text::tr("expected #rrggbb or one of: %1.").arg(profileColours().join(", ")));
    fields.finish();
    return profile;
}

QJsonObject toJson(const Profile& profile)
{
    QJsonArray roots;
    for (const auto& root : profile.roots)
        roots.append(fromUtf8(root));
    QJsonObject object{{"name", profile.name},
                       {"roots", roots},
                       {"user", fromUtf8(profile.user)},
                       {"readOnly", profile.readOnly}};
    if (!profile.servers.empty()) {
        auto servers = zk::ConnectString::parse(profile.servers);
        object["chroot"] = fromUtf8(std::exchange(servers.chroot, {}));
        object["hosts"] = fromUtf8(servers.text());
    }
    for (const auto& setting : securitySettings()) {
        if (setting.isOn && profile.security.*setting.isOn)
            object[setting.field] = true;
        if (setting.text && !(profile.security.*setting.text).isEmpty())
            object[setting.field] = profile.security.*setting.text;
    }
    if (profile.adminPort != 0)
        object["adminPort"] = profile.adminPort;
    if (profile.usesKeychain)
        object["keychain"] = true;
    if (!profile.colour.isEmpty())
        object["colour"] = profile.colour;
    profile.rules.writeTo(object);
    return object;
}

/// Names are compared as they are typed, because asking DNS could block.
QStringList addressesIn(const std::string& servers)
{
    QStringList addresses;
    for (const auto& endpoint : zk::ConnectString::parse(servers).endpoints) {
        const auto host = fromUtf8(endpoint.host).toLower();
        addresses
            << QString("%1 %2").arg(host == "localhost" || host == "::1" ? "127.0.0.1" : host).arg(endpoint.port);
    }
    return addresses;
}

/// Empty if they are in a file that cannot be read. One such profile must not hide the others.
std::string knownServersOf(const Profile& profile)
{
    try {
        return profile.servers.empty() ? serversIn(profile.security) : profile.servers;
    } catch (const std::runtime_error&) {
        return {};
    }
}

} // namespace

QStringList profileColours()
{
    return {"red", "orange", "yellow", "green", "blue", "purple"};
}

const Profile* readOnlyProfileFor(const std::string& servers, const std::vector<Profile>& profiles)
{
    const auto typed = addressesIn(servers);
    const auto found = std::ranges::find_if(profiles, [&](const Profile& profile) {
        const auto own = profile.readOnly ? knownServersOf(profile) : "";
        return !own.empty() && std::ranges::any_of(addressesIn(own), [&](const QString& address) {
            return typed.contains(address);
        });
    });
    return found == profiles.end() ? nullptr : &*found;
}

QString defaultProfilesFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/lockscope/profiles.json";
}

std::vector<Profile> loadProfiles(const QString& file)
{
    std::vector<Profile> profiles;
    if (!QFileInfo::exists(file))
        return profiles;
    auto fields = Fields::load(file, profilesFormatVersion);
    for (auto& entry : fields.objects("profiles")) {
        auto profile = readProfile(entry);
        for (const auto& other : profiles)
            if (other.isNamed(profile.name))
                entry.refuse("name", Text::tr("another profile has this name."));
        profiles.push_back(std::move(profile));
    }
    fields.finish();
    return profiles;
}

std::optional<Profile> findProfile(const QString& file, const QString& name)
{
    for (const auto& profile : loadProfiles(file))
        if (profile.isNamed(name))
            return profile;
    return {};
}

Profile profileNamed(const QString& name)
{
    const auto file = defaultProfilesFile();
    if (const auto profile = findProfile(file, name))
        return *profile;
    refuse(Text::tr("There is no profile \"%1\" in %2.").arg(name, file));
}

QString saveProfiles(const QString& file, const std::vector<Profile>& profiles)
{
    QJsonArray entries;
    for (const auto& profile : profiles)
        entries.append(toJson(profile));
    QDir().mkpath(QFileInfo(file).absolutePath());
    auto copy = hasComments(file) ? copyAside(file) : QString();
    saveFile(file, QJsonDocument(QJsonObject{{"version", profilesFormatVersion}, {"profiles", entries}}).toJson());
    return copy;
}

} // namespace lockscope::admin
