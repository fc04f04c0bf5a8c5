#pragma once

#include "lockscope/base/child_process.h"
#include "lockscope/base/descriptor.h"
#include "lockscope/sandbox/fault_proxy.h"
#include "lockscope/sandbox/installation.h"

#include <QTemporaryDir>
#include <stop_token>

namespace lockscope::sandbox {

struct SandboxOptions {
    int nodes = 1;
    std::uint16_t port = 0; ///< Of the first node, the others following it. 0 picks free ones.
    zk::Milliseconds tick{250};
    /// Routes each node's link to its leader through a proxy, for `isolate`.
    bool proxiedQuorum = false;
    /// Leaves out the settings that suit a sandbox, such as a short tick and more four-letter words.
    bool defaultSettings = false;
    /// More lines for zoo.cfg, which replace ours of the same name.
    QStringList settings{};
    QStringList javaOptions{"-XX:TieredStopAtLevel=1"};
    QStringList moreJars{};
    /// Called with each node's data folder before its first start.
    std::function<void(const QString& dataFolder)> prepare{};
};

enum class Role : std::uint8_t { Stopped, Electing, Standalone, Leader, Follower };

QString roleText(Role role);

/// A private, real ZooKeeper on loopback. It and its data end with this process, even after SIGKILL.
class Sandbox {
public:
    /// Waits until every node serves. Throws Error.
    explicit Sandbox(SandboxOptions options = {}, const std::stop_token& stop = {});
    ~Sandbox();

    [[nodiscard]] int size() const { return m_options.nodes; }
    [[nodiscard]] zk::Endpoint endpoint(int node) const;
    [[nodiscard]] std::string connectString() const;
    /// The node's `dataDir`.
    [[nodiscard]] QString dataFolder(int node) const { return folderOf(node) + "/data"; }

    /// Why a node has ended by itself, with the start of its log. Empty while none has.
    [[nodiscard]] QString failure() const;
    [[nodiscard]] bool isAnyNodeRunning() const;
    /// Asks the node, and waits for its answer.
    [[nodiscard]] Role role(int node) const;
    /// -1 if no node has the role.
    [[nodiscard]] int find(Role wanted) const;
    /// Waits until every node that runs serves. Throws Error.
    void awaitServing(const std::stop_token& stop = {}) const;

    void kill(int node);
    /// Does nothing to a node that runs.
    void restart(int node);
    /// Freezes a node, as a long pause for garbage collection does, or lets it go on.
    void stall(int node, bool stalled);
    /// Cuts a follower from its leader, or heals that. It goes on answering reads for a while.
    void isolate(int node, bool isolated);

private:
    struct Node {
        std::uint16_t clientPort = 0;
        std::uint16_t quorumPort = 0;
        std::uint16_t electionPort = 0;
        std::unique_ptr<Route> toPeers{};
        std::unique_ptr<ChildProcess> process{};
    };

    void launch();
    void configure(int node);
    [[nodiscard]] QString folderOf(int node) const;
    [[nodiscard]] bool hasExited(int node) const;

    const SandboxOptions m_options;
    const Installation m_installation;
    std::unique_ptr<ChildProcess> m_janitor;
    QTemporaryDir m_folder;
    std::shared_ptr<FaultProxy> m_proxy;
    mutable std::mutex m_mutex; ///< For the nodes' processes.
    /// While a node starts or is down, another server could otherwise get its port and be taken for it.
    std::vector<Descriptor> m_reservedPorts;
    std::vector<Node> m_nodes;
};

} // namespace lockscope::sandbox
