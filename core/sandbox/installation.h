#pragma once

#include <QString>

namespace lockscope::sandbox {

struct Installation {
    QString java;
    QString classPath;
};

/// Debian's ZooKeeper, or the one in ZOOKEEPER_HOME. Throws Error, saying what to install.
Installation findInstallation();

} // namespace lockscope::sandbox
