#pragma once

#include "lockscope/locks/locks.h"
#include "lockscope/sandbox/sandbox.h"
#include "lockscope/zk/blocking_session.h"
#include "lockscope/zk/path.h"

#include <QTest>

namespace lockscope::testing {

using namespace std::chrono_literals;

/// Runs the suite that the first argument names, with settings and logs in a folder of its own.
int runSuite();
bool registerSuite(const char* sourceFile, QObject* (*create)());
#define LOCKSCOPE_SUITE(Class)                                                                                    \
    [[maybe_unused]] static const bool registered##Class =                                                        \
        lockscope::testing::registerSuite(__FILE__, []() -> QObject* { return new Class; });

/// Handles events meanwhile. The limit is generous, because it only ends a test that has failed anyway.
bool eventually(const std::function<bool()>& condition, std::chrono::seconds limit = 60s);
#define EVENTUALLY(...)                                                                                           \
    QVERIFY2(lockscope::testing::eventually([&] { return static_cast<bool>(__VA_ARGS__); }), #__VA_ARGS__)

std::optional<Cause> causeOf(const std::function<void()>& action);
/// Empty if nothing is thrown.
QString messageOf(const std::function<void()>& action);

QString testFile(const QString& relativePath);
QString program(const QString& name);
/// In a folder that goes when the suite ends.
QString scratchFile(const QString& name, const QByteArray& content = {});
QByteArray contentOf(const QString& file);
inline QString text(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), std::ssize(bytes));
}

inline constexpr zk::Milliseconds shortSession{2000};
sandbox::SandboxOptions quickSandbox();
/// Gives the suite's server ZooKeeper's default settings. It must come before the server's first use.
void useDefaultSettings();
/// The suite's own real ZooKeeper, started on first use.
const std::shared_ptr<sandbox::Sandbox>& server();
zk::SessionOptions direct();
/// A session of the suite's own, for arranging and inspecting.
zk::BlockingSession& arranger();
std::unique_ptr<sandbox::Route> routeTo(const sandbox::Sandbox& ensemble = *server());

std::string freshPath();
/// With any missing parents. Returns the name that the server gave.
std::string create(const std::string& path, const std::string& data = {},
                   zk::CreateMode mode = zk::CreateMode::Persistent, zk::BlockingSession& session = arranger());
/// The ephemeral nodes at any depth, oldest first.
std::vector<zk::Reply> nodesBelow(const std::string& path, zk::BlockingSession& session = arranger());
bool exists(const std::string& path);
/// A figure from the server's `mntr`.
qint64 serverFigure(const char* name, const sandbox::Sandbox& ensemble = *server());

} // namespace lockscope::testing

namespace QTest {
template <>
inline char* toString(const std::string& text)
{
    return qstrdup(text.c_str());
}
} // namespace QTest
