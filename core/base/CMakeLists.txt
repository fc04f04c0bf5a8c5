lockscope_core_library(base)
target_link_libraries(lockscope_base PUBLIC Lockscope::zk Qt6::Core PRIVATE nlohmann_json::nlohmann_json)
target_precompile_headers(lockscope_base PRIVATE precompiled.h)
qt_add_translations(lockscope_base TS_FILES "${PROJECT_SOURCE_DIR}/resources/translations/lockscope_en.ts"
    RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)
target_include_directories(lockscope_base SYSTEM PRIVATE "${Protozero_INCLUDE_DIR}")
