#pragma once

#include "lockscope/zk/transport/descriptor.h"

namespace lockscope {

/// Takes flock(2)'s exclusive lock, which lasts until the file is closed. False only if another writer has it.
bool tryLockFile(int descriptor);

/// A session takes three descriptors, and the usual soft limit is 1,024.
void raiseDescriptorLimit();

} // namespace lockscope
