#include "commands.h"
#include "support/terminal.h"

#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

namespace lockscope::cli {
namespace {

int exitCodeFor(Cause cause)
{
    switch (cause) {
    case Cause::BadArgument:
    case Cause::MixedRecipes:
    case Cause::BadAddress: return Usage;
    case Cause::UnknownHost:
    case Cause::Unreachable:
    case Cause::Untrusted:
    case Cause::MissingChroot:
    case Cause::OutOfResources:
    case Cause::SessionLost: return NoServer;
    case Cause::BadCredentialFile: return BadFile;
    case Cause::NotPermitted: return NotPermitted;
    default: return No;
    }
}

int execute(std::vector<std::string> words)
{
    CommandLine commandLine(std::move(words));
    for (const auto add : {addStatus, addTop, addWatch, addFind, addLs, addSessions, addServers, addHistory,
                           addContention, addServe, addRelease, addClean, addRun, addSimulate, addExperiment,
                           addExplore, addMark, addTrial, addSandbox})
        add(commandLine);
    try {
        return commandLine.run();
    } catch (const FileError& error) {
        complain(error.what());
        return BadFile;
    } catch (const Error& error) {
        complain(error.what());
        return exitCodeFor(error.cause());
    } catch (const std::system_error& error) {
        complain(Text::tr("This machine has run out of threads or of another resource: %1.").arg(error.what()));
        return NoServer;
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
    lockscope::installTranslations();
    return lockscope::cli::execute(std::move(words));
}
