#pragma once

#include <sys/types.h>
#include <vector>

/// The calls about processes that only Linux has.
namespace lockscope {

struct ProcessInfo {
    pid_t id = 0;
    pid_t parent = 0;
    pid_t group = 0;
    pid_t session = 0;
};

/// The running children of the process, their children and so on, whatever their group or session.
std::vector<ProcessInfo> descendantsOf(pid_t ancestor);

/// From now on, a descendant whose parent ends becomes this process's child, and so remains a descendant.
void adoptOrphans();

/// Has this process killed when its parent ends.
void endWithParent();

/// How much of a core a thread gets at this moment: 1 on an idle machine, and less on a busy one.
double shareOfCore();

/// Sets the name that ps shows and that pkill matches.
void renameProcess(const char* name);

} // namespace lockscope
