#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

namespace lockscope {
namespace {

const char* sentenceFor(Cause cause)
{
    switch (cause) {
    case Cause::BadArgument: return QT_TRANSLATE_NOOP("Lockscope", "The input is not valid.");
    case Cause::BadAddress: return QT_TRANSLATE_NOOP("Lockscope", "The address is not valid.");
    case Cause::UnknownHost: return QT_TRANSLATE_NOOP("Lockscope", "The host's name cannot be found.");
    case Cause::Unreachable: return QT_TRANSLATE_NOOP("Lockscope", "The connection cannot be made.");
    case Cause::MissingChroot: return QT_TRANSLATE_NOOP("Lockscope", "The chroot does not exist on the server.");
    case Cause::NotPermitted: return QT_TRANSLATE_NOOP("Lockscope", "The login or the permission was refused.");
    case Cause::SessionLost: return QT_TRANSLATE_NOOP("Lockscope", "The session was lost.");
    case Cause::NodeDeleted: return QT_TRANSLATE_NOOP("Lockscope", "Someone deleted the client's node.");
    case Cause::SequenceExhausted:
        return QT_TRANSLATE_NOOP("Lockscope", "The path's sequence numbers have run out.");
    case Cause::WrongThread: return QT_TRANSLATE_NOOP("Lockscope", "The lock was used from the wrong thread.");
    case Cause::NotHeld: return QT_TRANSLATE_NOOP("Lockscope", "The lock is not held.");
    case Cause::UpgradeRefused: return QT_TRANSLATE_NOOP("Lockscope", "A reader cannot become a writer.");
    case Cause::Closed: return QT_TRANSLATE_NOOP("Lockscope", "The client has been closed.");
    case Cause::OutOfResources:
        return QT_TRANSLATE_NOOP("Lockscope", "This process has run out of threads or files.");
    case Cause::MixedRecipes: return QT_TRANSLATE_NOOP("Lockscope", "Another recipe is using the path.");
    case Cause::Untrusted:
        return QT_TRANSLATE_NOOP("Lockscope", "The server's certificate or key is not trusted.");
    case Cause::BadCredentialFile:
        return QT_TRANSLATE_NOOP("Lockscope", "A file with certificates or keys cannot be used.");
    case Cause::ServerError: break;
    }
    return QT_TRANSLATE_NOOP("Lockscope", "The server reported an error.");
}

} // namespace

void refuse(const QString& message)
{
    throw Error(Cause::BadArgument, message.toStdString());
}

QString errorText(const std::exception& error)
{
    const auto* known = dynamic_cast<const Error*>(&error);
    if (!known)
        return error.what();
    const auto* english = sentenceFor(known->cause());
    const auto translated = Text::tr(english);
    return translated == english ? error.what() : translated + ' ' + error.what();
}

} // namespace lockscope
