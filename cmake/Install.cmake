include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Lockscope")
install(TARGETS lockscope_zk lockscope_locks EXPORT LockscopeTargets ARCHIVE COMPONENT dev)
install(DIRECTORY core/zk core/locks DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/lockscope" COMPONENT dev
    FILES_MATCHING PATTERN "*.h" PATTERN detail EXCLUDE)
install(EXPORT LockscopeTargets NAMESPACE Lockscope:: DESTINATION "${package_dir}" COMPONENT dev)
# Every release keeps what earlier ones offered.
write_basic_package_version_file("${PROJECT_BINARY_DIR}/LockscopeConfigVersion.cmake" COMPATIBILITY AnyNewerVersion)
install(FILES cmake/LockscopeConfig.cmake cmake/ZooKeeperClient.cmake
    "${PROJECT_BINARY_DIR}/LockscopeConfigVersion.cmake" DESTINATION "${package_dir}" COMPONENT dev)

if(LOCKSCOPE_TOOLS)
    install(TARGETS lockctl COMPONENT lockctl)
    install(FILES "${PROJECT_BINARY_DIR}/app/lockctl/lockctl.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT lockctl)
    install(FILES resources/lockctl.bash RENAME lockctl
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" COMPONENT lockctl)
    install(FILES resources/alerts/lockscope.rules.yml resources/alerts/lockscope-dashboard.json
        DESTINATION "${CMAKE_INSTALL_DATADIR}/lockscope" COMPONENT lockctl)
    install(DIRECTORY examples/trial DESTINATION "${CMAKE_INSTALL_DATADIR}/lockscope" COMPONENT lockctl)
    install(FILES resources/alerts/lockscope-serve.service DESTINATION lib/systemd/system COMPONENT lockctl)
endif()

if(LOCKSCOPE_GUI)
    install(TARGETS lockscope COMPONENT lockscope)
    install(FILES resources/lockscope.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT lockscope)
    install(FILES resources/icons/lockscope.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT lockscope)
endif()
