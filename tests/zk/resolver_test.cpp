#include "support/testing.h"

#include <atomic>
#include <dlfcn.h>
#include <netdb.h>

using namespace lockscope;
using namespace lockscope::testing;

namespace {

constexpr std::string_view slowHost = "slow.invalid";
std::atomic<int> lookupsBeforeHanging = 0;
std::atomic<int> hangingLookups = 0;
std::atomic<bool> isResolverHanging = false;

} // namespace

/// Replaces the C library's function in the test program. The slow host is loopback, and no other name changes.
extern "C" int getaddrinfo(const char* host, const char* service, const addrinfo* hints, addrinfo** found)
{
    static const auto real = reinterpret_cast<decltype(&getaddrinfo)>(dlsym(RTLD_NEXT, "getaddrinfo"));
    if (!host || host != slowHost)
        return real(host, service, hints, found);
    if (lookupsBeforeHanging-- <= 0) {
        ++hangingLookups;
        isResolverHanging.wait(true);
        --hangingLookups;
    }
    return real("127.0.0.1", service, hints, found);
}

class ResolverTest : public QObject {
    Q_OBJECT

    static std::string slowAddressOf(const sandbox::Route& route)
    {
        return zk::Endpoint{std::string(slowHost), route.entrances().front().port}.text();
    }

private Q_SLOTS:
    void init() { isResolverHanging = true; }
    void cleanup()
    {
        isResolverHanging = false;
        isResolverHanging.notify_all();
        EVENTUALLY(hangingLookups == 0);
    }

    void connectingEndsWhicheverLookupHangs_data()
    {
        QTest::addColumn<int>("answered");
        QTest::newRow("our own") << 0;
        QTest::newRow("the count of addresses") << 1;
        QTest::newRow("the C client's") << 2;
    }
    void connectingEndsWhicheverLookupHangs()
    {
        QFETCH(int, answered);
        lookupsBeforeHanging = answered;
        const auto route = routeTo();
        const auto message = messageOf([&] {
            zk::BlockingSession(
                {.servers = slowAddressOf(*route), .connectTimeout = 300ms, .retry = {.retries = 0}});
        });
        QVERIFY2(message.contains("name server"), qPrintable(message));
        EVENTUALLY(hangingLookups > 0);
    }

    void closingEndsWhileAReconnectionHangs()
    {
        lookupsBeforeHanging = 1000;
        const auto route = routeTo();
        {
            const zk::BlockingSession session({.servers = slowAddressOf(*route), .sessionTimeout = 30s});
            lookupsBeforeHanging = 0;
            route->reset();
            EVENTUALLY(hangingLookups > 0);
        }
        QVERIFY(hangingLookups > 0);
    }
};

LOCKSCOPE_SUITE(ResolverTest)
#include "resolver_test.moc"
