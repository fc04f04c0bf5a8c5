#pragma once

// This path is kept for programs that were written against an earlier release.
#include "lockscope/zk/detail/connect_string.h"
