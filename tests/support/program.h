#pragma once

#include "support/testing.h"

#include <QHash>
#include <QJsonObject>
#include <QProcess>
#include <QString>

namespace lockscope::testing {

/// lockctl as a child process, with no terminal.
class Lockctl : public QProcess {
public:
    /// `server` becomes LOCKSCOPE_SERVER.
    explicit Lockctl(const QStringList& arguments, const std::string& server = {},
                     const QHash<QString, QString>& variables = {});
    ~Lockctl() override;

    /// These wait for the end.
    int code();
    QByteArray output();
    QByteArray errors();
    QJsonObject json();

    /// Waits for the next line of output.
    QByteArray line();
    void signal(int number);

private:
    QByteArray m_output;
    QByteArray m_errors;
};

/// A process that has ended but has not been reaped does not count.
bool isAlive(qint64 process);

} // namespace lockscope::testing
