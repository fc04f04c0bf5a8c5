include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Lockscope")
install(TARGETS lockscope_zk lockscope_locks EXPORT LockscopeTargets ARCHIVE COMPONENT lockctl)
install(DIRECTORY core/zk core/locks DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/lockscope" COMPONENT lockctl
    FILES_MATCHING PATTERN "*.h")
install(EXPORT LockscopeTargets NAMESPACE Lockscope:: DESTINATION "${package_dir}" COMPONENT lockctl)
# Every release keeps what earlier ones offered.
write_basic_package_version_file("${PROJECT_BINARY_DIR}/LockscopeConfigVersion.cmake" COMPATIBILITY AnyNewerVersion)
install(FILES cmake/LockscopeConfig.cmake cmake/ZooKeeperClient.cmake
    "${PROJECT_BINARY_DIR}/LockscopeConfigVersion.cmake" DESTINATION "${package_dir}" COMPONENT lockctl)
