find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC Lockscope::admin Lockscope::sim Lockscope::model Qt6::Test ZLIB::ZLIB
    PRIVATE PkgConfig::Httplib)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE
    TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}" PROGRAMS_DIR="${PROJECT_BINARY_DIR}/bin")
lockscope_configure(test_support)

# These suites need no server and take seconds. They get the label "quick", and are not given a ZooKeeper to start.
set(quick_suites admin/profiles analysis/families analysis/problems base/files lockctl/reference locks/lease_clock locks/watch_table
    model/removal model/schedules monitor/series script/scripts secured/credentials sim/scenario zk/executor)

# These take minutes. They start first, so that none of them is left running alone at the end.
set(slow_suites interop/starters lockctl/trial locks/limits model/explorer model/mutations monitor/mirror secured/logins sim/simulation)

# Each FOLDER/NAME_test.cpp is one suite, which CTest runs in a process of its own.
function(lockscope_test_program program)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE test_support)
    target_precompile_headers(${program} PRIVATE support/testing.h)
    # Optimising the tests would only slow the build.
    target_compile_options(${program} PRIVATE -O0)
    # The linker keeps the first copy of a template's code, so the libraries' optimised ones must come first.
    set(libraries base analysis monitor history script sim model)
    list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:lockscope_\\0>")
    target_link_options(${program} PRIVATE -Wl,--whole-archive ${libraries} -Wl,--no-whole-archive)
    target_include_directories(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/moc")
    lockscope_configure(${program})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    list(TRANSFORM sources REPLACE "_test\\.cpp$" "")
    foreach(suite IN LISTS sources)
        # Not AUTOMOC, which in CMake 3.25 overlooks a file that the glob has newly found.
        cmake_path(GET suite FILENAME name)
        qt_generate_moc(${suite}_test.cpp moc/${name}_test.moc TARGET ${program})
        target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/moc/${name}_test.moc")
        set(launcher "")
        if(suite STREQUAL "ui/connect")
            set(launcher dbus-run-session -- env LOCKSCOPE_PRIVATE_BUS=1 XDG_CURRENT_DESKTOP=GNOME)
        endif()
        add_test(NAME ${suite} COMMAND ${launcher} $<TARGET_FILE:${program}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 900)
        # It compares the timing of two runs, which other suites would slow down unevenly.
        if(suite STREQUAL "interop/measured_load")
            set_tests_properties(${suite} PROPERTIES RUN_SERIAL ON)
        endif()
        if(suite IN_LIST slow_suites)
            set_tests_properties(${suite} PROPERTIES COST 1000 TIMEOUT 1800)
        endif()
        if(suite IN_LIST quick_suites)
            set_tests_properties(${suite} PROPERTIES LABELS quick ENVIRONMENT ZOOKEEPER_HOME=/no/server)
        endif()
    endforeach()
endfunction()

include(library/Library.cmake)

lockscope_test_program(core-tests zk locks library base analysis monitor history admin interop secured sandbox script sim model lockctl)
target_sources(core-tests PRIVATE core_main.cpp)
target_link_libraries(core-tests PRIVATE ZooKeeper::client)
# Two suites test the library's internals.
target_include_directories(core-tests PRIVATE "${PROJECT_BINARY_DIR}/include/locks_detail")
target_compile_definitions(core-tests PRIVATE JNI_DIR="/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/jni"
    FAKETIME_LIBRARY="/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/faketime/libfaketimeMT.so.1")
add_executable(library_lock ../examples/trial/library_lock.cpp)
target_link_libraries(library_lock PRIVATE Lockscope::locks)
lockscope_configure(library_lock)
add_dependencies(core-tests lockctl library_lock)

if(LOCKSCOPE_GUI)
    lockscope_test_program(ui-tests ui)
    target_sources(ui-tests PRIVATE ui_main.cpp)
    target_link_libraries(ui-tests PRIVATE lockscope_ui)

    file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(bench ${bench_sources})
    target_link_libraries(bench PRIVATE test_support lockscope_ui ZooKeeper::client)
    add_dependencies(bench lockctl lockscope)
    lockscope_configure(bench)
endif()
