lockscope_core_library(monitor)
target_link_libraries(lockscope_monitor PUBLIC Lockscope::locks Qt6::Core PRIVATE Qt6::Network)
