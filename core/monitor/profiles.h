#pragma once

#include "lockscope/monitor/dialect.h"
#include "lockscope/zk/session.h"

#include <map>

namespace lockscope::monitor {

/// A saved ensemble. It never holds a password.
struct Profile {
    QString name{};
    std::string servers{}; ///< With the chroot.
    std::vector<std::string> roots{};
    std::string user{};
    bool readOnly = false;
    std::map<std::string, const Dialect*> dialects{};

    bool operator==(const Profile&) const = default;
};

inline constexpr int profilesFormatVersion = 1;
inline constexpr const char* passwordVariable = "LOCKSCOPE_PASSWORD";

QString defaultProfilesFile();
/// Empty if the file does not exist. Throws FileError.
std::vector<Profile> loadProfiles(const QString& file);
/// From the default file, in any letter case. Throws Error or FileError.
Profile profileNamed(const QString& name);
void saveProfiles(const QString& file, const std::vector<Profile>& profiles);

/// An ensemble, with the user's word on whether it may be changed. All that writes takes one of these.
struct Access {
    zk::SessionOptions session{};
    bool changesAllowed = false;

    /// Throws Error unless changes are allowed.
    void requireChanges() const;
};

} // namespace lockscope::monitor
