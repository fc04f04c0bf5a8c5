#pragma once

#include "lockscope/admin/profiles.h"

/// Changes to the saved profiles. Each reads the file again first, so that it keeps what another window or an
/// editor has saved meanwhile. All throw FileError, and never overwrite a file that has a mistake in it.
namespace lockscope::admin {

struct ProfileUpdate {
    std::optional<Profile> before; ///< Nothing if the profile is new.
    std::optional<Profile> after;  ///< Nothing if it was deleted.
    QString copyWithComments;      ///< See `saveProfiles`.
};

/// Saves what the user has changed between `opened` and `edited`, and keeps the rest of the saved profile.
ProfileUpdate saveProfileChanges(const QString& file, const Profile& opened, const Profile& edited);
/// Adds the profile, or puts it in the place of the one with its name.
ProfileUpdate replaceProfile(const QString& file, const Profile& profile);
ProfileUpdate deleteProfile(const QString& file, const QString& name);

} // namespace lockscope::admin
