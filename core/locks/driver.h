#pragma once

// This path is kept for programs that were written against an earlier release.
#include "lockscope/locks/detail/driver.h"
#include "lockscope/locks/legacy/rescue.h"
#include "lockscope/locks/machine.h"
