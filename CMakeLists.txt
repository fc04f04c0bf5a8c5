cmake_minimum_required(VERSION 3.25)
project(Lockscope VERSION 0.1.0 DESCRIPTION "Monitor, simulator and library for ZooKeeper locks" LANGUAGES CXX)

option(LOCKSCOPE_TOOLS "Build lockctl, which needs Qt Core and Network" ${PROJECT_IS_TOP_LEVEL})
option(LOCKSCOPE_GUI "Build the desktop program" ${LOCKSCOPE_TOOLS})
option(LOCKSCOPE_TESTS "Build the tests and benchmarks" ${LOCKSCOPE_TOOLS})
option(LOCKSCOPE_WERROR "Treat warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
include(cmake/ZooKeeperClient.cmake)

add_subdirectory(core/zk)
add_subdirectory(core/locks)

if(LOCKSCOPE_TOOLS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)
    find_package(CLI11 REQUIRED)
    add_compile_definitions(QT_NO_KEYWORDS LOCKSCOPE_VERSION="${PROJECT_VERSION}")
    add_subdirectory(core/monitor)
    add_subdirectory(core/sandbox)
    add_subdirectory(core/sim)
    add_subdirectory(core/model)
    add_subdirectory(app/lockctl)
endif()

if(LOCKSCOPE_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    add_subdirectory(ui)
    add_subdirectory(app/lockscope)
endif()

if(LOCKSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/Install.cmake)
