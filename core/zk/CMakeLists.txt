lockscope_core_library(zk)
target_link_libraries(lockscope_zk PUBLIC Threads::Threads PRIVATE ZooKeeper::client fmt::fmt)
