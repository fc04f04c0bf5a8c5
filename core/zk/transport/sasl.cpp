#include "lockscope/zk/transport/sasl.h"

#include <array>
#include <fmt/core.h>
#include <gssapi/gssapi_ext.h>
#include <gssapi/gssapi_krb5.h>
#include <mutex>
#include <netdb.h>
#include <sasl/sasl.h>
#include <vector>

namespace lockscope::zk {
namespace {

using Mechanism = SaslOptions::Mechanism;

std::string kerberosMessage(OM_uint32 code)
{
    OM_uint32 ignored = 0;
    OM_uint32 more = 0;
    gss_buffer_desc text{};
    gss_display_status(&ignored, code, GSS_C_MECH_CODE, GSS_C_NO_OID, &more, &text);
    std::string message(static_cast<const char*>(text.value), text.length);
    gss_release_buffer(&ignored, &text);
    return message;
}

/// With a keytab, the tickets are kept in memory. Kerberos then fetches a new one whenever the old one is about to
/// expire, and the user's own ticket cache is not touched.
std::shared_ptr<gss_cred_id_struct> kerberosCredentials(const SaslOptions& options)
{
    const auto cache =
        options.keytab.empty() ? options.ticketCache : "MEMORY:lockscope " + options.user + ' ' + options.keytab;
    std::vector<gss_key_value_element_desc> sources;
    if (!cache.empty())
        sources.push_back({"ccache", cache.c_str()});
    if (!options.keytab.empty())
        sources.push_back({"client_keytab", options.keytab.c_str()});
    const gss_key_value_set_desc store{static_cast<OM_uint32>(sources.size()), sources.data()};
    gss_OID_set_desc mechanisms{1, gss_mech_krb5};
    gss_buffer_desc typedName{options.user.size(), const_cast<char*>(options.user.data())};

    // Two threads must not fill one cache at once. The limit keeps threads from piling up behind a silent server.
    static auto& mutex = *new std::timed_mutex;
    std::unique_lock lock(mutex, std::defer_lock);
    if (!options.keytab.empty() &&
        !lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::seconds(5)))
        throw Error(Cause::Unreachable, "The Kerberos server did not answer in time.");
    OM_uint32 cause = 0;
    OM_uint32 ignored = 0;
    gss_name_t name = GSS_C_NO_NAME;
    gss_cred_id_t credentials = GSS_C_NO_CREDENTIAL;
    auto status = options.user.empty() ? GSS_S_COMPLETE
                                       : gss_import_name(&cause, &typedName, GSS_KRB5_NT_PRINCIPAL_NAME, &name);
    if (status == GSS_S_COMPLETE)
        status = gss_acquire_cred_from(&cause, name, GSS_C_INDEFINITE, &mechanisms, GSS_C_INITIATE,
                                       sources.empty() ? nullptr : &store, &credentials, nullptr, nullptr);
    const auto why = status == GSS_S_COMPLETE ? std::string() : kerberosMessage(cause);
    gss_release_name(&ignored, &name);
    if (status != GSS_S_COMPLETE && cause == static_cast<OM_uint32>(KRB5_KDC_UNREACH))
        throw Error(Cause::Unreachable, fmt::format("The Kerberos server cannot be reached ({}).", why));
    if (status != GSS_S_COMPLETE)
        throw Error(Cause::NotPermitted,
                    options.keytab.empty()
                        ? fmt::format("There is no ticket for Kerberos ({}). Run kinit, or give a keytab.", why)
                        : fmt::format("The keytab {} gives no ticket ({}).", options.keytab, why));
    return {credentials, [](gss_cred_id_t held) {
                OM_uint32 unused = 0;
                gss_release_cred(&unused, &held);
            }};
}

/// The name that DNS gives for the host's address, which Java's client uses. Empty if there is none.
std::string canonicalNameOf(const std::string& host)
{
    addrinfo* found = nullptr;
    if (getaddrinfo(host.c_str(), nullptr, nullptr, &found) != 0)
        return {};
    std::array<char, NI_MAXHOST> name{};
    const int status =
        getnameinfo(found->ai_addr, found->ai_addrlen, name.data(), name.size(), nullptr, 0, NI_NAMEREQD);
    freeaddrinfo(found);
    return status == 0 ? name.data() : "";
}

class CyrusClient : public SaslClient {
public:
    CyrusClient(SaslOptions options, std::string host) : m_options(std::move(options)), m_host(std::move(host)) {}
    ~CyrusClient() override { sasl_dispose(&m_connection); }
    CyrusClient(const CyrusClient&) = delete;
    CyrusClient& operator=(const CyrusClient&) = delete;

    std::string start() override
    {
        requireSasl();
        // ZooKeeper fixes the service and the host for DIGEST-MD5.
        if (m_options.mechanism == Mechanism::DigestMd5)
            return startWith("DIGEST-MD5", "zookeeper", "zk-sasl-md5");
        m_credentials = kerberosCredentials(m_options);
        if (!m_options.serviceHost.empty())
            return startWith("GSSAPI", m_options.service, m_options.serviceHost);
        try {
            return startWith("GSSAPI", m_options.service, m_host);
        } catch (const Error&) {
            // Kerberos may not know the server by an address or an alias.
            const auto canonical = canonicalNameOf(m_host);
            if (canonical.empty() || canonical == m_host)
                throw;
            return startWith("GSSAPI", m_options.service, canonical);
        }
    }

    std::optional<std::string> answer(const std::string& challenge) override
    {
        if (m_isComplete)
            return {};
        auto token = step([&](sasl_interact_t** asked, const char** output, unsigned* size) {
            return sasl_client_step(m_connection, challenge.data(), static_cast<unsigned>(challenge.size()), asked,
                                    output, size);
        });
        return m_isComplete && token.empty() ? std::nullopt : std::optional(std::move(token));
    }

private:
    std::string startWith(const char* mechanism, const std::string& service, const std::string& host)
    {
        sasl_dispose(&m_connection);
        // With no function given, Cyrus returns its questions to us. The log's function keeps it out of syslog.
        const auto stayQuiet = +[](void*, int, const char*) { return SASL_OK; };
        static const std::array<sasl_callback_t, 5> questions{
            {{SASL_CB_LOG, reinterpret_cast<int (*)()>(reinterpret_cast<void*>(stayQuiet)), nullptr},
             {SASL_CB_AUTHNAME, nullptr, nullptr},
             {SASL_CB_USER, nullptr, nullptr},
             {SASL_CB_PASS, nullptr, nullptr},
             {SASL_CB_LIST_END, nullptr, nullptr}}};
        check(
            sasl_client_new(service.c_str(), host.c_str(), nullptr, nullptr, questions.data(), 0, &m_connection));
        // ZooKeeper supports no security layer.
        const sasl_security_properties_t noLayer{};
        check(sasl_setprop(m_connection, SASL_SEC_PROPS, &noLayer));
        if (m_credentials)
            check(sasl_setprop(m_connection, SASL_GSS_CREDS, m_credentials.get()));
        return step([&](sasl_interact_t** asked, const char** token, unsigned* size) {
            const char* chosen = nullptr;
            return sasl_client_start(m_connection, mechanism, asked, token, size, &chosen);
        });
    }

    template <class Call>
    std::string step(Call call)
    {
        sasl_interact_t* asked = nullptr;
        const char* token = nullptr;
        unsigned size = 0;
        int status = SASL_OK;
        while ((status = call(&asked, &token, &size)) == SASL_INTERACT) {
            for (auto* question = asked; question->id != SASL_CB_LIST_END; ++question) {
                const std::string_view reply = question->id == SASL_CB_AUTHNAME ? m_options.user.c_str()
                                               : question->id == SASL_CB_PASS   ? m_options.password.c_str()
                                                                                : "";
                question->result = reply.data();
                question->len = static_cast<unsigned>(reply.size());
            }
        }
        check(status);
        m_isComplete = status == SASL_OK;
        return token ? std::string(token, size) : std::string();
    }

    void check(int status) const
    {
        if (status == SASL_NOMECH)
            throw Error(Cause::NotPermitted,
                        fmt::format("Cyrus SASL lacks the mechanism. Install {}.",
                                    m_options.mechanism == Mechanism::Kerberos ? "libsasl2-modules-gssapi-mit"
                                                                               : "libsasl2-modules"));
        if (status != SASL_OK && status != SASL_CONTINUE)
            throw Error(Cause::NotPermitted, fmt::format("The login failed: {}.",
                                                         m_connection ? sasl_errdetail(m_connection)
                                                                      : sasl_errstring(status, nullptr, nullptr)));
    }

    const SaslOptions m_options;
    const std::string m_host;
    std::shared_ptr<gss_cred_id_struct> m_credentials;
    sasl_conn_t* m_connection = nullptr;
    bool m_isComplete = false;
};

} // namespace

void requireSasl()
{
    static const int status = [] {
        sasl_set_mutex([]() -> void* { return new std::mutex; },
                       [](void* mutex) { return static_cast<std::mutex*>(mutex)->lock(), SASL_OK; },
                       [](void* mutex) { return static_cast<std::mutex*>(mutex)->unlock(), SASL_OK; },
                       [](void* mutex) { delete static_cast<std::mutex*>(mutex); });
        return sasl_client_init(nullptr);
    }();
    if (status != SASL_OK)
        throw Error(Cause::NotPermitted,
                    fmt::format("Cyrus SASL cannot be started: {}.", sasl_errstring(status, nullptr, nullptr)));
}

std::shared_ptr<SaslClient> makeSaslClient(const SaslOptions& options, const std::string& serverHost)
{
    return std::make_shared<CyrusClient>(options, serverHost);
}

} // namespace lockscope::zk
