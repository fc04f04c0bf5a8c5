#include "lockscope/base/process_tree.h"

#include <QDir>
#include <QFile>
#include <QThread>
#include <csignal>
#include <map>
#include <sys/prctl.h>

namespace lockscope {

std::vector<ProcessInfo> descendantsOf(pid_t ancestor)
{
    constexpr qsizetype threadsField = 17;
    std::multimap<pid_t, ProcessInfo> byParent;
    for (const auto& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        QFile file("/proc/" + name + "/stat");
        const auto line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        // The program's name is in parentheses and can contain anything. The state, parent, group and session
        // follow.
        const auto fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
        // A process shows as a zombie once its main thread has ended, but its other threads may still run.
        if (fields.size() > threadsField && (fields[0] != "Z" || fields[threadsField].toInt() > 1))
            byParent.emplace(fields[1].toInt(),
                             ProcessInfo{name.toInt(), fields[1].toInt(), fields[2].toInt(), fields[3].toInt()});
    }
    std::vector<ProcessInfo> found{{ancestor}};
    for (std::size_t i = 0; i < found.size(); ++i)
        while (const auto child = byParent.extract(found[i].id))
            found.push_back(child.mapped());
    found.erase(found.begin());
    return found;
}

void adoptOrphans()
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void endWithParent()
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

double shareOfCore()
{
    // The fourth field starts with the number of threads that want to run, and this thread is one of them.
    QFile load("/proc/loadavg");
    const auto fields = (load.open(QIODevice::ReadOnly) ? load.readLine() : QByteArray()).split(' ');
    const int others = fields.value(3).split('/').first().toInt() - 1;
    return std::min(1.0, QThread::idealThreadCount() / std::max(1.0, static_cast<double>(others)));
}

void renameProcess(const char* name)
{
    prctl(PR_SET_NAME, name);
}

} // namespace lockscope
