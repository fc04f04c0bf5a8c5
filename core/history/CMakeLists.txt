lockscope_core_library(history)
target_link_libraries(lockscope_history PUBLIC Lockscope::monitor PRIVATE ZLIB::ZLIB Snappy::snappy PkgConfig::Zstd
    PkgConfig::Deflate)
target_include_directories(lockscope_history SYSTEM PRIVATE "${Protozero_INCLUDE_DIR}")
target_precompile_headers(lockscope_history REUSE_FROM lockscope_base)
