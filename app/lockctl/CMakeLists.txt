file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(lockctl ${sources})
target_include_directories(lockctl PRIVATE .)
target_link_libraries(lockctl PRIVATE Lockscope::sim Lockscope::model CLI11::CLI11 PkgConfig::Httplib)
target_precompile_headers(lockctl PRIVATE "${PROJECT_SOURCE_DIR}/core/base/precompiled.h")
lockscope_configure(lockctl)
lockscope_embed(lockctl manual)
add_custom_command(TARGET lockctl POST_BUILD BYPRODUCTS lockctl.1.gz
    COMMAND lockctl --manual-page > lockctl.1
    COMMAND gzip --force --no-name lockctl.1)
