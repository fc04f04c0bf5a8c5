#pragma once

#include "lockscope/base/child_process.h"

#include <optional>

namespace lockscope::sim::trial {

/// One running copy of the program on trial. No call waits for it, except the destructor.
class Program {
public:
    enum class Word : std::uint8_t { Ready, Acquired, Failed, Released, Lost };

    /// Throws Error.
    Program(const QStringList& command, const QString& folder, const std::string& server, const std::string& path);
    /// Kills it, and all that it has started.
    ~Program();

    void tell(std::string_view line);
    /// The words of the protocol that it has said since the last call.
    std::vector<Word> listen();
    /// One of these becomes readable when there is more to listen to.
    [[nodiscard]] std::vector<int> descriptors() const;

    /// Set once `listen` has seen it end.
    [[nodiscard]] std::optional<int> exitCode() const { return m_exitCode; }
    /// The first and the last lines of all else that it has printed.
    [[nodiscard]] QStringList output() const;

private:
    struct Outlet {
        Descriptor descriptor;
        QByteArray partialLine;
    };

    static QByteArrayList takeLines(Outlet& outlet);
    void keep(const QByteArray& line);

    /// We keep the end that the program reads open too, so that writing never raises SIGPIPE.
    std::pair<Descriptor, Descriptor> m_input = openPipe();
    Outlet m_output;
    Outlet m_errors;
    Outlet m_status;
    std::optional<ChildProcess> m_keeper;
    std::optional<int> m_exitCode;
    QByteArrayList m_lines;
    bool m_hasDroppedLines = false;
};

} // namespace lockscope::sim::trial
