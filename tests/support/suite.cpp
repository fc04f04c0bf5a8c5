#include "support/testing.h"

#include "lockscope/base/text.h"

#include <QDeadlineTimer>
#include <QDir>

namespace lockscope::testing {
namespace {

std::map<QString, QObject* (*)()>& suites()
{
    static std::map<QString, QObject* (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* sourceFile, QObject* (*create)())
{
    return suites().emplace(QString(sourceFile).section('/', -2).remove("_test.cpp"), create).second;
}

int runSuite()
{
    auto arguments = QCoreApplication::arguments();
    const auto found = arguments.size() > 1 ? suites().find(arguments.takeAt(1)) : suites().end();
    if (found == suites().end()) {
        for (const auto& suite : suites())
            qInfo().noquote() << suite.first;
        return 64;
    }
    qputenv("XDG_CONFIG_HOME", scratchFile("config").toUtf8());
    qputenv("XDG_DATA_HOME", scratchFile("data").toUtf8());
    // A dump of hundreds of threads would bury the failure.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    qunsetenv("LOCKSCOPE_SERVER");
    qunsetenv("LOCKSCOPE_PASSWORD");
    qunsetenv("LOCKSCOPE_STORE_PASSWORD");
    raiseDescriptorLimit();
    installTranslations();
    const std::unique_ptr<QObject> suite(found->second());
    return QTest::qExec(suite.get(), arguments);
}

bool eventually(const std::function<bool()>& condition, std::chrono::seconds limit)
{
    for (const QDeadlineTimer deadline(limit); !condition(); QTest::qWait(3))
        if (deadline.hasExpired())
            return false;
    return true;
}

std::optional<Cause> causeOf(const std::function<void()>& action)
{
    try {
        action();
        return {};
    } catch (const Error& error) {
        return error.cause();
    }
}

QString messageOf(const std::function<void()>& action)
{
    try {
        action();
        return {};
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

QString testFile(const QString& relativePath)
{
    return QDir(TESTS_DIR).filePath(relativePath);
}

QString program(const QString& name)
{
    return QDir(PROGRAMS_DIR).filePath(name);
}

QString scratchFile(const QString& name, const QByteArray& content)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    if (!content.isEmpty() && file.open(QIODevice::WriteOnly))
        file.write(content);
    return file.fileName();
}

QByteArray contentOf(const QString& file)
{
    QFile input(file);
    return input.open(QIODevice::ReadOnly) ? input.readAll() : QByteArray();
}

} // namespace lockscope::testing
