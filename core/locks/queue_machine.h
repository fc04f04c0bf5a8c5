#pragma once

// This path is kept for programs that were written against an earlier release.
#include "lockscope/locks/detail/queue_machine.h"
#include "lockscope/locks/machine_base.h"
