#pragma once

#include "lockscope/base/descriptor.h"

#include <QStringList>
#include <sys/types.h>

namespace lockscope {

/// The end to read, and the end to write. Throws Error.
std::pair<Descriptor, Descriptor> openPipe();

/// A shell script in a process group of its own. Its standard input ends when this process does, however that
/// comes about. (A parent-death signal would follow the starting thread instead.)
class ChildProcess {
public:
    /// The arguments are the script's "$@", and `passed` become its descriptors from 3 on. The shell adopts every
    /// descendant whose parent ends. Throws Error.
    ChildProcess(const char* script, const QStringList& arguments, const QString& logFile = "/dev/null",
                 const std::vector<int>& passed = {});
    /// Kills the group.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Ends the script's standard input.
    void dismiss() { m_lifeline = {}; }
    [[nodiscard]] bool isRunning() const;
    [[nodiscard]] pid_t id() const { return m_id; }

private:
    Descriptor m_lifeline;
    pid_t m_id = 0;
};

} // namespace lockscope
