#include "commands.h"
#include "support/connection.h"
#include "support/guarded_command.h"
#include "support/terminal.h"

#include "lockscope/base/text.h"
#include "lockscope/locks/locks.h"
#include "lockscope/zk/path.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QScopeGuard>
#include <csignal>
#include <cstring>
#include <future>

namespace lockscope::cli {
namespace {

struct RunArguments {
    ServerArguments connection;
    std::string path;
    Typed recipe;
    Typed prefix;
    Typed label;
    Typed wait;
    Typed shellCommand;
    std::optional<int> leases;
    std::optional<int> conflictCode;
    bool read = false;
    bool write = false;
    bool nonBlocking = false;
    bool verbose = false;
    bool passesSecrets = false;
    std::vector<std::string> command;
    /// These are refused, because the command's own options would be taken for ours.
    std::vector<std::string> wordsBeforeDashes;
};

/// Everything that `run` waits for arrives here as a signal.
class Mailbox {
public:
    Mailbox()
    {
        sigemptyset(&m_signals);
        for (const int number : {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGWINCH,
                                 SIGTSTP, SIGTTIN, SIGTTOU})
            sigaddset(&m_signals, number);
        pthread_sigmask(SIG_BLOCK, &m_signals, nullptr);
    }

    /// A signal that is meant for the command, or 0. A suspended lockctl could not guard it, so Ctrl-Z gives 0.
    int next(zk::Milliseconds limit = zk::Milliseconds::max()) const
    {
        // No signal says that the terminal has become ours.
        const timespec lookAgain{0, std::chrono::nanoseconds(std::min(limit, zk::Milliseconds(200))).count()};
        const int number = sigtimedwait(&m_signals, nullptr, &lookAgain);
        if (number < 0 || number == SIGCHLD || number == SIGTSTP || number == SIGTTIN || number == SIGTTOU)
            return 0;
        return number;
    }
    void wake() const { pthread_kill(m_owner, SIGCHLD); }

private:
    sigset_t m_signals{};
    pthread_t m_owner = pthread_self();
};

Recipe recipeOf(const RunArguments& arguments)
{
    if (arguments.recipe)
        return parseRecipe(*arguments.recipe);
    if (arguments.read)
        return Recipe::ReadWrite;
    return arguments.leases > 1 ? Recipe::Semaphore : Recipe::Mutex;
}

LockSpec specOf(const RunArguments& arguments)
{
    LockSpec spec{.recipe = recipeOf(arguments),
                  .path = zk::cleanPath(arguments.path),
                  .leases = arguments.leases.value_or(1)};
    spec.prefix = arguments.prefix.value_or(spec.prefix);
    if (arguments.read && !hasReaders(spec.recipe))
        refuse(Text::tr("--read needs a recipe with readers: shared, read-write or kazoo."));
    return checked(spec);
}

std::vector<std::string> commandOf(const RunArguments& arguments)
{
    if (!arguments.wordsBeforeDashes.empty())
        refuse(Text::tr("\"%1\" is not an option. If it is the command, put \"--\" before it.")
                   .arg(escapeForDisplay(arguments.wordsBeforeDashes.front(), 60)));
    if (arguments.shellCommand && !arguments.command.empty())
        refuse(Text::tr("Give the command either with -c or after \"--\", not both."));
    if (arguments.shellCommand)
        return {qEnvironmentVariableIsEmpty("SHELL") ? "/bin/sh" : qgetenv("SHELL").toStdString(), "-c",
                *arguments.shellCommand};
    if (arguments.command.empty())
        refuse(Text::tr("Put the command after \"--\", as in: lockctl run /jobs/backup -- ./backup.sh"));
    return arguments.command;
}

QString flagsFor(const LockSpec& spec)
{
    const auto flags = "--recipe " + fromUtf8(recipeName(spec.recipe));
    // The prefix comes from another client's node, and the user may paste it into a shell.
    if (spec.recipe == Recipe::Queue)
        return flags + " --prefix '" + escapeForDisplay(spec.prefix).replace('\'', R"('\'')") + '\'';
    return spec.recipe == Recipe::Semaphore ? flags + " --leases N" : flags;
}

QString causeOfLoss(const Lease& lease)
{
    if (lease.nodeWasDeleted())
        return Text::tr("The lock was lost: someone deleted its node.");
    const auto intruder = lease.intruder();
    if (!intruder)
        return Text::tr("The lock was lost: the ensemble was out of reach, or lockctl itself was suspended.");
    const auto advice = intruder->respects
                            ? Text::tr("Use %1 to share this path with it.").arg(flagsFor(*intruder->respects))
                            : Text::tr("No --recipe can share this path with it, so use another path.");
    return Text::tr("The lock was lost: a client that ignores our node has entered, with %1.")
               .arg(escapeForDisplay(intruder->node)) +
           ' ' + advice;
}

int reportLoss(const Lease& lease, const QString& fateOfCommand)
{
    complain(causeOfLoss(lease) + ' ' + fateOfCommand);
    return LockLost;
}

QString stop(GuardedCommand& command, zk::Milliseconds grace, bool hadEnded)
{
    QStringList survivors;
    for (const auto& process : command.terminate(grace))
        survivors << QString::number(process.id);
    if (!survivors.isEmpty())
        return Text::tr("These processes of the command could not be stopped, and still run: %1.")
            .arg(survivors.join(", "));
    return hadEnded ? Text::tr("The command has ended, but may have run without the lock.")
                    : Text::tr("The command was stopped.");
}

int runUnderLease(GuardedCommand& command, const Lease& lease, const Mailbox& mailbox)
{
    const std::stop_callback onLoss(lease.stopToken(), [&] { mailbox.wake(); });
    const auto grace = lease.lossMargin() / 2;
    auto validUntil = lease.validUntil();
    if (lease.state() == LeaseState::Lost)
        return reportLoss(lease, Text::tr("The command was not started."));
    command.allowUntil(validUntil, grace);
    command.start(lease.grants().front());
    while (true) {
        const auto exitCode = command.poll();
        validUntil = lease.validUntil();
        if (lease.state() == LeaseState::Lost || command.isOverdue())
            return reportLoss(lease, stop(command, grace, exitCode && !command.isOverdue()));
        if (exitCode) {
            // A daemon that the command has left is no longer under the lock.
            command.allowUntil(zk::Clock::time_point::max(), grace);
            return *exitCode;
        }
        command.allowUntil(validUntil, grace);
        if (const int number = mailbox.next(grace / 2))
            command.forward(number);
    }
}

/// The value is overwritten too, or the command could still read it in its parent's /proc/PID/environ.
void eraseVariable(const char* name)
{
    if (char* value = std::getenv(name))
        explicit_bzero(value, std::strlen(value));
    qunsetenv(name);
}

void warnIfShortened(zk::Milliseconds asked, zk::Milliseconds granted)
{
    if (granted >= asked)
        return;
    const auto seconds = [](std::chrono::duration<double> time) { return QString::number(time.count()); };
    complain(Text::tr("The server grants a session timeout of %1 s instead of %2 s, so a shorter outage loses the "
                      "lock. Its maxSessionTimeout sets that limit.")
                 .arg(seconds(granted), seconds(asked)));
}

/// Unless the user has named a recipe, it takes that of the clients who are there.
std::optional<Lease> acquire(Client& client, const Approach& wanted, AcquireOptions options,
                             const RunArguments& arguments)
{
    if (arguments.recipe || arguments.leases > 1)
        return Lock(client, wanted.spec).acquireWith(options);
    const QDeadlineTimer deadline(options.timeout.value_or(zk::Milliseconds::max()));
    for (auto approach = client.matchClientsAt(wanted, options.stop);;) {
        if (arguments.verbose && approach.spec.recipe != wanted.spec.recipe)
            complain(Text::tr("Using %1, like the clients that are there.").arg(flagsFor(approach.spec)));
        if (arguments.verbose && approach.mode != wanted.mode)
            complain(Text::tr("Taking the lock exclusively, because they may not know readers."));
        options.mode = approach.mode;
        try {
            return Lock(client, approach.spec).acquireWith(options);
        } catch (const Error& error) {
            // Clients of another kind may have come while we waited.
            if (error.cause() != Cause::MixedRecipes)
                throw;
            const auto next = client.matchClientsAt(wanted, options.stop);
            if (next.spec.recipe == approach.spec.recipe)
                throw;
            approach = next;
        }
        if (options.timeout)
            options.timeout = zk::Milliseconds(deadline.remainingTime());
    }
}

int run(const RunArguments& arguments)
{
    const auto words = commandOf(arguments);
    const auto spec = specOf(arguments);
    std::stop_source cancel;
    AcquireOptions options{.mode = arguments.read ? Mode::Shared : Mode::Exclusive,
                           .stop = cancel.get_token(),
                           .label = arguments.label.value_or(""),
                           .watchesForIntruders = true};
    if (arguments.nonBlocking || arguments.wait)
        options.timeout = arguments.nonBlocking ? zk::Milliseconds(0) : durationOf("-w", arguments.wait, {});
    const auto target = targetOf(arguments.connection);
    target.access.requireChanges();

    if (!arguments.passesSecrets) {
        eraseVariable(admin::passwordVariable);
        eraseVariable(admin::storePasswordVariable);
    }
    GuardedCommand command(words);
    const Mailbox mailbox;
    QElapsedTimer waited;
    waited.start();
    Client client(target.access.session);
    std::atomic<bool> answered = false;
    auto answer = std::async(std::launch::async, [&] {
        const auto announce = qScopeGuard([&] {
            answered = true;
            mailbox.wake();
        });
        client.connect(cancel.get_token());
        warnIfShortened(target.access.session.sessionTimeout, client.session().timeout);
        return acquire(client, {spec, options.mode}, options, arguments);
    });
    while (!answered) {
        if (const int number = mailbox.next(); number != 0 && number != SIGWINCH) {
            cancel.request_stop();
            return 128 + number;
        }
    }
    const auto lease = answer.get();
    if (!lease) {
        if (arguments.verbose)
            complain(Text::tr("Failed to get the lock: it is busy."));
        return arguments.conflictCode.value_or(No);
    }
    if (arguments.verbose)
        complain(Text::tr("Getting the lock took %1 seconds. Running %2.")
                     .arg(QString::number(static_cast<double>(waited.elapsed()) / 1000, 'f', 3),
                          words.front().c_str()));
    return runUnderLease(command, *lease, mailbox);
}

} // namespace

void addRun(CommandLine& commandLine)
{
    static RunArguments arguments;
    arguments.command = commandLine.takeWordsAfterDashes("run");
    auto options =
        commandLine.add("run", Text::tr("Run the command after -- under a lock, like flock(1) across machines"),
                        "--server zk1 /jobs/backup -w 30s -- ./backup.sh --full", [] { return run(arguments); });
    options.requiredText("PATH", arguments.path, Text::tr("The lock"));
    options.texts("COMMAND", arguments.wordsBeforeDashes, Text::tr("Put it after --, or give it with -c"));
    options.text("--recipe", arguments.recipe,
                 Text::tr("Default: that of the clients there; else mutex, read-write or semaphore"), "NAME");
    options.suggest(recipeNames);
    options.flag("-s,--read,--shared", arguments.read, Text::tr("Take the read lock"));
    options.flag("-x,-e,--exclusive", arguments.write, Text::tr("Take the write lock, which is the default"));
    options.forbidTogether("--shared", "--exclusive");
    options.number("--leases", arguments.leases, 1, 1'000'000, Text::tr("A semaphore's limit"));
    options.text("--prefix", arguments.prefix, Text::tr("Of the queue recipe's nodes"));
    options.text("--label", arguments.label, Text::tr("Names the holder in monitors; default the host"));
    options.flag("-n,--nonblock,--nonblocking,--nb", arguments.nonBlocking, Text::tr("Fail rather than wait"));
    options.text("-w,--wait,--timeout", arguments.wait, Text::tr("Fail after waiting this long"), "DURATION");
    options.number("-E,--conflict-exit-code", arguments.conflictCode, 0, 255,
                   Text::tr("The exit code for -n and -w; default 1"));
    options.text("-c,--command", arguments.shellCommand,
                 Text::tr("Run this through the shell, instead of a command after --"));
    options.flag("--pass-secrets", arguments.passesSecrets,
                 Text::tr("Let the command inherit the password variables"));
    options.flag("--verbose", arguments.verbose, Text::tr("Say how long getting the lock took, or why it failed"));
    // Losing the lock kills the job, so its session must outlast a slow election.
    arguments.connection.defaultSessionTimeout = std::chrono::seconds(30);
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli
