lockscope_core_library(locks)
target_link_libraries(lockscope_locks PUBLIC Lockscope::zk
    PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
