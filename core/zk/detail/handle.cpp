#include "lockscope/zk/detail/handle.h"

#include "lockscope/zk/detail/resources.h"
#include "lockscope/zk/detail/server_terms.h"
#include "lockscope/zk/path.h"
#include "lockscope/zk/transport/relay.h"

#include <fmt/format.h>
#include <mutex>
#include <utility>
#include <zookeeper/zookeeper.h>

namespace lockscope::zk {
namespace {

// Above jute.maxbuffer the server drops the connection, and a retry would do so again.
constexpr std::size_t maxRequestBytes = 1'040'000;

Stat toStat(const ::Stat& stat)
{
    return {
        stat.czxid,   stat.pzxid,    stat.ctime,      stat.mtime,      static_cast<SessionId>(stat.ephemeralOwner),
        stat.version, stat.cversion, stat.dataLength, stat.numChildren};
}

int toFlags(CreateMode mode)
{
    switch (mode) {
    case CreateMode::Ephemeral: return ZOO_EPHEMERAL;
    case CreateMode::PersistentSequential: return ZOO_PERSISTENT_SEQUENTIAL;
    case CreateMode::EphemeralSequential: return ZOO_EPHEMERAL_SEQUENTIAL;
    case CreateMode::Container: return ZOO_CONTAINER;
    case CreateMode::Persistent: break;
    }
    return ZOO_PERSISTENT;
}

class AclView {
public:
    explicit AclView(const std::vector<Acl>& acl)
    {
        for (const auto& entry : acl)
            m_entries.push_back({entry.permissions,
                                 {const_cast<char*>(entry.scheme.c_str()), const_cast<char*>(entry.id.c_str())}});
        m_vector = {static_cast<int>(m_entries.size()), m_entries.data()};
    }
    [[nodiscard]] const ACL_vector* get() const { return &m_vector; }

private:
    std::vector<ACL> m_entries;
    ACL_vector m_vector{};
};

// The C client's own check comes too late in a multi, where a bad path corrupts the heap.
bool isSendable(const Request& request)
{
    std::size_t bytes = request.path.size() + request.data.size();
    for (const auto& part : request.parts) {
        if (!isSendable(part))
            return false;
        bytes += part.path.size() + part.data.size();
    }
    const bool sequential =
        request.mode == CreateMode::EphemeralSequential || request.mode == CreateMode::PersistentSequential;
    return bytes <= maxRequestBytes && pathProblem(sequential ? request.path + '0' : request.path).empty();
}

/// The servers in the C client's notation. Blocks on DNS, and throws Error if no name is known.
std::string hostsFor(std::vector<Endpoint> servers)
{
    // The C client would not say which name is unknown.
    static_cast<void>(ConnectString{servers, {}}.resolve());
    // Given an even number of addresses, the C client only ever retries half of them.
    if (auto extra = addressForOddCount(servers))
        servers.push_back(std::move(*extra));
    std::vector<std::string> hosts;
    hosts.reserve(servers.size());
    for (const auto& server : servers)
        hosts.push_back(fmt::format("{}:{}", server.host, server.port));
    return fmt::format("{}", fmt::join(hosts, ","));
}

int length(const std::string& text)
{
    return static_cast<int>(text.size());
}

} // namespace

struct Handle::Call {
    Handle* handle = nullptr;
    std::list<Call>::iterator position;
    Session::Completion completion;
    Reply reply;
    // The C client writes a multi's results here.
    std::vector<zoo_op_result_t> results;
    std::vector<::Stat> stats; ///< One for each setData.
};

/// These run on the C client's threads, so they copy, and hand over to the executor.
struct Handle::Callbacks {
    static Call& callOf(const void* context) { return *static_cast<Call*>(const_cast<void*>(context)); }

    static void done(int status, const void* context)
    {
        auto& call = callOf(context);
        call.handle->m_closer.enterCallback();
        call.handle->complete(call, status);
    }
    static void withStat(int status, const ::Stat* stat, const void* context)
    {
        if (status == ZOK && stat)
            callOf(context).reply.stat = toStat(*stat);
        done(status, context);
    }
    static void created(int status, const char* path, const ::Stat* stat, const void* context)
    {
        if (status == ZOK)
            callOf(context).reply.path = fromServerPath(callOf(context).handle->m_chroot, path);
        withStat(status, stat, context);
    }
    static void createdWithoutStat(int status, const char* path, const void* context)
    {
        created(status, path, nullptr, context);
    }
    static void withData(int status, const char* data, int size, const ::Stat* stat, const void* context)
    {
        if (status == ZOK && size > 0)
            callOf(context).reply.data.assign(data, static_cast<std::size_t>(size));
        withStat(status, stat, context);
    }
    static void withChildren(int status, const String_vector* names, const ::Stat* stat, const void* context)
    {
        if (status == ZOK)
            callOf(context).reply.children = Names({names->data, names->data + names->count});
        withStat(status, stat, context);
    }
    static void withAcl(int status, ACL_vector* acl, ::Stat* stat, const void* context)
    {
        auto& reply = callOf(context).reply;
        for (const auto& entry :
             status == ZOK ? std::span(acl->data, static_cast<std::size_t>(acl->count)) : std::span<ACL>())
            reply.acl.push_back({entry.perms, entry.id.scheme, entry.id.id});
        reply.data = readersIn(reply.acl);
        withStat(status, stat, context);
    }
    static void synced(int status, const char*, const void* context) { done(status, context); }
    static void multiDone(int status, const void* context)
    {
        auto& call = callOf(context);
        if (status != ZOK || call.stats.empty())
            return done(status, context);
        call.reply.firstStat = toStat(call.stats.front());
        withStat(status, &call.stats.back(), context);
    }

    static void watcher(zhandle_t*, int type, int state, const char* path, void* context)
    {
        auto* handle = static_cast<Handle*>(context);
        handle->m_closer.enterCallback();
        if (type == ZOO_SESSION_EVENT) {
            const bool ended = state == ZOO_EXPIRED_SESSION_STATE || state == ZOO_AUTH_FAILED_STATE;
            auto next = SessionState::Disconnected;
            if (ended)
                next = SessionState::Expired;
            else if (state == ZOO_CONNECTED_STATE || state == ZOO_READONLY_STATE)
                next = SessionState::Connected;
            std::unique_lock lock(handle->m_openingMutex);
            if (!handle->m_isLeftBehind) {
                post(*handle, [next, state, at = Clock::now()](Handle& self) {
                    if (state == ZOO_AUTH_FAILED_STATE)
                        self.m_refusalCode = ZAUTHFAILED;
                    self.announce(next, at);
                });
            }
            lock.unlock();
            if (ended)
                handle->m_closer.leaveFinalCallback();
            return;
        }
        if (type == ZOO_NOTWATCHING_EVENT)
            return;
        const auto change = type == ZOO_CREATED_EVENT   ? Change::Created
                            : type == ZOO_DELETED_EVENT ? Change::Deleted
                            : type == ZOO_CHILD_EVENT   ? Change::ChildrenChanged
                                                        : Change::DataChanged;
        post(*handle, [event = WatchEvent{change, fromServerPath(handle->m_chroot, path)}](Handle& self) {
            self.m_listener.onWatch(event);
        });
    }

    template <class Work>
    static void post(Handle& handle, Work work)
    {
        // A handle that was closed in its own callback can outlive the executor.
        if (handle.m_closer.hasBegun())
            return;
        handle.m_executor.dispatch(
            [weak = handle.weak_from_this(), work = std::move(work)] {
                if (const auto self = weak.lock(); self && !self->m_abandoned)
                    work(*self);
            },
            Executor::Origin::Server);
    }
};

Handle::Handle(Executor& executor, std::string chroot, std::vector<Acl> acl, Listener listener)
    : m_executor(executor), m_chroot(std::move(chroot)), m_acl(acl.empty() ? std::vector{Acl{}} : std::move(acl)),
      m_listener(std::move(listener))
{
}

Handle::~Handle()
{
    close();
}

void Handle::open(const std::vector<Endpoint>& servers, const SessionOptions& options, const std::stop_token& stop)
{
    if (options.isSecured())
        return openThroughRelay(servers, options);
    try {
        Waiter(stop).waitFor([self = shared_from_this(), servers, sessionTimeout = options.sessionTimeout] {
            self->start(hostsFor(servers), sessionTimeout, {});
        });
    } catch (const Error&) {
        const std::scoped_lock lock(m_openingMutex);
        m_isLeftBehind = true;
        throw;
    }
}

void Handle::openThroughRelay(const std::vector<Endpoint>& servers, const SessionOptions& options)
{
    // The task is posted and not dispatched, because it may destroy the relay, which waits for its own threads.
    m_relay = std::make_unique<Relay>(servers, options, [this, weak = weak_from_this()](const Error& error) {
        if (m_closer.hasBegun())
            return;
        m_executor.post([weak, error] {
            if (const auto self = weak.lock(); self && !self->m_abandoned && !self->m_heldBackStates)
                self->m_listener.onTransportFailure(error);
        });
    });
    start(m_relay->entrance().text(), options.sessionTimeout, m_relay->secret());
}

void Handle::start(const std::string& hosts, Milliseconds sessionTimeout, std::string_view password)
{
    static std::once_flag quiet;
    std::call_once(quiet, [] { zoo_set_debug_level(static_cast<ZooLogLevel>(0)); });
    // The id 0 asks for a new session, whatever the password.
    clientid_t session{};
    password.copy(session.passwd, sizeof session.passwd);
    m_handle = zookeeper_init(hosts.c_str(), Callbacks::watcher, static_cast<int>(sessionTimeout.count()),
                              &session, this, acceptsReadOnlyServer ? ZOO_READONLY : 0);
    if (!m_handle && (errno == EMFILE || errno == ENFILE))
        throw descriptorsUsedUp();
    if (!m_handle)
        throw Error(Cause::Unreachable,
                    "The ZooKeeper client could not start: " + std::generic_category().message(errno) + '.');
    // Without this, names are also resolved twice for every request, and a slow resolver stops the pings.
    zoo_set_servers_resolution_delay(m_handle, -1);
}

std::optional<Error> Handle::transportFailure() const
{
    return m_relay ? m_relay->lastFailure() : std::nullopt;
}

void Handle::deliverStates()
{
    const auto states = std::exchange(m_heldBackStates, std::nullopt);
    for (const auto& [state, at] : *states)
        if (!m_abandoned)
            announce(state, at);
}

void Handle::announce(SessionState state, Clock::time_point at)
{
    if (m_heldBackStates)
        m_heldBackStates->emplace_back(state, at);
    else
        m_listener.onState(state, at);
}

std::optional<Error> Handle::refusal() const
{
    const bool hasFailed = m_refusalCode == 0 && zoo_state(m_handle) == ZOO_AUTH_FAILED_STATE;
    return refusalBy(hasFailed ? ZAUTHFAILED : m_refusalCode);
}

bool Handle::authenticate(const std::string& digest)
{
    return zoo_add_auth(m_handle, "digest", digest.data(), length(digest), nullptr, nullptr) == ZOK;
}

Handle::Call& Handle::addCall(const std::string& path, Session::Completion completion)
{
    auto& call = m_calls.emplace_back();
    call.handle = this;
    call.position = std::prev(m_calls.end());
    call.completion = std::move(completion);
    call.reply.path = path;
    return call;
}

void Handle::tryNewestCall(Session::Completion completion)
{
    // The server's root always exists, so this create is always refused.
    auto& call = addCall("/", std::move(completion));
    const int status =
        zoo_acreate2(m_handle, "/", "", 0, &ZOO_OPEN_ACL_UNSAFE, ZOO_CONTAINER, Callbacks::created, &call);
    if (status != ZOK)
        complete(call, status);
}

void Handle::submit(const Request& request, Session::Completion completion)
{
    auto& call = addCall(request.path, std::move(completion));
    if (const int status = isSendable(request) ? send(request, call) : ZBADARGUMENTS; status != ZOK)
        complete(call, status);
}

int Handle::send(const Request& request, Call& call)
{
    // The client would refuse the request too, but it leaks a transaction that it refuses.
    if (is_unrecoverable(m_handle) == ZINVALIDSTATE)
        return ZINVALIDSTATE;
    const auto fullPath = toServerPath(m_chroot, request.path);
    const char* path = fullPath.c_str();
    const int watch = request.watch == Watch::Yes;
    const auto& data = request.data;
    switch (request.op) {
    case Op::Create: return sendCreate(request, path, call);
    case Op::Delete: return zoo_adelete(m_handle, path, request.version, Callbacks::done, &call);
    case Op::Exists: return zoo_aexists(m_handle, path, watch, Callbacks::withStat, &call);
    case Op::GetData: return zoo_aget(m_handle, path, watch, Callbacks::withData, &call);
    case Op::SetData:
        return zoo_aset(m_handle, path, data.data(), length(data), request.version, Callbacks::withStat, &call);
    case Op::GetChildren: return zoo_aget_children2(m_handle, path, watch, Callbacks::withChildren, &call);
    case Op::Sync: return zoo_async(m_handle, path, Callbacks::synced, &call);
    case Op::Multi: return sendMulti(request, call);
    case Op::UnwatchData:
    case Op::UnwatchChildren:
        // On an old server the watch stays, and its event is ignored when it comes.
        if (!usesNewerCalls)
            return ZNOWATCHER;
        // The header declares a pointer to the callback, but the library calls the value itself.
        return zoo_aremove_all_watches(m_handle, path,
                                       request.op == Op::UnwatchData ? ZWATCHTYPE_DATA : ZWATCHTYPE_CHILD, 0,
                                       reinterpret_cast<void_completion_t*>(&Callbacks::done), &call);
    case Op::GetReaders: return zoo_aget_acl(m_handle, path, Callbacks::withAcl, &call);
    case Op::Check:
    case Op::MultiRead:
    case Op::WatchTree:
    case Op::CountTree: break;
    }
    return ZBADARGUMENTS;
}

int Handle::sendCreate(const Request& request, const char* path, Call& call)
{
    const AclView acl(request.acl.empty() ? m_acl : request.acl);
    const auto& data = request.data;
    if (usesNewerCalls)
        return zoo_acreate2(m_handle, path, data.data(), length(data), acl.get(), toFlags(request.mode),
                            Callbacks::created, &call);
    const auto mode = request.mode == CreateMode::Container ? CreateMode::Persistent : request.mode;
    return zoo_acreate(m_handle, path, data.data(), length(data), acl.get(), toFlags(mode),
                       Callbacks::createdWithoutStat, &call);
}

int Handle::sendMulti(const Request& request, Call& call)
{
    const auto count = request.parts.size();
    std::vector<zoo_op_t> ops(count);
    std::vector<std::string> paths(count);
    std::list<AclView> acls;
    call.results.resize(count);
    call.stats.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const auto& part = request.parts[i];
        paths[i] = toServerPath(m_chroot, part.path);
        const char* path = paths[i].c_str();
        if (part.op == Op::Create)
            zoo_create_op_init(&ops[i], path, part.data.data(), length(part.data),
                               acls.emplace_back(part.acl.empty() ? m_acl : part.acl).get(), toFlags(part.mode),
                               nullptr, 0);
        else if (part.op == Op::Delete)
            zoo_delete_op_init(&ops[i], path, part.version);
        else if (part.op == Op::SetData)
            zoo_set_op_init(&ops[i], path, part.data.data(), length(part.data), part.version,
                            &call.stats.emplace_back());
        else if (part.op == Op::Check)
            zoo_check_op_init(&ops[i], path, part.version);
        else
            return ZBADARGUMENTS;
    }
    return zoo_amulti(m_handle, static_cast<int>(count), ops.data(), call.results.data(), Callbacks::multiDone,
                      &call);
}

void Handle::complete(Call& call, int status)
{
    call.reply.code = toCode(status);
    call.reply.serverCode = status;
    Callbacks::post(*this, [&call, status](Handle& self) {
        if (status == ZAUTHFAILED || status == ZSESSIONCLOSEDREQUIRESASLAUTH)
            self.m_refusalCode = status;
        // The reply can overtake the event, but the session's owner must hear of the end first.
        if (call.reply.code == Code::SessionExpired)
            return self.m_listener.onState(SessionState::Expired, Clock::now());
        const auto completion = std::move(call.completion);
        auto reply = std::move(call.reply);
        self.m_calls.erase(call.position);
        completion(std::move(reply));
    });
}

std::vector<Session::Completion> Handle::abandon()
{
    m_abandoned = true;
    std::vector<Session::Completion> unanswered;
    for (auto& call : m_calls)
        unanswered.push_back(std::exchange(call.completion, nullptr));
    return unanswered;
}

void Handle::close()
{
    if (m_handle)
        m_closer.close(std::exchange(m_handle, nullptr), weak_from_this().lock());
}

SessionId Handle::sessionId() const
{
    return static_cast<SessionId>(zoo_client_id(m_handle)->client_id);
}

Milliseconds Handle::negotiatedTimeout() const
{
    return Milliseconds(zoo_recv_timeout(m_handle));
}

} // namespace lockscope::zk
