#include "lockscope/zk/transport/key_store.h"

#include "lockscope/zk/error.h"

#include <fmt/core.h>
#include <fstream>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>
#include <openssl/provider.h>

namespace lockscope::zk {
namespace {

constexpr std::size_t maxFileBytes = 4 << 20;
constexpr std::string_view jksMagic = "\xfe\xed\xfe\xed";

const unsigned char* bytesOf(std::string_view text)
{
    return reinterpret_cast<const unsigned char*>(text.data());
}

/// Reads one DER object with OpenSSL. Null if the bytes are not such an object.
template <class Object>
std::shared_ptr<Object> fromDer(Object* (*decode)(Object**, const unsigned char**, long), void (*destroy)(Object*),
                                std::string_view der)
{
    const auto* start = bytesOf(der);
    auto* object = decode(nullptr, &start, static_cast<long>(der.size()));
    return object ? std::shared_ptr<Object>(object, destroy) : nullptr;
}

std::string sha1(const std::string& bytes)
{
    std::string digest(SHA_DIGEST_LENGTH, 0);
    SHA1(bytesOf(bytes), bytes.size(), reinterpret_cast<unsigned char*>(digest.data()));
    return digest;
}

class Parser {
public:
    Parser(const std::string& name, std::string_view bytes, const std::string& password, bool wantsKey)
        : m_name(name), m_bytes(bytes), m_password(password), m_wantsKey(wantsKey)
    {
    }

    KeyStore parse()
    {
        if (m_bytes.starts_with(jksMagic))
            readJks();
        else if (const auto store = fromDer(d2i_PKCS12, PKCS12_free, m_bytes))
            readPkcs12(*store);
        else if (m_bytes.find("-----BEGIN ") != std::string_view::npos)
            readPem();
        else if (const auto certificate = fromDer(d2i_X509, X509_free, m_bytes))
            m_store.certificates.push_back(certificate);
        else
            refuse("it is not PEM, PKCS#12 or JKS");
        ERR_clear_error();
        return std::move(m_store);
    }

private:
    [[noreturn]] void refuse(std::string_view why, Cause cause = Cause::BadCredentialFile) const
    {
        ERR_clear_error();
        throw Error(cause, fmt::format("Cannot use {}: {}.", m_name, why));
    }

    [[noreturn]] void refusePassword() const
    {
        refuse(m_password.empty() ? "it needs a password" : "the password is wrong", Cause::NotPermitted);
    }

    void readPem()
    {
        const auto open = [this] {
            return std::shared_ptr<BIO>(BIO_new_mem_buf(m_bytes.data(), static_cast<int>(m_bytes.size())),
                                        BIO_free);
        };
        // With a password given, even an empty one, OpenSSL does not ask on the terminal.
        auto* password = const_cast<char*>(m_password.c_str());
        for (const auto input = open();
             auto* certificate = PEM_read_bio_X509_AUX(input.get(), nullptr, nullptr, password);)
            m_store.certificates.emplace_back(certificate, X509_free);
        if (!m_wantsKey || m_bytes.find("PRIVATE KEY-----") == std::string_view::npos)
            return;
        m_store.key.reset(PEM_read_bio_PrivateKey(open().get(), nullptr, nullptr, password), EVP_PKEY_free);
        if (!m_store.key && m_bytes.find("ENCRYPTED") != std::string_view::npos)
            refusePassword();
        if (!m_store.key)
            refuse("its key is damaged");
    }

    void readPkcs12(PKCS12& store)
    {
        if (PKCS12_mac_present(&store) && !PKCS12_verify_mac(&store, m_password.c_str(), -1) &&
            !PKCS12_verify_mac(&store, nullptr, 0))
            refusePassword();
        EVP_PKEY* key = nullptr;
        X509* own = nullptr;
        STACK_OF(X509)* others = nullptr;
        const auto read = [&] { return PKCS12_parse(&store, m_password.c_str(), &key, &own, &others) == 1; };
        if (!read()) {
            // Java 8 encrypts its stores with RC2, which OpenSSL 3 has only in its legacy provider.
            static const bool hasLegacy = OSSL_PROVIDER_try_load(nullptr, "legacy", 1) != nullptr;
            if (!hasLegacy || !read())
                refuse("OpenSSL cannot decrypt it");
        }
        m_store.key.reset(key, EVP_PKEY_free);
        if (own)
            m_store.certificates.emplace_back(own, X509_free);
        while (auto* certificate = sk_X509_shift(others))
            m_store.certificates.emplace_back(certificate, X509_free);
        sk_X509_free(others);
    }

    // No Debian library reads JKS. The file is a list of entries, each a key with its chain or a trusted
    // certificate.
    void readJks()
    {
        constexpr std::uint64_t keyEntry = 1;
        constexpr std::size_t dateBytes = 8;
        const auto whole = m_bytes;
        take(jksMagic.size());
        const bool namesTypes = number(4) >= 2;
        std::string_view protectedKey;
        for (auto entries = number(4); entries > 0; --entries) {
            const bool isKey = number(4) == keyEntry;
            take(number(2));
            take(dateBytes);
            const auto key = isKey ? take(number(4)) : std::string_view();
            // A client presents the chain of its first key. A trust store's certificates all count.
            const bool isWanted = !m_wantsKey || (isKey && protectedKey.empty());
            protectedKey = protectedKey.empty() ? key : protectedKey;
            for (auto chain = isKey ? number(4) : 1; chain > 0; --chain) {
                if (namesTypes)
                    take(number(2));
                if (const auto certificate = fromDer(d2i_X509, X509_free, take(number(4)));
                    certificate && isWanted)
                    m_store.certificates.push_back(certificate);
            }
        }
        const auto body = whole.substr(0, whole.size() - m_bytes.size());
        // As in Java, a store can be read without its password, and is then not checked.
        if (!m_password.empty() &&
            take(SHA_DIGEST_LENGTH) != sha1(javaPassword() + "Mighty Aphrodite" + std::string(body)))
            refusePassword();
        if (m_wantsKey && !protectedKey.empty())
            readJksKey(protectedKey);
    }

    /// The key is combined with a stream of SHA-1 digests. A salt comes before it, and a checksum after it.
    void readJksKey(std::string_view entry)
    {
        const auto wrapper = fromDer(d2i_X509_SIG, X509_SIG_free, entry);
        const ASN1_OCTET_STRING* content = nullptr;
        if (wrapper)
            X509_SIG_get0(wrapper.get(), nullptr, &content);
        if (!content || content->length < 2 * SHA_DIGEST_LENGTH)
            refuse("its key is damaged");
        const std::string_view data(reinterpret_cast<const char*>(content->data),
                                    static_cast<std::size_t>(content->length));
        const auto password = javaPassword();
        std::string block(data.substr(0, SHA_DIGEST_LENGTH));
        std::string key(data.substr(block.size(), data.size() - 2 * block.size()));
        for (std::size_t i = 0; i < key.size(); ++i) {
            if (i % block.size() == 0)
                block = sha1(std::string(password).append(block));
            key[i] = static_cast<char>(key[i] ^ block[i % block.size()]);
        }
        if (!data.ends_with(sha1(password + key)))
            refusePassword();
        m_store.key = fromDer(d2i_AutoPrivateKey, EVP_PKEY_free, key);
    }

    /// Java hashes a password as UTF-16, without the two zero bytes that OpenSSL adds.
    [[nodiscard]] std::string javaPassword() const
    {
        int size = 0;
        auto* units = OPENSSL_utf82uni(m_password.c_str(), -1, nullptr, &size);
        auto password = units
                            ? std::string(reinterpret_cast<const char*>(units), static_cast<std::size_t>(size - 2))
                            : std::string();
        OPENSSL_free(units);
        return password;
    }

    std::string_view take(std::uint64_t size)
    {
        if (size > m_bytes.size())
            refuse("it is cut short or damaged");
        const auto part = m_bytes.substr(0, size);
        m_bytes.remove_prefix(size);
        return part;
    }

    std::uint64_t number(std::size_t size)
    {
        std::uint64_t value = 0;
        for (const char byte : take(size))
            value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

    const std::string& m_name;
    std::string_view m_bytes;
    const std::string& m_password;
    const bool m_wantsKey;
    KeyStore m_store;
};

} // namespace

KeyStore KeyStore::load(const std::string& file, const std::string& password, bool wantsKey)
{
    std::ifstream input(file, std::ios::binary);
    std::string bytes(maxFileBytes + 1, 0);
    input.read(bytes.data(), std::ssize(bytes));
    if (!input.eof())
        throw Error(
            Cause::BadCredentialFile,
            fmt::format("Cannot use {}: {}.", file,
                        input.gcount() > 0 ? "it is larger than 4 MiB" : std::generic_category().message(errno)));
    return parse(file, std::string_view(bytes).substr(0, static_cast<std::size_t>(input.gcount())), password,
                 wantsKey);
}

KeyStore KeyStore::parse(const std::string& name, std::string_view bytes, const std::string& password,
                         bool wantsKey)
{
    return Parser(name, bytes, password, wantsKey).parse();
}

} // namespace lockscope::zk
