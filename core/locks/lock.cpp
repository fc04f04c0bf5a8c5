#include "lockscope/locks/lock.h"

#include "lockscope/locks/detail/runtime/holding.h"
#include "lockscope/locks/owner_record.h"

#include <algorithm>
#include <fmt/core.h>
#include <sys/random.h>
#include <unistd.h>

namespace lockscope {
namespace {

constexpr std::size_t maxLabelBytes = 1000;
// Longer waits would overflow the clock.
constexpr auto practicallyForever = std::chrono::hours(24 * 365 * 100);

std::string randomUuid()
{
    std::array<std::uint64_t, 2> bits{};
    if (getentropy(bits.data(), sizeof bits) != 0)
        throw std::system_error(errno, std::generic_category(), "getentropy");
    return fmt::format("{:08x}-{:04x}-4{:03x}-{:04x}-{:012x}", bits[0] >> 32, bits[0] >> 16 & 0xffff,
                       bits[0] & 0xfff, 0x8000 | bits[1] >> 50, bits[1] & 0xffff'ffff'ffff);
}

const std::string& hostName()
{
    static const std::string name = [] {
        std::array<char, 256> buffer{};
        gethostname(buffer.data(), buffer.size() - 1);
        return std::string(buffer.data());
    }();
    return name;
}

std::uint64_t threadSerial()
{
    static std::atomic<std::uint64_t> last = 0;
    thread_local const std::uint64_t serial = ++last;
    return serial;
}

std::vector<LockSpec> inFixedOrder(std::vector<LockSpec> specs)
{
    if (specs.empty())
        throw Error(Cause::BadArgument, "A multi-lock needs at least one path.");
    for (auto& spec : specs)
        spec = checked(std::move(spec));
    std::sort(specs.begin(), specs.end(), [](const auto& a, const auto& b) { return a.path < b.path; });
    const auto twice = std::adjacent_find(specs.begin(), specs.end(),
                                          [](const auto& a, const auto& b) { return a.path == b.path; });
    if (twice != specs.end())
        throw Error(Cause::BadArgument, fmt::format("A multi-lock names {} twice.", twice->path));
    return specs;
}

} // namespace

bool isHostName(std::string_view name)
{
    const auto isAllowed = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '.' || c == '-' || c == '_';
    };
    // A marker in the name would make a writer's node look like a reader's. The recipe adds a dash after the name.
    const auto withDash = std::string(name) + '-';
    return name.size() <= 255 && std::ranges::all_of(name, isAllowed) &&
           withDash.find("-R-") == std::string::npos && withDash.find("-W-") == std::string::npos;
}

Lock::Lock(Client& client, LockSpec spec) : Lock(client, std::vector{std::move(spec)}) {}

Lock::Lock(Client& client, std::vector<LockSpec> specs)
    : m_driver(client.m_driver), m_specs(inFixedOrder(std::move(specs)))
{
}

Lease Lock::acquire(Mode mode)
{
    return acquireWith({.mode = mode}).value();
}

std::optional<Lease> Lock::acquire(std::stop_token stop, Mode mode)
{
    return acquireWith({.mode = mode, .stop = std::move(stop)});
}

std::optional<Lease> Lock::tryAcquire(Mode mode)
{
    return tryAcquireFor(zk::Milliseconds(0), mode);
}

std::optional<Lease> Lock::tryAcquireFor(zk::Milliseconds timeout, Mode mode)
{
    return acquireWith({.mode = mode, .timeout = timeout});
}

std::optional<Lease> Lock::acquireWith(const AcquireOptions& options)
{
    if (m_driver->isOwnThread())
        throw Error(Cause::WrongThread,
                    "A stop callback must not wait for a lock: it runs on the session's thread.");
    if (auto same = heldByThisThread(options.mode))
        return Lease(std::move(same));
    const auto other = heldByThisThread(options.mode == Mode::Shared ? Mode::Exclusive : Mode::Shared);
    if (other && options.mode == Mode::Exclusive)
        throw Error(Cause::UpgradeRefused, fmt::format("This thread holds the read lock on {} and would wait for "
                                                       "itself. Release it before taking the write lock.",
                                                       m_specs.front().path));

    const auto ticket = makeTicket(options, other.get());
    m_driver->start(ticket);
    {
        std::unique_lock lock(ticket->mutex);
        ticket->changed.wait(lock, [&] { return ticket->settled; });
    }
    if (ticket->error)
        throw Error(*ticket->error);
    if (ticket->outcome != locks::Outcome::None)
        return std::nullopt;

    const bool reentrant =
        std::all_of(m_specs.begin(), m_specs.end(), [](const LockSpec& spec) { return isReentrant(spec.recipe); });
    auto holding = std::make_shared<locks::Holding>(m_driver, ticket,
                                                    reentrant ? std::this_thread::get_id() : std::thread::id());
    // A downgrade keeps its token: a newer one would outrank the writers that queued in between.
    for (std::size_t i = 0; other && i < m_specs.size(); ++i)
        holding->grants[i].fencingToken = other->grants[i].fencingToken;
    if (reentrant) {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_holdings, [](const auto& entry) { return entry.second.expired(); });
        m_holdings[{threadSerial(), options.mode}] = holding;
    }
    return Lease(std::move(holding));
}

void Lock::acquireAsync(const AcquireOptions& options, std::function<void(AcquireResult)> done)
{
    const auto ticket = makeTicket(options, nullptr);
    ticket->onSettled = [driver = m_driver, ticket, done = std::move(done)] {
        AcquireResult result{.error = ticket->error};
        if (ticket->outcome == locks::Outcome::None)
            result.lease = Lease(std::make_shared<locks::Holding>(driver, ticket, std::thread::id()));
        done(std::move(result));
    };
    try {
        m_driver->start(ticket);
    } catch (const Error&) {
        ticket->onSettled = nullptr; // It owns the ticket.
        throw;
    }
}

Lock::HoldingPointer Lock::heldByThisThread(Mode mode)
{
    std::unique_lock lock(m_mutex);
    const auto found = m_holdings.find({threadSerial(), mode});
    auto holding = found == m_holdings.end() ? nullptr : found->second.lock();
    lock.unlock();
    if (holding && holding->state() == LeaseState::Lost)
        throw Error(Cause::SessionLost,
                    fmt::format("This thread's lease on {} was lost. Release it before acquiring again.",
                                m_specs.front().path));
    return holding;
}

std::shared_ptr<locks::Ticket> Lock::makeTicket(const AcquireOptions& options,
                                                const locks::Holding* downgrading) const
{
    if (options.label.size() > maxLabelBytes)
        throw Error(Cause::BadArgument, fmt::format("A label may have at most {} bytes.", maxLabelBytes));
    if (!options.host.empty() && !isHostName(options.host))
        throw Error(
            Cause::BadArgument,
            "A host's name has up to 255 letters, digits, dots, dashes and underscores, and no -R- or -W-.");
    auto ticket = std::make_shared<locks::Ticket>();
    ticket->cancel = options.stop;
    ticket->onRevocation = options.onRevocation;
    if (options.timeout && options.timeout->count() > 0 && *options.timeout < practicallyForever)
        ticket->giveUpAt = zk::Clock::now() + *options.timeout;

    for (const auto& spec : m_specs) {
        if (options.mode == Mode::Shared && !hasReaders(spec.recipe))
            throw Error(Cause::BadArgument,
                        fmt::format("The recipe {} has no read lock. Use shared, read-write or kazoo.",
                                    recipeName(spec.recipe)));
        const OwnerRecord owner{randomUuid(),  hostName(),
                                getpid(),      std::to_string(gettid()),
                                options.label, options.onRevocation != nullptr};
        const bool tryOnly = options.timeout && options.timeout->count() <= 0;
        auto writeNode = downgrading ? downgrading->grants[ticket->attempts.size()].node : std::string();
        ticket->attempts.push_back(std::make_shared<locks::Attempt>(
            locks::Attempt{.spec = spec,
                           .mode = options.mode,
                           .id = owner.id,
                           .host = options.host.empty() ? owner.host : options.host,
                           .record = owner.encode(),
                           .tryOnly = tryOnly,
                           .downgradeFrom = std::move(writeNode),
                           .watchesForIntruders = options.watchesForIntruders}));
    }
    return ticket;
}

} // namespace lockscope
