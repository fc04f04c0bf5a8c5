file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(lockscope_ui STATIC ${sources})
target_include_directories(lockscope_ui PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(lockscope_ui PUBLIC Lockscope::sim Lockscope::model Qt6::Widgets Qt6::Charts PRIVATE Qt6::Svg qt6keychain)
target_precompile_headers(lockscope_ui PRIVATE precompiled.h)
set_target_properties(lockscope_ui PROPERTIES AUTOMOC ON)
qt_add_resources(lockscope_ui icons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX /
    FILES "${PROJECT_SOURCE_DIR}/resources/icons/lockscope.svg")
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.md" "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*")
qt_add_resources(lockscope_ui pages BASE "${PROJECT_SOURCE_DIR}" PREFIX /manual FILES ${manual})
qt_add_translations(lockscope_ui RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent TS_FILES
    "${PROJECT_SOURCE_DIR}/resources/translations/lockscope_es.ts"
    "${PROJECT_SOURCE_DIR}/resources/translations/lockscope_zh_CN.ts")
lockscope_configure(lockscope_ui)
