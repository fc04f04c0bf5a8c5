#include "lockscope/zk/transport/tls.h"

#include "lockscope/zk/transport/key_store.h"

#include <algorithm>
#include <filesystem>
#include <fmt/core.h>
#include <mutex>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

namespace lockscope::zk {
namespace {

using Context = std::shared_ptr<SSL_CTX>;

[[noreturn]] void refuseFile(const std::string& file, std::string_view why)
{
    ERR_clear_error();
    throw Error(Cause::BadCredentialFile, fmt::format("Cannot use {}: {}.", file, why));
}

KeyStore loadTrustStore(const TlsOptions& options)
{
    try {
        return KeyStore::load(options.trustStore, options.trustStorePassword.value_or(options.password), false);
    } catch (const Error& error) {
        if (error.cause() != Cause::NotPermitted || options.trustStorePassword || options.certificate.empty())
            throw;
        // The password may be that of the client's key alone. A JKS file also opens without one.
        return KeyStore::load(options.trustStore, "", false);
    }
}

void addAuthorities(SSL_CTX& context, const TlsOptions& options)
{
    if (options.trustStore.empty())
        return void(SSL_CTX_set_default_verify_paths(&context));
    const auto store = loadTrustStore(options);
    if (store.certificates.empty())
        refuseFile(options.trustStore, "it has no certificate");
    for (const auto& certificate : store.certificates)
        X509_STORE_add_cert(SSL_CTX_get_cert_store(&context), certificate.get());
    // As in Java, a certificate in the trust store is trusted even if it is not a root.
    X509_STORE_set_flags(SSL_CTX_get_cert_store(&context), X509_V_FLAG_PARTIAL_CHAIN);
}

void addIdentity(SSL_CTX& context, const TlsOptions& options)
{
    const auto store = KeyStore::load(options.certificate, options.password, options.key.empty());
    const auto key = options.key.empty() ? store.key : KeyStore::load(options.key, options.password, true).key;
    if (!key)
        refuseFile(options.key.empty() ? options.certificate : options.key, "it has no private key");
    const auto own = std::ranges::find_if(store.certificates, [&](const auto& certificate) {
        return X509_check_private_key(certificate.get(), key.get()) == 1;
    });
    if (own == store.certificates.end())
        refuseFile(options.certificate, "it has no certificate that belongs to the key");
    if (SSL_CTX_use_certificate(&context, own->get()) != 1 || SSL_CTX_use_PrivateKey(&context, key.get()) != 1)
        refuseFile(options.certificate, "OpenSSL finds its key or its signature too weak");
    for (const auto& certificate : store.certificates)
        if (certificate != *own)
            SSL_CTX_add1_chain_cert(&context, certificate.get());
    ERR_clear_error();
}

/// Reading the files costs more than a handshake, so the last context is kept until one of them changes.
Context contextFor(const TlsOptions& options)
{
    const auto versionOf = [](const std::string& file) {
        std::error_code missing;
        return std::pair(file, std::filesystem::last_write_time(file, missing));
    };
    const auto wanted = std::tuple(versionOf(options.trustStore), versionOf(options.certificate),
                                   versionOf(options.key), options.password, options.trustStorePassword);
    struct Cache {
        std::mutex mutex;
        std::remove_const_t<decltype(wanted)> key;
        Context context;
    };
    // A session may still connect while the program exits, so neither the cache nor OpenSSL is ever torn down.
    static auto& cache = *(OPENSSL_init_ssl(OPENSSL_INIT_NO_ATEXIT, nullptr), new Cache);
    const std::scoped_lock lock(cache.mutex);
    if (cache.context && cache.key == wanted)
        return cache.context;

    Context context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    if (!context)
        throw Error(Cause::OutOfResources, "OpenSSL cannot be started.");
    SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
    SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
    SSL_CTX_set_options(context.get(), SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_mode(context.get(), SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
    addAuthorities(*context, options);
    if (!options.certificate.empty())
        addIdentity(*context, options);
    else if (!options.key.empty())
        refuseFile(options.key, "a key needs its certificate");
    cache.key = wanted;
    return cache.context = context;
}

/// OpenSSL works on memory here, and the stream below moves the bytes. So no write can raise SIGPIPE.
class TlsStream : public Stream {
public:
    TlsStream(std::unique_ptr<Stream> below, const std::string& host, const TlsOptions& options)
        : m_below(std::move(below)), m_host(host), m_tls(SSL_new(contextFor(options).get()), SSL_free)
    {
        SSL_set_bio(m_tls.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
        SSL_set_cert_cb(
            m_tls.get(), [](SSL*, void* wasAsked) { return *static_cast<int*>(wasAsked) = 1; },
            &m_wasAskedForCertificate);
        const std::shared_ptr<ASN1_OCTET_STRING> address(a2i_IPADDRESS(host.c_str()), ASN1_OCTET_STRING_free);
        const auto name = host.ends_with('.') ? host.substr(0, host.size() - 1) : host;
        // An address is not allowed as a server name indication.
        if (!address)
            SSL_set_tlsext_host_name(m_tls.get(), name.c_str());
        SSL_set_hostflags(m_tls.get(), X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
        auto* check = SSL_get0_param(m_tls.get());
        if (options.verifyHostName && (address ? X509_VERIFY_PARAM_set1_ip_asc(check, host.c_str())
                                               : X509_VERIFY_PARAM_set1_host(check, name.c_str(), 0)) != 1)
            throw Error(Cause::Untrusted, "Its name cannot be checked against a certificate.");
    }

    void shakeHands(Waiter& waiter)
    {
        for (bool isOpen = true;; isOpen = pull()) {
            ERR_clear_error();
            const int result = SSL_connect(m_tls.get());
            const bool needsMore = SSL_get_error(m_tls.get(), result) == SSL_ERROR_WANT_READ;
            m_below->sendAll(takeEncrypted(), waiter);
            if (result == 1)
                return;
            if (!needsMore || !isOpen)
                throw handshakeFailure();
            if (!waiter.wait(descriptor(), POLLIN))
                throw Error(Cause::Unreachable,
                            "It took the connection, but did not answer the TLS handshake in time.");
        }
    }

    bool receive(std::string& bytes) override
    {
        const bool isOpen = pull();
        ERR_clear_error();
        std::array<char, 1 << 14> buffer;
        int size = 0;
        while ((size = SSL_read(m_tls.get(), buffer.data(), static_cast<int>(buffer.size()))) > 0) {
            bytes.append(buffer.data(), static_cast<std::size_t>(size));
            m_hasReceived = true;
        }
        if (SSL_get_error(m_tls.get(), size) == SSL_ERROR_WANT_READ)
            return isOpen;
        // In TLS 1.3 the server judges our certificate only after we have finished the handshake.
        if (!m_hasReceived && m_wasAskedForCertificate && ERR_GET_REASON(ERR_peek_error()) > SSL_AD_REASON_OFFSET)
            throw certificateRefusal();
        return false;
    }

    // The caller's bytes are removed only after their TLS record is sent, so that it keeps waiting for the socket.
    bool send(std::string& bytes) override
    {
        while (!bytes.empty()) {
            if (m_bytesInRecord == 0) {
                ERR_clear_error();
                const int size = SSL_write(m_tls.get(), bytes.data(),
                                           static_cast<int>(std::min<std::size_t>(bytes.size(), 1 << 16)));
                if (size <= 0)
                    return false;
                m_bytesInRecord = static_cast<std::size_t>(size);
                m_record = takeEncrypted();
            }
            if (!m_below->send(m_record))
                return false;
            if (!m_record.empty())
                break;
            bytes.erase(0, std::exchange(m_bytesInRecord, 0));
        }
        return true;
    }

    [[nodiscard]] int descriptor() const override { return m_below->descriptor(); }

private:
    bool pull()
    {
        std::string encrypted;
        const bool isOpen = m_below->receive(encrypted);
        BIO_write(SSL_get_rbio(m_tls.get()), encrypted.data(), static_cast<int>(encrypted.size()));
        return isOpen;
    }

    std::string takeEncrypted()
    {
        auto* output = SSL_get_wbio(m_tls.get());
        std::string encrypted(BIO_ctrl_pending(output), 0);
        BIO_read(output, encrypted.data(), static_cast<int>(encrypted.size()));
        return encrypted;
    }

    [[nodiscard]] Error handshakeFailure() const
    {
        switch (const auto verdict = SSL_get_verify_result(m_tls.get())) {
        case X509_V_OK: break;
        case X509_V_ERR_HOSTNAME_MISMATCH:
        case X509_V_ERR_IP_ADDRESS_MISMATCH:
            return {Cause::Untrusted,
                    fmt::format("Its certificate is for the wrong host: it does not name {}.", m_host)};
        case X509_V_ERR_CERT_HAS_EXPIRED: return {Cause::Untrusted, "It has an expired certificate."};
        case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
        case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN:
        case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT:
        case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
        case X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE:
        case X509_V_ERR_CERT_SIGNATURE_FAILURE:
            return {Cause::Untrusted, "Its certificate comes from an unknown authority."};
        default:
            return {Cause::Untrusted,
                    fmt::format("Its certificate is not trusted: {}.", X509_verify_cert_error_string(verdict))};
        }
        const bool wasAlerted = ERR_GET_REASON(ERR_peek_error()) > SSL_AD_REASON_OFFSET;
        if (m_wasAskedForCertificate && (wasAlerted || !SSL_get_certificate(m_tls.get())))
            return certificateRefusal();
        if (m_wasAskedForCertificate)
            return {Cause::Unreachable, "It closed the connection. It may have refused the client certificate."};
        const char* reason = ERR_reason_error_string(ERR_peek_error());
        return {Cause::Unreachable, fmt::format("The TLS handshake failed ({}). This port may not speak TLS.",
                                                reason ? reason : "the connection was closed")};
    }

    [[nodiscard]] Error certificateRefusal() const
    {
        const auto* own = SSL_get_certificate(m_tls.get());
        if (!own)
            return {Cause::NotPermitted, "It wants to know who the client is: a client certificate is required."};
        return {Cause::NotPermitted, X509_cmp_current_time(X509_get0_notAfter(own)) < 0
                                         ? "It refused the client certificate, which has expired."
                                         : "It refused the client certificate."};
    }

    std::unique_ptr<Stream> m_below;
    const std::string m_host;
    std::unique_ptr<SSL, decltype(&SSL_free)> m_tls;
    std::string m_record; ///< What is left to send of the encrypted form of the first `m_bytesInRecord` bytes.
    std::size_t m_bytesInRecord = 0;
    int m_wasAskedForCertificate = 0;
    bool m_hasReceived = false;
};

} // namespace

void loadTlsFiles(const TlsOptions& options)
{
    contextFor(options);
}

std::unique_ptr<Stream> startTls(std::unique_ptr<Stream> below, const std::string& host, const TlsOptions& options,
                                 Waiter& waiter)
{
    auto stream = std::make_unique<TlsStream>(std::move(below), host, options);
    stream->shakeHands(waiter);
    return stream;
}

} // namespace lockscope::zk
