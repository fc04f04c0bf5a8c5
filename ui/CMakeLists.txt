file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(lockscope_ui STATIC ${sources})
target_include_directories(lockscope_ui PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(lockscope_ui PUBLIC Lockscope::sim Lockscope::model Qt6::Widgets PRIVATE Qt6::Svg qt6keychain)
target_precompile_headers(lockscope_ui PRIVATE precompiled.h)
set_target_properties(lockscope_ui PROPERTIES AUTOMOC ON)
qt_add_resources(lockscope_ui icons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX /
    FILES "${PROJECT_SOURCE_DIR}/resources/icons/lockscope.svg")
lockscope_configure(lockscope_ui)
