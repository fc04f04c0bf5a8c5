#pragma once

#include "lockscope/admin/profiles.h"

namespace lockscope::admin {

/// Cleaned, sorted, and each once. With no roots, the whole ensemble. Throws Error.
std::vector<std::string> rootsToWatch(std::vector<std::string> roots);
/// Returns false if the profile watches the clean path already.
bool addRoot(Profile& profile, const std::string& root);
/// Changes the rules of all the paths, or throws Error and changes none.
void editRules(Profile& profile, const std::vector<std::string>& paths,
               const std::function<void(analysis::PathSettings&)>& edit);

// The rest changes the saved profiles. Each function reads the file again first, so that it keeps what another
// window or an editor has saved meanwhile. All throw FileError, and never overwrite a file that has a mistake in
// it.

struct ProfileUpdate {
    std::optional<Profile> before; ///< Nothing if the profile is new.
    std::optional<Profile> after;  ///< Nothing if it was deleted.
    QString copyWithComments;      ///< See `saveProfiles`.
};

/// Saves what the user has changed between `opened` and `edited`, and keeps the rest of the saved profile.
ProfileUpdate saveProfileChanges(const QString& file, const Profile& opened, const Profile& edited);
/// The same, but only if `edited` was made from `origin`, still has its name, and that profile is still saved.
std::optional<ProfileUpdate> saveIntoOrigin(const QString& file, const std::optional<Profile>& origin,
                                            const Profile& opened, const Profile& edited);
/// Adds the profile, or puts it in the place of the one with its name.
ProfileUpdate replaceProfile(const QString& file, const Profile& profile);
ProfileUpdate deleteProfile(const QString& file, const QString& name);

} // namespace lockscope::admin
