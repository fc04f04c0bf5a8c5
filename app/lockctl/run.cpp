#include "connection.h"
#include "guarded_command.h"
#include "terminal.h"

#include "lockscope/locks/locks.h"
#include "lockscope/zk/path.h"

#include <QScopeGuard>
#include <csignal>
#include <future>

namespace lockscope::cli {
namespace {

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
    int next() const
    {
        // No signal says that the terminal has become ours.
        constexpr timespec lookAgain{0, 200'000'000};
        const int number = sigtimedwait(&m_signals, nullptr, &lookAgain);
        return number < 0 || number == SIGCHLD || number == SIGTSTP || number == SIGTTIN || number == SIGTTOU
                   ? 0
                   : number;
    }
    void wake() const { pthread_kill(m_owner, SIGCHLD); }

private:
    sigset_t m_signals{};
    pthread_t m_owner = pthread_self();
};

LockSpec specOf(const RunArguments& arguments)
{
    const auto implied = arguments.read         ? Recipe::ReadWrite
                         : arguments.leases > 1 ? Recipe::Semaphore
                                                : Recipe::Mutex;
    LockSpec spec{.recipe = arguments.recipe ? parseRecipe(*arguments.recipe) : implied,
                  .path = zk::cleanPath(arguments.path),
                  .leases = arguments.leases};
    spec.prefix = arguments.prefix.value_or(spec.prefix);
    if (arguments.read && !hasReaders(spec.recipe))
        refuseUsage(Text::tr("--read needs a recipe with readers: shared, read-write or kazoo."));
    return checked(spec);
}

int supervise(GuardedCommand& command, const Lease& lease, const Mailbox& mailbox)
{
    const std::stop_callback onLoss(lease.stopToken(), [&] { mailbox.wake(); });
    if (lease.state() != LeaseState::Lost)
        command.start(lease.grants().front());
    while (true) {
        const auto exitCode = command.poll();
        if (lease.state() == LeaseState::Lost)
            break;
        if (exitCode)
            return *exitCode;
        if (const int number = mailbox.next())
            command.forward(number);
    }
    command.terminate(lease.lossMargin() / 2);
    complain((lease.nodeWasDeleted()
                  ? Text::tr("The lock was lost: someone deleted its node. The command was stopped.")
                  : Text::tr("The lock was lost: the ensemble is out of reach. The command was stopped."))
                 .toStdString());
    return LockLost;
}

} // namespace

int run(const RunArguments& arguments)
{
    if (arguments.command.empty())
        refuseUsage(Text::tr("Put the command after \"--\", as in: lockctl run /jobs/backup -- ./backup.sh"));
    const auto spec = specOf(arguments);
    std::stop_source cancel;
    AcquireOptions options{.mode = arguments.read ? Mode::Shared : Mode::Exclusive,
                           .stop = cancel.get_token(),
                           .label = arguments.label.value_or("")};
    if (arguments.nonBlocking || arguments.wait)
        options.timeout = arguments.nonBlocking ? zk::Milliseconds(0) : durationOf("-w", arguments.wait, {});
    const auto target = targetOf(arguments.connection);
    target.access.requireChanges();

    GuardedCommand command(arguments.command);
    const Mailbox mailbox;
    Client client(target.access.session);
    Lock lock(client, spec);
    std::atomic<bool> answered = false;
    auto answer = std::async(std::launch::async, [&] {
        const auto announce = qScopeGuard([&] {
            answered = true;
            mailbox.wake();
        });
        client.connect(cancel.get_token());
        return lock.acquireWith(options);
    });
    while (!answered) {
        if (const int number = mailbox.next(); number != 0 && number != SIGWINCH) {
            cancel.request_stop();
            return 128 + number;
        }
    }
    const auto lease = answer.get();
    return lease ? supervise(command, *lease, mailbox) : arguments.conflictCode;
}

} // namespace lockscope::cli
