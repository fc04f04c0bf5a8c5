#include "support/program.h"

#include <QJsonDocument>
#include <QProcessEnvironment>

#include <csignal>

namespace lockscope::testing {

Lockctl::Lockctl(const QStringList& arguments, const std::string& server, const QHash<QString, QString>& variables)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LOCKSCOPE_SERVER", text(server));
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        environment.insert(variable.key(), variable.value());
    setProcessEnvironment(environment);
    start(testing::program("lockctl"), arguments);
    waitForStarted();
}

Lockctl::~Lockctl()
{
    kill();
    waitForFinished();
}

int Lockctl::code()
{
    waitForFinished(120'000);
    m_output += readAllStandardOutput();
    m_errors += readAllStandardError();
    return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1;
}

QByteArray Lockctl::output()
{
    code();
    return m_output;
}

QByteArray Lockctl::errors()
{
    code();
    return m_errors;
}

QJsonObject Lockctl::json()
{
    return QJsonDocument::fromJson(output()).object();
}

QByteArray Lockctl::line()
{
    while (!canReadLine() && waitForReadyRead(60'000)) {
    }
    return readLine().trimmed();
}

void Lockctl::signal(int number)
{
    if (state() == Running)
        ::kill(static_cast<pid_t>(processId()), number);
}

bool isAlive(qint64 process)
{
    const auto status = contentOf(QString("/proc/%1/status").arg(process));
    return !status.isEmpty() && !status.contains("State:\tZ");
}

} // namespace lockscope::testing
