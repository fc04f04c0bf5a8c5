#pragma once

#include <memory>
#include <openssl/x509.h>
#include <string>
#include <vector>

namespace lockscope::zk {

/// What a PEM, DER, PKCS#12 or JKS file has in it.
struct KeyStore {
    std::shared_ptr<EVP_PKEY> key; ///< The first one, or null.
    std::vector<std::shared_ptr<X509>> certificates;

    /// Both throw Error, with `Cause::NotPermitted` if the password is missing or wrong, and with
    /// `Cause::BadCredentialFile` for any other fault. A key that is not wanted needs no password.
    static KeyStore load(const std::string& file, const std::string& password, bool wantsKey);
    static KeyStore parse(const std::string& name, std::string_view bytes, const std::string& password,
                          bool wantsKey);
};

} // namespace lockscope::zk
