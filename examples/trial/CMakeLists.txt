cmake_minimum_required(VERSION 3.25)
project(LibraryLock LANGUAGES CXX)

find_package(Lockscope REQUIRED)
add_executable(library_lock library_lock.cpp)
target_link_libraries(library_lock PRIVATE Lockscope::locks)
