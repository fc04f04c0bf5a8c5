#include "lockscope/monitor/four_letter.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QTcpSocket>

namespace lockscope::monitor {

QByteArray askFourLetters(const zk::Endpoint& server, const char* word)
{
    constexpr qsizetype maxAnswerBytes = 32 << 20;
    const QDeadlineTimer deadline(1000);
    const auto remaining = [&] { return static_cast<int>(deadline.remainingTime()); };
    QTcpSocket socket;
    socket.connectToHost(QString::fromStdString(server.host), server.port);
    if (!socket.waitForConnected(remaining()))
        return {};
    socket.write(word);
    QByteArray answer;
    while (answer.size() < maxAnswerBytes && !deadline.hasExpired() && socket.waitForReadyRead(remaining()))
        answer += socket.readAll();
    return answer;
}

std::map<zk::SessionId, ClientConnection> listConnections(const zk::ConnectString& ensemble)
{
    static const QRegularExpression line(
        R"(/([\w.:%\[\]]+:\d+)\[\d+\]\([^)\n]*sid=0x([0-9a-f]+),[^)\n]*est=(\d+))");
    std::map<zk::SessionId, ClientConnection> connections;
    for (const auto& server : ensemble.endpoints)
        for (const auto& match : line.globalMatch(QString::fromUtf8(askFourLetters(server, "cons"))))
            connections[match.captured(2).toULongLong(nullptr, 16)] = {match.captured(1),
                                                                       match.captured(3).toLongLong()};
    return connections;
}

} // namespace lockscope::monitor
