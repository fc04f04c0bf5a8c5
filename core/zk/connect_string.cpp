#include "lockscope/zk/connect_string.h"

#include "lockscope/zk/error.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <fmt/format.h>
#include <netdb.h>
#include <strings.h>

namespace lockscope::zk {
namespace {

constexpr std::size_t maxConnectStringBytes = 8192;

[[noreturn]] void refuse(const std::string& message)
{
    throw Error(Cause::BadAddress, message);
}

std::uint16_t parsePort(std::string_view text)
{
    unsigned port = 0;
    const auto* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, port);
    if (result.ec != std::errc() || result.ptr != end || port == 0 || port > 65535)
        refuse(fmt::format("The port \"{}\" is not a number from 1 to 65535.", text));
    return static_cast<std::uint16_t>(port);
}

Endpoint parseEndpoint(std::string_view text)
{
    // Other refusals echo the text, which must not happen to a password.
    if (text.find('@') != std::string_view::npos)
        refuse("A connect string takes no user or password. Give the digest user separately.");
    auto host = text;
    std::string_view afterHost;
    if (text.starts_with('[')) {
        const auto close = text.find(']');
        if (close == std::string_view::npos)
            refuse(fmt::format("The address \"{}\" lacks its closing bracket.", text));
        host = text.substr(1, close - 1);
        afterHost = trimmed(text.substr(close + 1));
    } else if (std::count(text.begin(), text.end(), ':') > 1) {
        refuse(fmt::format("\"{}\" is ambiguous: write an IPv6 address in brackets, as in [::1]:2181.", text));
    } else if (const auto colon = text.find(':'); colon != std::string_view::npos) {
        host = trimmed(text.substr(0, colon));
        afterHost = text.substr(colon);
    }
    const auto belongsInHost = [](unsigned char c) {
        return std::isalnum(c) || std::string_view(".-_:%").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (host.empty() || !std::all_of(host.begin(), host.end(), belongsInHost) ||
        (!afterHost.empty() && !afterHost.starts_with(':')))
        refuse(fmt::format("\"{}\" is not HOST or HOST:PORT. Separate servers with commas.", text));

    Endpoint endpoint{std::string(host)};
    for (auto& c : endpoint.host)
        c = static_cast<char>(std::tolower(c));
    if (!afterHost.empty())
        endpoint.port = parsePort(trimmed(afterHost.substr(1)));
    return endpoint;
}

std::string_view withoutScheme(std::string_view text)
{
    for (const std::string_view scheme : {"zk://", "zookeeper://"})
        if (text.size() >= scheme.size() && strncasecmp(text.data(), scheme.data(), scheme.size()) == 0)
            return text.substr(scheme.size());
    if (text.find("://") != std::string_view::npos)
        refuse("A connect string may start with zk:// but with no other scheme.");
    return text;
}

std::vector<Endpoint> addressesOf(const Endpoint& server, int flags, std::string& failure)
{
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    hints.ai_flags = flags;
    addrinfo* found = nullptr;
    const int status = getaddrinfo(server.host.c_str(), nullptr, &hints, &found);
    if (status != 0) {
        failure = fmt::format("The host \"{}\" is unknown: {}.", server.host, gai_strerror(status));
        return flags == 0 ? std::vector<Endpoint>() : addressesOf(server, 0, failure);
    }
    std::vector<Endpoint> addresses;
    for (const auto* entry = found; entry; entry = entry->ai_next) {
        std::array<char, NI_MAXHOST> numeric{};
        getnameinfo(entry->ai_addr, entry->ai_addrlen, numeric.data(), numeric.size(), nullptr, 0, NI_NUMERICHOST);
        addresses.push_back({numeric.data(), server.port});
    }
    freeaddrinfo(found);
    return addresses;
}

} // namespace

std::string Endpoint::text() const
{
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                               : fmt::format("[{}]:{}", host, port);
}

ConnectString ConnectString::parse(std::string_view typed)
{
    if (typed.size() > maxConnectStringBytes)
        refuse(fmt::format("A connect string may have at most {} bytes.", maxConnectStringBytes));

    ConnectString result;
    for (std::size_t start = 0; start <= typed.size();) {
        const auto end = std::min(typed.find(',', start), typed.size());
        auto item = withoutScheme(trimmed(typed.substr(start, end - start)));
        start = end + 1;
        if (const auto slash = item.find('/'); slash != std::string_view::npos) {
            const auto chroot = cleanPath(item.substr(slash));
            if (chroot != "/" && !result.chroot.empty() && chroot != result.chroot)
                refuse(fmt::format("The connect string names two chroots, {} and {}.", result.chroot, chroot));
            if (chroot != "/")
                result.chroot = chroot;
            item = trimmed(item.substr(0, slash));
        }
        if (!item.empty())
            result.endpoints.push_back(parseEndpoint(item));
    }
    if (result.endpoints.empty())
        refuse("No server is named. Write HOST[:PORT][,...][/chroot].");
    return result;
}

std::string ConnectString::text() const
{
    std::vector<std::string> servers(endpoints.size());
    std::ranges::transform(endpoints, servers.begin(), &Endpoint::text);
    return fmt::format("{}{}", fmt::join(servers, ","), chroot);
}

std::vector<Endpoint> ConnectString::resolve() const
{
    std::vector<Endpoint> addresses;
    std::string failure;
    for (const auto& endpoint : endpoints)
        for (auto& address : addressesOf(endpoint, 0, failure))
            if (std::find(addresses.begin(), addresses.end(), address) == addresses.end())
                addresses.push_back(std::move(address));
    if (addresses.empty())
        throw Error(Cause::UnknownHost, failure);
    return addresses;
}

std::optional<Endpoint> addressForOddCount(const std::vector<Endpoint>& servers)
{
    std::size_t count = 0;
    std::optional<Endpoint> extra;
    std::string failure;
    for (const auto& server : servers) {
        // This is the flag that the C client resolves with.
        const auto addresses = addressesOf(server, AI_ADDRCONFIG, failure);
        count += addresses.size();
        // A name is better than an address, because it follows its server.
        if (addresses.size() % 2 == 1)
            extra = server;
        else if (!extra && !addresses.empty())
            extra = addresses.front();
    }
    return count % 2 == 0 ? extra : std::nullopt;
}

} // namespace lockscope::zk
