#pragma once

#include "lockscope/zk/executor.h"

#include <condition_variable>
#include <mutex>

namespace lockscope {

/// Lets time pass. False if stop is requested first.
inline bool pauseUntil(zk::Clock::time_point until, const std::stop_token& stop)
{
    if (zk::Clock::now() < until) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_until(lock, stop, until, [] { return false; });
    }
    return !stop.stop_requested();
}

inline bool pauseFor(zk::Clock::duration duration, const std::stop_token& stop)
{
    return pauseUntil(zk::Clock::now() + duration, stop);
}

/// Passes a stop request on for as long as it exists.
class StopRelay {
public:
    StopRelay(std::stop_token from, std::stop_source to) : m_callback(std::move(from), Request{std::move(to)}) {}

private:
    struct Request {
        std::stop_source source;
        void operator()() { source.request_stop(); }
    };
    std::stop_callback<Request> m_callback;
};

} // namespace lockscope
