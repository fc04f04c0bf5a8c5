lockscope_core_library(model)
target_link_libraries(lockscope_model PUBLIC Lockscope::monitor)
file(GLOB lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/lessons/*.json")
qt_add_resources(lockscope_model lessons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${lessons})
