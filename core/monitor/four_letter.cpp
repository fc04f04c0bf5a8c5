#include "lockscope/monitor/four_letter.h"

#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QTcpSocket>

namespace lockscope::monitor {

QByteArray askFourLetters(const zk::Endpoint& server, const char* word)
{
    constexpr qsizetype maxAnswerBytes = 32 << 20;
    const QDeadlineTimer deadline(1000);
    const auto remaining = [&] { return static_cast<int>(deadline.remainingTime()); };
    QTcpSocket socket;
    // The session goes straight to the server, so a proxy from the environment must not capture this either.
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QString::fromStdString(server.host), server.port);
    if (!socket.waitForConnected(remaining()))
        return {};
    socket.write(word);
    QByteArray answer;
    while (answer.size() < maxAnswerBytes && !deadline.hasExpired() && socket.waitForReadyRead(remaining()))
        answer += socket.readAll();
    // The server closes the connection after its answer.
    return socket.error() == QAbstractSocket::RemoteHostClosedError ? answer + socket.readAll() : QByteArray();
}

} // namespace lockscope::monitor
