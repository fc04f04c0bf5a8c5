lockscope_core_library(sim)
target_link_libraries(lockscope_sim PUBLIC Lockscope::sandbox)
file(GLOB scenarios CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/scenarios/*.json")
qt_add_resources(lockscope_sim scenarios BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${scenarios})
