#include "ui/state/keychain.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"

#include <QJsonDocument>
#include <qt6keychain/keychain.h>

namespace lockscope::ui {
namespace {

/// A job deletes itself when it has finished. By default it never falls back on a plain file.
template <class Job>
Job* jobFor(const admin::Profile& profile)
{
    auto* job = new Job("Lockscope");
    job->setKey(keychainKeyOf(profile));
    return job;
}

} // namespace

QString keychainKeyOf(const admin::Profile& profile)
{
    return profile.name + ' ' +
           (profile.servers.empty() ? profile.security.clientConfig : fromUtf8(profile.servers));
}

void recallSecrets(const admin::Profile& profile, QObject* context,
                   const std::function<void(const admin::Secrets&)>& done)
{
    auto* job = jobFor<QKeychain::ReadPasswordJob>(profile);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done] {
        const auto stored = QJsonDocument::fromJson(job->textData().toUtf8()).object();
        const auto secret = [&](const char* name) {
            return stored.contains(name) ? std::optional(stored[name].toString().toStdString()) : std::nullopt;
        };
        done({secret("password"), secret("storePassword")});
    });
    job->start();
}

void rememberSecrets(const admin::Profile& profile, const admin::Secrets& secrets, QObject* context,
                     const std::function<void(const QString&)>& failed)
{
    QJsonObject stored;
    if (secrets.password)
        stored["password"] = fromUtf8(*secrets.password);
    if (secrets.storePassword)
        stored["storePassword"] = fromUtf8(*secrets.storePassword);
    auto* job = jobFor<QKeychain::WritePasswordJob>(profile);
    job->setTextData(toJsonLine(stored));
    QObject::connect(job, &QKeychain::Job::finished, context, [job, failed] {
        if (job->error() != QKeychain::NoError)
            failed(job->errorString());
    });
    job->start();
}

void forgetSecrets(const admin::Profile& profile)
{
    jobFor<QKeychain::DeletePasswordJob>(profile)->start();
}

} // namespace lockscope::ui
