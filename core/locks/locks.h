#pragma once

// All that a program needs to take locks.
#include "lockscope/locks/client.h"
#include "lockscope/locks/lock.h"
#include "lockscope/locks/lockable.h"
