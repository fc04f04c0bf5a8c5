#pragma once

#include "lockscope/admin/profiles.h"

#include <QObject>

/// A profile's passwords in the desktop's keychain. They belong to its name and its servers together, so that they
/// are never sent to other servers. The callbacks are not called once `context` has gone.
namespace lockscope::ui {

/// Gives empty secrets if there are none, or if there is no keychain.
void recallSecrets(const admin::Profile& profile, QObject* context,
                   const std::function<void(const admin::Secrets&)>& done);
void rememberSecrets(const admin::Profile& profile, const admin::Secrets& secrets, QObject* context,
                     const std::function<void(const QString&)>& failed);
void forgetSecrets(const admin::Profile& profile);
/// It includes the servers, so that a password is not sent to others after the profile was edited.
QString keychainKeyOf(const admin::Profile& profile);

} // namespace lockscope::ui
