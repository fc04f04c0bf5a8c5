#pragma once

#include "support/testing.h"

#include <future>

namespace lockscope::testing {

/// An acquisition that goes on while the test does other things.
class Pending {
public:
    /// `onGrant` runs at the moment of the grant, on the client's callback thread.
    explicit Pending(Lock& lock, const AcquireOptions& options = {}, const std::function<void()>& onGrant = {});

    [[nodiscard]] bool isSettled() const { return m_result.wait_for(0s) == std::future_status::ready; }
    /// These wait for the outcome.
    std::optional<Lease>& lease();
    std::optional<Cause> cause();

private:
    std::shared_future<std::shared_ptr<AcquireResult>> m_result;
};

/// A client with one lock, and a route of its own through the fault proxy.
struct Party {
    explicit Party(const LockSpec& spec, zk::Milliseconds sessionTimeout = 20s,
                   std::unique_ptr<sandbox::Route> way = routeTo());
    ~Party();

    /// Starts to acquire, and returns when the client has done all that it can do by itself.
    Pending enqueue(const AcquireOptions& options = {}, const std::function<void()>& onGrant = {});
    /// Returns when the client has reacted to everything that the server had done before the call.
    void catchUp();
    [[nodiscard]] zk::SessionId session() const { return client.session().id; }
    [[nodiscard]] bool isConnected() const { return client.session().state == zk::SessionState::Connected; }
    [[nodiscard]] std::vector<zk::Reply> nodes() const;

    std::unique_ptr<sandbox::Route> route;
    Client client;
    std::unique_ptr<Lock> lock;
    std::string path;
};

/// Adds a column "recipe", and a row for each recipe except those named.
void addRecipeRows(std::initializer_list<Recipe> except = {});
/// For the row's recipe, on a fresh path.
LockSpec rowSpec();

} // namespace lockscope::testing

Q_DECLARE_METATYPE(lockscope::Recipe)
