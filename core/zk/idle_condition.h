#pragma once

#include <condition_variable>
#include <pthread.h>

namespace lockscope::zk {

/// A condition variable for threads that sleep long, and by the hundred. Recent Linux gives a process as few as 16
/// futex buckets, and every wake-up in the C client searches one of them. Marked as shared between processes,
/// these sleepers go into the kernel's large table instead.
class IdleCondition : public std::condition_variable {
public:
    IdleCondition()
    {
        pthread_condattr_t attributes;
        pthread_condattr_init(&attributes);
        pthread_condattr_setpshared(&attributes, PTHREAD_PROCESS_SHARED);
        pthread_cond_destroy(native_handle());
        pthread_cond_init(native_handle(), &attributes);
        pthread_condattr_destroy(&attributes);
    }
};

} // namespace lockscope::zk
