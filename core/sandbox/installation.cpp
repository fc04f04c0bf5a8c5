#include "lockscope/sandbox/installation.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <QDir>
#include <QStandardPaths>

namespace lockscope::sandbox {
namespace {

[[noreturn]] void failToFind(const QString& message)
{
    throw Error(Cause::Unreachable, message.toStdString());
}

QString findClassPath()
{
    const auto home = qEnvironmentVariable("ZOOKEEPER_HOME").trimmed();
    if (home.isEmpty()) {
        if (!QFile::exists("/usr/share/java/zookeeper.jar"))
            failToFind(Text::tr(
                "The sandbox needs ZooKeeper. Install it (sudo apt install zookeeper), or set ZOOKEEPER_HOME."));
        // Without a logger the server cannot even say why it stopped.
        return "/usr/share/java/zookeeper.jar:/usr/share/java/slf4j-simple.jar";
    }
    const QDir top(home);
    const QDir libraries(top.filePath("lib"));
    if (top.entryList({"zookeeper*.jar"}).isEmpty() && libraries.entryList({"zookeeper*.jar"}).isEmpty())
        failToFind(
            Text::tr(
                "ZOOKEEPER_HOME is %1, but no zookeeper jar is there or in its lib folder. Unset it to use the "
                "Debian package zookeeper.")
                .arg(home));
    return top.absoluteFilePath("*") + ':' + libraries.absoluteFilePath("*");
}

} // namespace

Installation findInstallation()
{
    const auto java = QStandardPaths::findExecutable("java");
    if (java.isEmpty())
        failToFind(
            Text::tr("The sandbox needs Java. Install it: sudo apt install default-jre-headless zookeeper"));
    return {java, findClassPath()};
}

} // namespace lockscope::sandbox
