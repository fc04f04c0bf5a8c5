#pragma once

#include "lockscope/base/child_process.h"

#include <QTemporaryDir>
#include <memory>

namespace lockscope::testing {

/// Another library's client as a child process that takes commands, one a line. The programs in interop/ list
/// them.
class Peer {
public:
    /// Java's full compiler takes seconds of the processor, which only a benchmark gets back.
    static inline bool usesFullCompiler = false;

    /// With a trust store, it uses TLS.
    static std::unique_ptr<Peer> curator(const std::string& servers, const QString& trustStore = {});
    static std::unique_ptr<Peer> kazoo(const std::string& servers);
    /// The election and lock recipes that come with ZooKeeper.
    static std::unique_ptr<Peer> apache(const std::string& servers);
    /// Patroni and tooz.
    static std::unique_ptr<Peer> systems(const std::string& servers);
    /// Waits for the program to say "ready".
    Peer(const QString& program, const QStringList& arguments);
    ~Peer();

    void send(const QString& command);
    /// Waits for a line with this start, and returns the rest of it. Throws if none comes.
    QString expect(const QString& start);
    /// Whether such a line has come and has not been taken by `expect`.
    bool hasSaid(const QString& start);

private:
    /// Takes in what the peer has written, waiting that long for some. False if there was none.
    bool listen(int timeoutMs);

    QTemporaryDir m_folder;
    Descriptor m_commands;
    Descriptor m_replies;
    // Not QProcess: it starts a child in a way that blinds the thread sanitizer to this thread's mutexes.
    ChildProcess m_process;
    QByteArray m_unfinishedLine;
    QStringList m_lines;
};

} // namespace lockscope::testing
