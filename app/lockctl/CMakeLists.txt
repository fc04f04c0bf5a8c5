file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lockctl ${sources})
target_link_libraries(lockctl PRIVATE Lockscope::sim Lockscope::model CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
lockscope_configure(lockctl)
