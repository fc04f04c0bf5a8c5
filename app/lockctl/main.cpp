#include "commands.h"
#include "terminal.h"

#include "lockscope/monitor/json_file.h"

#include <CLI/CLI.hpp>

namespace lockscope::cli {
namespace {

std::string translated(const char* text)
{
    return QCoreApplication::translate("lockctl", text).toStdString();
}
#define HELP(text) translated(QT_TRANSLATE_NOOP("lockctl", text))

/// Remembers which subcommand the user chose.
class Parser : public CLI::App {
public:
    Parser() : CLI::App(HELP("Inspect, take and simulate ZooKeeper locks."), "lockctl")
    {
        require_subcommand(0, 1);
        set_version_flag("--version", "lockctl " LOCKSCOPE_VERSION);
        footer(HELP("Durations are written 250ms, 5s or 2m. Each subcommand has its own --help."));
    }

    template <class Arguments>
    CLI::App& add(const char* name, const std::string& purpose, const char* example,
                  int (*command)(const Arguments&), Arguments& arguments)
    {
        return *add_subcommand(name, purpose)
                    ->footer(HELP("Example:") + "\n  lockctl " + name + ' ' + example)
                    ->callback([=, this, &arguments] { chosen = [=, &arguments] { return command(arguments); }; });
    }

    std::function<int()> chosen;
};

void addServerOptions(CLI::App& command, ServerArguments& arguments)
{
    auto& group = *command.add_option_group(HELP("Connection"));
    group.add_option("--server", arguments.server, HELP("HOST[:PORT][,...][/chroot]; else LOCKSCOPE_SERVER"));
    group.add_option("--profile", arguments.profile, HELP("A saved profile"));
    group.add_option("--user", arguments.user,
                     HELP("Digest user; the password is LOCKSCOPE_PASSWORD, or asked for"));
    group.add_option("--session-timeout", arguments.sessionTimeout, HELP("Default 5s"))->type_name("DURATION");
    group.add_option("--connect-timeout", arguments.connectTimeout, HELP("Default 5s"))->type_name("DURATION");
}

void addReadingOptions(CLI::App& command, ReadingArguments& arguments)
{
    command.add_option("PATH", arguments.paths, HELP("Default /exclusive_lock and /shared_lock"));
    command.add_flag("--json", arguments.json, HELP("Print JSON"));
    command.add_option("--dialect", arguments.dialect, HELP("Read the paths in this dialect"))->type_name("NAME");
    command.add_option("--long-hold", arguments.longHold, HELP("Holds this long are findings; default 1m"))
        ->type_name("DURATION");
    command.add_option("--filter", arguments.filter,
                       HELP("Only locks whose path, owner or session has this text"));
    addServerOptions(command, arguments.connection);
}

void addReaders(Parser& parser)
{
    static ReadingArguments reading;
    auto& list =
        parser.add("status", HELP("List who holds and who waits"), "--server zk1,zk2,zk3 /jobs", status, reading);
    addReadingOptions(list, reading);
    list.add_flag("--check", reading.check, HELP("Exit 1 if there is a finding"));
    list.add_flag("--raw", reading.raw, HELP("Also show the nodes as they are"));
    list.add_option("--session", reading.session, HELP("Only what this session holds and waits for"))
        ->type_name("HEX");
    list.add_option("--observe", reading.duration, HELP("Watch this long first, to measure holds"))
        ->type_name("DURATION");

    auto& follow = parser.add("watch", HELP("Print a line for each change"),
                              "--server zk1 /jobs --record night.jsonl", watch, reading);
    addReadingOptions(follow, reading);
    follow.add_option("--record", reading.record, HELP("Also write a recording"))->type_name("FILE");
    follow.add_option("--duration", reading.duration, HELP("Stop after this long"))->type_name("DURATION");

    static FindArguments finding;
    auto& search =
        parser.add("find", HELP("Search the ensemble for paths with locks"), "--server zk1", find, finding);
    search.add_option("PATH", finding.from, HELP("Where to start; default /"));
    search.add_option("--max-nodes", finding.maxNodes, HELP("Default 50000"))
        ->check(CLI::Range(1, 10'000'000).description(""));
    search.add_flag("--json", finding.json, HELP("Print JSON"));
    addServerOptions(search, finding.connection);
}

void addRelease(Parser& parser)
{
    static ReleaseArguments arguments;
    auto& command =
        parser.add("release", HELP("Delete one contender's node, after showing what will follow"),
                   "--server zk1 /exclusive_lock/lock --czxid 0x1c7 --reason 'host is gone'", release, arguments);
    command.add_option("NODE", arguments.node, HELP("The node, as status lists it"))->required();
    command.add_option("--czxid", arguments.czxid, HELP("Refuse unless the node still has this czxid"))
        ->type_name("Z");
    command.add_option("--reason", arguments.reason, HELP("For the audit log"));
    command.add_option("--dialect", arguments.dialect, HELP("Read the lock in this dialect"))->type_name("NAME");
    command.add_flag("--ask", arguments.ask, HELP("Only ask the holder to release"));
    command.add_flag("--dry-run", arguments.dryRun, HELP("Show what would follow, and change nothing"));
    command.add_flag("-y,--yes", arguments.yes, HELP("Do not ask"));
    command.add_flag("--json", arguments.json, HELP("Print JSON"));
    addServerOptions(command, arguments.connection);
}

void addRun(Parser& parser, std::vector<std::string> afterDashes)
{
    static RunArguments arguments;
    arguments.command = std::move(afterDashes);
    auto& command = parser.add("run", HELP("Run the command after -- under a lock, like flock(1) across machines"),
                               "--server zk1 /jobs/backup -w 30s -- ./backup.sh --full", run, arguments);
    command.add_option("PATH", arguments.path, HELP("The lock"))->required();
    command
        .add_option("--recipe", arguments.recipe,
                    HELP("Default mutex; read-write with --read, semaphore with --leases"))
        ->type_name("NAME");
    command.add_flag("-s,--read", arguments.read, HELP("Take the read lock"));
    command.add_option("--leases", arguments.leases, HELP("A semaphore's limit"))
        ->check(CLI::Range(1, 1'000'000).description(""));
    command.add_option("--prefix", arguments.prefix, HELP("Of the queue recipe's nodes"));
    command.add_option("--label", arguments.label, HELP("Names the holder in monitors; default the host"));
    command.add_flag("-n,--nonblock", arguments.nonBlocking, HELP("Fail rather than wait"));
    command.add_option("-w,--wait", arguments.wait, HELP("Fail after waiting this long"))->type_name("DURATION");
    command
        .add_option("-E,--conflict-exit-code", arguments.conflictCode,
                    HELP("The exit code for -n and -w; default 1"))
        ->check(CLI::Range(0, 255).description(""));
    addServerOptions(command, arguments.connection);
}

void addSimulate(Parser& parser)
{
    static SimulateArguments arguments;
    const auto within = [](int least, int most) { return CLI::Range(least, most).description(""); };
    auto& command = parser.add("simulate", HELP("Let real threads contend, in a sandbox unless a server is named"),
                               "herd --recipe mutex --duration 10s", simulate, arguments);
    command.add_option("SCENARIO", arguments.scenario, HELP("A built-in scenario or a file"));
    command.add_flag("--list", arguments.list, HELP("List the built-in scenarios"));
    command.add_option("--recipe", arguments.recipe, HELP("The recipe"))->type_name("NAME");
    command.add_option("--path", arguments.path, HELP("The lock"));
    command.add_option("--clients", arguments.clients, HELP("1 to 1000"))->check(within(1, 1000));
    command.add_option("--sessions", arguments.sessions, HELP("That the clients share; 0 gives each its own"))
        ->check(within(0, 1000));
    command.add_option("--readers", arguments.readers, HELP("Percent of the clients"))->check(within(0, 100));
    command.add_option("--leases", arguments.leases, HELP("A semaphore's limit"))->check(within(1, 1000));
    command.add_option("--hold", arguments.hold, HELP("Time inside"))->type_name("DURATION");
    command.add_option("--think", arguments.think, HELP("Time between rounds"))->type_name("DURATION");
    auto* rounds =
        command.add_option("--rounds", arguments.rounds, HELP("For each client"))->check(within(1, INT_MAX));
    command.add_option("--duration", arguments.duration, HELP("Default 10s if the scenario has no end"))
        ->type_name("DURATION")
        ->excludes(rounds);
    command.add_option("--seed", arguments.seed, HELP("For random times and faults"));
    command.add_option("--nodes", arguments.nodes, HELP("Of the sandbox"))->check(CLI::IsMember({1, 3}));
    command.add_flag("--no-lock", arguments.noLock, HELP("Switch the lock off"));
    command.add_flag("--no-fencing", arguments.noFencing, HELP("Let the resource accept stale writes"));
    command.add_option("--record", arguments.record, HELP("Write a recording"))->type_name("FILE");
    command.add_option("--trace", arguments.trace, HELP("Write the timeline for Perfetto"))->type_name("FILE");
    command.add_option("--csv", arguments.csv, HELP("Write the figures"))->type_name("FILE");
    command.add_flag("--json", arguments.json, HELP("Print JSON"));
    addServerOptions(command, arguments.connection);
}

void addServerless(Parser& parser)
{
    static ExploreArguments exploring;
    auto& search = parser.add("explore", HELP("Search every schedule of a recipe for a failure"),
                              "--recipe mutex --flaw no-recheck", explore, exploring);
    search.add_option("--recipe", exploring.recipe, HELP("The recipe"))->required()->type_name("NAME");
    search.add_option("--flaw", exploring.flaw, HELP("no-recheck, sort-by-name or blind-retry"))
        ->type_name("NAME");
    search.add_option("--clients", exploring.clients, HELP("1 to 6; default 3"))
        ->check(CLI::Range(1, 6).description(""));
    search.add_option("--faults", exploring.faults, HELP("0 to 6; default 1"))
        ->check(CLI::Range(0, 6).description(""));
    search.add_option("--leases", exploring.leases, HELP("A semaphore's limit; default 2"))
        ->check(CLI::Range(1, 6).description(""));
    search.add_option("--max-states", exploring.maxStates, HELP("Stop unfinished here; default 5000000"))
        ->check(CLI::Range(1, INT_MAX).description(""));
    search.add_option("--save", exploring.save, HELP("Write a counterexample for the Learn tab"))
        ->type_name("FILE");
    search.add_flag("--json", exploring.json, HELP("Print JSON"));

    static SandboxArguments serving;
    auto& serve =
        parser.add("sandbox", HELP("Run a private ZooKeeper on loopback"), "--nodes 3", serveSandbox, serving);
    serve.add_option("--nodes", serving.nodes, HELP("Default 1"))->check(CLI::IsMember({1, 3}));
    serve.add_option("--port", serving.port, HELP("Of the first node; default a free one"))
        ->check(CLI::Range(0, 65535).description(""));
}

int exitCodeFor(Cause cause)
{
    switch (cause) {
    case Cause::BadArgument:
    case Cause::BadAddress: return Usage;
    case Cause::UnknownHost:
    case Cause::Unreachable:
    case Cause::MissingChroot:
    case Cause::SessionLost: return NoServer;
    case Cause::NotPermitted: return NotPermitted;
    default: return No;
    }
}

int execute(std::vector<std::string> words)
{
    // The command's own words are none of the parser's business.
    const auto dashes =
        !words.empty() && words.front() == "run" ? std::find(words.begin(), words.end(), "--") : words.end();
    Parser parser;
    addReaders(parser);
    addRelease(parser);
    addRun(parser, {dashes + (dashes != words.end()), words.end()});
    addSimulate(parser);
    addServerless(parser);
    try {
        parser.parse(std::vector(std::make_reverse_iterator(dashes), words.rend()));
        if (parser.chosen)
            return parser.chosen();
        std::cerr << parser.help();
        return Usage;
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& error) {
        complain(error.what() + (". " + HELP("See --help.")));
        return Usage;
    } catch (const monitor::FileError& error) {
        complain(error.what());
        return BadFile;
    } catch (const Error& error) {
        complain(error.what());
        return exitCodeFor(error.cause());
    }
}

} // namespace
} // namespace lockscope::cli

int main(int argc, char** argv)
{
    std::vector<std::string> words(argv + 1, argv + argc);
    // Qt would take some of the words for its own options.
    int ownName = 1;
    const QCoreApplication application(ownName, argv);
    return lockscope::cli::execute(std::move(words));
}
