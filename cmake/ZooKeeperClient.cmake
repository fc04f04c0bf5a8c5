# ZooKeeper's C client ships no CMake package. This file is also installed, for users of the library.
if(NOT TARGET ZooKeeper::client)
    find_path(ZooKeeper_INCLUDE_DIR zookeeper/zookeeper.h)
    find_library(ZooKeeper_LIBRARY zookeeper_mt)
    if(NOT ZooKeeper_INCLUDE_DIR OR NOT ZooKeeper_LIBRARY)
        message(FATAL_ERROR "ZooKeeper's multi-threaded C client is missing. On Debian, install libzookeeper-mt-dev.")
    endif()
    add_library(ZooKeeper::client UNKNOWN IMPORTED GLOBAL)
    set_target_properties(ZooKeeper::client PROPERTIES
        IMPORTED_LOCATION "${ZooKeeper_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${ZooKeeper_INCLUDE_DIR}"
        INTERFACE_COMPILE_DEFINITIONS THREADED)
endif()
