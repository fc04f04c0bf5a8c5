#pragma once

#include <optional>
#include <string>
#include <vector>

/// The subcommands, with their arguments as typed. Each returns an exit code, or throws Error or FileError.
namespace lockscope::cli {

enum ExitCode { Done = 0, No = 1, Usage = 64, BadFile = 65, NoServer = 69, LockLost = 75, NotPermitted = 77 };

using Typed = std::optional<std::string>;

struct ServerArguments {
    Typed server;
    Typed profile;
    Typed user;
    Typed sessionTimeout;
    Typed connectTimeout;
};

struct ReadingArguments {
    ServerArguments connection;
    std::vector<std::string> paths;
    Typed dialect;
    Typed longHold;
    Typed filter;
    Typed session;
    Typed duration;
    Typed record;
    bool json = false;
    bool check = false;
    bool raw = false;
};
int status(const ReadingArguments& arguments);
int watch(const ReadingArguments& arguments);

struct FindArguments {
    ServerArguments connection;
    std::string from = "/";
    std::size_t maxNodes = 50'000;
    bool json = false;
};
int find(const FindArguments& arguments);

struct ReleaseArguments {
    ServerArguments connection;
    std::string node;
    Typed czxid;
    Typed dialect;
    std::string reason;
    bool ask = false;
    bool dryRun = false;
    bool yes = false;
    bool json = false;
};
int release(const ReleaseArguments& arguments);

struct RunArguments {
    ServerArguments connection;
    std::string path;
    Typed recipe;
    Typed prefix;
    Typed label;
    Typed wait;
    int leases = 1;
    int conflictCode = No;
    bool read = false;
    bool nonBlocking = false;
    std::vector<std::string> command;
};
int run(const RunArguments& arguments);

struct SimulateArguments {
    ServerArguments connection;
    Typed scenario;
    Typed recipe;
    Typed path;
    Typed hold;
    Typed think;
    Typed duration;
    Typed record;
    Typed trace;
    Typed csv;
    std::optional<int> clients;
    std::optional<int> sessions;
    std::optional<int> readers;
    std::optional<int> leases;
    std::optional<int> rounds;
    std::optional<int> nodes;
    std::optional<std::int64_t> seed;
    bool noLock = false;
    bool noFencing = false;
    bool list = false;
    bool json = false;
};
int simulate(const SimulateArguments& arguments);

struct ExploreArguments {
    std::string recipe;
    std::string flaw = "none";
    int clients = 3;
    int faults = 1;
    int leases = 2;
    std::size_t maxStates = 5'000'000;
    Typed save;
    bool json = false;
};
int explore(const ExploreArguments& arguments);

struct SandboxArguments {
    int nodes = 1;
    int port = 0;
};
int serveSandbox(const SandboxArguments& arguments);

} // namespace lockscope::cli
