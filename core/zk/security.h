#pragma once

#include <memory>
#include <optional>
#include <string>

/// How a session reaches a secured ensemble. The three parts can be combined.
namespace lockscope::zk {

class SshMaster;

/// Each file may be PEM, PKCS#12 or JKS. It is read again when it has changed.
struct TlsOptions {
    std::string trustStore{};  ///< If empty, the system's authorities are trusted. Otherwise only these are.
    std::string certificate{}; ///< The client's identity, or empty for none.
    std::string key{};         ///< Empty if the certificate's file has the key too.
    std::string password{}; ///< Of the certificate's store or key, and of the trust store unless that has its own.
    std::optional<std::string> trustStorePassword{};
    bool verifyHostName = true;
};

/// SASL proves who the client is. It encrypts nothing, so combine it with TLS on a network that is not trusted.
struct SaslOptions {
    enum class Mechanism : bool { DigestMd5, Kerberos };

    Mechanism mechanism = Mechanism::DigestMd5;
    std::string user{};     ///< For Kerberos this is the principal, and may be empty.
    std::string password{}; ///< For DIGEST-MD5.
    /// For Kerberos. Tickets are then fetched and renewed from it. If it is empty, the ticket cache is used.
    std::string keytab{};
    std::string ticketCache{};         ///< Empty for the default one.
    std::string service = "zookeeper"; ///< The first part of the servers' principals.
    /// Their second part, if all servers share it. If empty, it is the server's name as given, or else its
    /// canonical name.
    std::string serviceHost{};
};

/// Reaches every server through a host, with the system's ssh and the user's own configuration of it.
struct SshOptions {
    std::string host{}; ///< As ssh takes it, such as "ops@bastion" or a name from its configuration.
    std::string configFile{};
    /// A program that asks the user about a host key or a passphrase, as SSH_ASKPASS. If empty, ssh decides how to
    /// ask.
    std::string askProgram{};
    /// Copies of these options share one login to the host. It ends when the last copy is destroyed.
    std::shared_ptr<SshMaster> master = makeMaster();

    static std::shared_ptr<SshMaster> makeMaster();
};

} // namespace lockscope::zk
