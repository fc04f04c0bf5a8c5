#pragma once

#include <QProcess>
#include <memory>

namespace lockscope::testing {

/// Curator or kazoo as a child process that takes commands, one a line. The programs in interop/ list them.
class Peer {
public:
    static std::unique_ptr<Peer> curator(const std::string& servers);
    static std::unique_ptr<Peer> kazoo(const std::string& servers);
    Peer(const QString& program, const QStringList& arguments);
    ~Peer();

    void send(const QString& command);
    /// Waits for a line with this start, and returns the rest of it. Throws if none comes.
    QString expect(const QString& start);
    /// Whether such a line has come and has not been taken by `expect`.
    bool hasSaid(const QString& start);

private:
    QProcess m_process;
    QStringList m_lines;
};

} // namespace lockscope::testing
