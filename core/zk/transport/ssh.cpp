#include "lockscope/zk/transport/ssh.h"

#include "lockscope/zk/path.h"

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lockscope::zk {
namespace {

using namespace std::chrono_literals;
using Words = std::vector<std::string>;

/// The shell's input ends when this process does, however that comes about, and the shell then ends ssh. Both stay
/// in our process group, so that ssh can ask on the terminal. They ignore the signals that are sent to a whole
/// group, because a lock is released through them afterwards. SIGALRM ends ssh, since ssh restores the terminal's
/// echo for it during a question.
constexpr auto runUntilInputEnds = R"(folder=$1; shift; trap '' INT HUP QUIT TERM TSTP
"$@" </dev/null & exec >&- 2>&-; trap '' TTIN TTOU; read -r _; kill -ALRM $!; kill -CONT $!; wait; rm -rf "$folder")";

enum class ProcessGroup : bool { Ours, ItsOwn };

/// A child process, which the destructor waits for.
class Child {
public:
    Child(Words words, ProcessGroup group, int input, int output, int errors)
    {
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        for (const auto& [from, to] :
             {std::pair(input, STDIN_FILENO), std::pair(output, STDOUT_FILENO), std::pair(errors, STDERR_FILENO)})
            posix_spawn_file_actions_adddup2(&actions, from, to);
        // The C client's sockets are not closed by exec, and a copy in ssh would keep their connections open.
        posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
        sigset_t none;
        sigemptyset(&none);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setsigmask(&attributes, &none);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK |
                                                  (group == ProcessGroup::ItsOwn ? POSIX_SPAWN_SETPGROUP : 0));
        const int failure = posix_spawnp(&m_id, arguments[0], &actions, &attributes, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        posix_spawnattr_destroy(&attributes);
        if (failure != 0)
            throw Error(Cause::Unreachable, "Cannot run ssh: " + std::generic_category().message(failure) + '.');
    }
    ~Child()
    {
        while (waitpid(m_id, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void kill() const { ::kill(m_id, SIGKILL); }

private:
    pid_t m_id = 0;
};

/// One `ssh -W`, which only hands its socket to the master. Its own process group keeps Ctrl-C and Ctrl-Z from it.
class ForwardedStream : public PlainStream {
public:
    ForwardedStream(std::pair<Descriptor, Descriptor> data, std::pair<Descriptor, Descriptor> errors,
                    const Words& command)
        : PlainStream(std::move(data.first)), m_errors(std::move(errors.first)),
          m_child(command, ProcessGroup::ItsOwn, data.second.get(), data.second.get(), errors.second.get())
    {
    }
    ~ForwardedStream() override { m_child.kill(); }

    bool receive(std::string& bytes) override
    {
        const auto before = bytes.size();
        const bool isOpen = PlainStream::receive(bytes);
        m_hasReceived |= bytes.size() > before;
        std::string complaint;
        if (!isOpen && !m_hasReceived)
            m_errors.receive(complaint);
        if (!complaint.empty())
            throw Error(Cause::Unreachable, "The SSH host cannot reach it, or does not allow forwarding to it.");
        return isOpen;
    }

private:
    PlainStream m_errors;
    Child m_child;
    bool m_hasReceived = false;
};

std::string makePrivateFolder()
{
    // The path of a socket may have only about 100 bytes, so a long temporary folder cannot be used.
    std::error_code ignored;
    const auto base = std::filesystem::temp_directory_path(ignored).string();
    auto folder =
        (base.empty() || base.size() > 50 || base.find_first_of("% \"$") != std::string::npos ? "/tmp" : base) +
        "/lockscope-ssh-XXXXXX";
    if (!mkdtemp(folder.data()))
        throw Error(Cause::Unreachable,
                    "Cannot make a folder for ssh: " + std::generic_category().message(errno) + '.');
    return folder;
}

Words masterCommand(const SshOptions& options, const std::string& folder, Milliseconds connectTimeout)
{
    Words words{"/bin/sh", "-c",  runUntilInputEnds,      "sh",
                folder,    "env", "-uLOCKSCOPE_PASSWORD", "-uLOCKSCOPE_STORE_PASSWORD"};
    if (!options.askProgram.empty())
        words.insert(words.end(),
                     {"SSH_ASKPASS=" + options.askProgram, "SSH_ASKPASS_REQUIRE=force", "LOCKSCOPE_ASKPASS=1"});
    words.insert(words.end(), {"ssh", "-N", "-M", "-S", folder + "/control"});
    if (!options.configFile.empty())
        words.insert(words.end(), {"-F", options.configFile});
    const auto seconds = std::max<std::int64_t>(1, connectTimeout * 4 / 5 / 1s);
    for (const auto& setting :
         Words{"ControlPersist=no", "ForkAfterAuthentication=no", "ClearAllForwardings=yes", "LogLevel=ERROR",
               "ServerAliveInterval=5", fmt::format("ConnectTimeout={}", seconds)})
        words.insert(words.end(), {"-o", setting});
    words.insert(words.end(), {"--", options.host});
    return words;
}

Error failureIn(std::string_view log, const std::string& host)
{
    const auto has = [log](std::string_view words) { return log.find(words) != std::string_view::npos; };
    const auto cause = has("Host key verification failed") ? Cause::Untrusted
                       : has("Permission denied (") || has("Too many authentication failures")
                           ? Cause::NotPermitted
                           : Cause::Unreachable;
    auto lastLine = trimmed(log);
    lastLine.remove_prefix(lastLine.find_last_of('\n') + 1);
    return {cause, fmt::format("Cannot log in to the SSH host {}: {}", host,
                               lastLine.empty() ? "ssh has ended." : lastLine)};
}

} // namespace

struct SshMaster::Process {
    Process(const SshOptions& options, Milliseconds connectTimeout,
            std::pair<Descriptor, Descriptor> input = Descriptor::socketPair(),
            std::pair<Descriptor, Descriptor> errors = Descriptor::socketPair())
        : folder(makePrivateFolder()), output(std::move(errors.first)),
          shell(masterCommand(options, folder, connectTimeout), ProcessGroup::Ours, input.second.get(),
                errors.second.get(), errors.second.get()),
          lifeline(std::move(input.first))
    {
    }
    // Shutting down ends the shell's input even if a forked copy of this process still has the socket.
    ~Process() { shutdown(lifeline.get(), SHUT_RDWR); }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    const std::string folder;
    PlainStream output; ///< It ends when ssh does.
    Child shell;
    Descriptor lifeline;
    std::string log;
    bool hasLoggedIn = false;
};

SshMaster::SshMaster() = default;
SshMaster::~SshMaster() = default;

std::shared_ptr<SshMaster> SshOptions::makeMaster()
{
    return std::make_shared<SshMaster>();
}

void checkSshHost(std::string_view host)
{
    const auto belongsInHost = [](unsigned char c) {
        return std::isalnum(c) ||
               std::string_view(".-_@:/[]%").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (host.empty() || host.starts_with('-') || host.find("@-") != std::string_view::npos ||
        host.find("/-") != std::string_view::npos || !std::ranges::all_of(host, belongsInHost))
        throw Error(
            Cause::BadAddress,
            fmt::format("\"{}\" is not an SSH host. Write [USER@]HOST, or a name from ssh's configuration.",
                        host));
}

void SshMaster::awaitLogin(const SshOptions& options, Milliseconds connectTimeout, Waiter& waiter)
{
    checkSshHost(options.host);
    for (; !isLoggedIn(options, connectTimeout); waiter.sleep(10ms))
        if (Clock::now() >= waiter.deadline())
            throw Error(Cause::Unreachable,
                        fmt::format("The login to the SSH host {} has not finished.", options.host));
}

bool SshMaster::isLoggedIn(const SshOptions& options, Milliseconds connectTimeout)
{
    constexpr std::size_t maxLogBytes = 4096;
    const std::scoped_lock lock(m_mutex);
    auto& [process, refusal] = m_logins[{options.host, options.configFile}];
    if (refusal)
        throw Error(*refusal);
    if (!process)
        process = std::make_unique<Process>(options, connectTimeout);
    auto& log = process->log;
    const bool isRunning = process->output.receive(log) && process->output.receive(log);
    log.erase(0, log.size() - std::min(log.size(), maxLogBytes));
    if (isRunning)
        return process->hasLoggedIn =
                   process->hasLoggedIn || access((process->folder + "/control").c_str(), F_OK) == 0;
    const auto ended = std::move(process);
    if (ended->hasLoggedIn)
        return false;
    const auto failure = failureIn(ended->log, options.host);
    if (failure.cause() != Cause::Unreachable && !options.askProgram.empty())
        refusal = failure;
    throw Error(failure);
}

std::unique_ptr<Stream> SshMaster::forward(const SshOptions& options, const Endpoint& server)
{
    const std::scoped_lock lock(m_mutex);
    const auto& process = m_logins[{options.host, options.configFile}].process;
    if (!process)
        throw Error(Cause::Unreachable, "The connection to the SSH host was lost.");
    // If the master has gone, this ssh must fail instead of logging in by itself.
    const Words command{"ssh",
                        "-F",
                        "/dev/null",
                        "-S",
                        process->folder + "/control",
                        "-o",
                        "ProxyCommand=false",
                        "-o",
                        "LogLevel=ERROR",
                        "-W",
                        fmt::format("[{}]:{}", server.host, server.port),
                        "master"};
    return std::make_unique<ForwardedStream>(Descriptor::socketPair(), Descriptor::socketPair(), command);
}

} // namespace lockscope::zk
