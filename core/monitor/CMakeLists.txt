lockscope_core_library(monitor)
target_link_libraries(lockscope_monitor PUBLIC Lockscope::analysis PRIVATE fmt::fmt)
target_precompile_headers(lockscope_monitor REUSE_FROM lockscope_base)
