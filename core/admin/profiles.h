#pragma once

#include "lockscope/admin/access.h"
#include "lockscope/analysis/dialects/rules.h"

namespace lockscope::admin {

/// A saved ensemble. It never holds a password.
struct Profile {
    QString name{};
    std::string servers{}; ///< With the chroot. It may be empty if the client configuration names them.
    std::vector<std::string> roots{};
    std::string user{};
    bool readOnly = false;
    analysis::Rules rules{};
    QString colour{}; ///< Empty, one of `profileColours`, or "#rrggbb".
    Security security{};
    bool usesKeychain = false;   ///< The window keeps its passwords in the desktop's keychain.
    std::uint16_t adminPort = 0; ///< Of the servers' AdminServer, or 0.

    /// Letter case does not matter.
    [[nodiscard]] bool isNamed(const QString& other) const
    {
        return name.compare(other.trimmed(), Qt::CaseInsensitive) == 0;
    }
    bool operator==(const Profile&) const = default;
};

inline constexpr int profilesFormatVersion = 4;

QStringList profileColours();

QString defaultProfilesFile();
/// Empty if the file does not exist. Throws FileError.
std::vector<Profile> loadProfiles(const QString& file);
/// Nothing if the file has no profile of that name. Throws FileError.
std::optional<Profile> findProfile(const QString& file, const QString& name);
/// From the default file. Throws Error or FileError.
Profile profileNamed(const QString& name);
/// A read-only profile that names one of these servers. Null if there is none.
const Profile* readOnlyProfileFor(const std::string& servers, const std::vector<Profile>& profiles);
/// Comments would be lost, so a file that has any is first copied. Returns the copy's name then. Throws FileError.
QString saveProfiles(const QString& file, const std::vector<Profile>& profiles);

} // namespace lockscope::admin
