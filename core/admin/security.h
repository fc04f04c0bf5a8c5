#pragma once

#include "lockscope/zk/options.h"

#include <QString>
#include <vector>

namespace lockscope::admin {

inline constexpr const char* passwordVariable = "LOCKSCOPE_PASSWORD";
inline constexpr const char* storePasswordVariable = "LOCKSCOPE_STORE_PASSWORD";

/// How to reach a secured ensemble, as the user gives it. It never has a secret.
struct Security {
    bool tls = false; ///< Any other TLS setting implies it.
    bool skipsHostCheck = false;
    QString tlsCa{};
    QString tlsCert{};
    QString tlsKey{};
    QString sasl{}; ///< "digest", "kerberos", or empty. A keytab implies Kerberos.
    QString keytab{};
    QString saslService{}; ///< The first part of the servers' Kerberos principal, or all of it.
    QString jaas{};
    QString clientConfig{};
    QString ssh{};
    QString sshConfig{};

    bool operator==(const Security&) const = default;
};

/// One setting, as both programs' flags, the profiles and the Connect dialog all offer it.
struct SecuritySetting {
    QString flag;  ///< "tls-ca"
    QString field; ///< "tlsCa", in a profile.
    QString title;
    QString help;
    const char* valueName = nullptr; ///< "FILE" for a file. Null if the setting is only on or off.
    QString Security::*text = nullptr;
    bool Security::*isOn = nullptr;

    [[nodiscard]] bool isFile() const { return qstrcmp(valueName, "FILE") == 0; }
    /// Throws Error if the value is empty, so that an unset shell variable cannot turn the protection off.
    void takeFromFlag(Security& security, const QString& value) const;
};
std::vector<SecuritySetting> securitySettings();

struct Secrets {
    std::optional<std::string> password{};      ///< Of the user.
    std::optional<std::string> storePassword{}; ///< Of the TLS files.

    static Secrets fromEnvironment();
};

/// The user has to be asked for this secret.
class MissingSecret : public Error {
public:
    using Which = std::optional<std::string> Secrets::*;
    MissingSecret(Which which, const std::string& message) : Error(Cause::NotPermitted, message), which(which) {}

    Which which;
};

/// The servers that the client configuration names, or empty. Throws FileError.
std::string serversIn(const Security& security);

/// Reads the files that the settings name. What the settings say wins over those files. `user` is the SASL user if
/// the settings ask for SASL, and else the digest user. Throws MissingSecret, Error or FileError.
zk::SessionOptions sessionFor(const std::string& servers, const std::string& user, const Security& security,
                              const Secrets& secrets);

/// "TLS, Kerberos, SSH". Empty for a plain connection.
QString describeSecurity(const zk::SessionOptions& session);

} // namespace lockscope::admin
