# Checks of the library as its users meet it: its headers, and the examples in its manual.

# Every header that has been released must still compile alone, at its old path.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/released-headers.txt" released_headers)
add_library(released_headers OBJECT)
foreach(header IN LISTS released_headers)
    string(MAKE_C_IDENTIFIER "${header}" name)
    file(CONFIGURE OUTPUT headers/${name}.cpp CONTENT "#include <lockscope/${header}>\n")
    target_sources(released_headers PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/headers/${name}.cpp")
endforeach()
target_link_libraries(released_headers PRIVATE Lockscope::locks)
target_compile_options(released_headers PRIVATE -O0)
lockscope_configure(released_headers)

add_test(NAME library/public-header
    COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -MM -I "${PROJECT_BINARY_DIR}/include/zk"
        -I "${PROJECT_BINARY_DIR}/include/locks" "${CMAKE_CURRENT_BINARY_DIR}/headers/locks_locks_h.cpp")
set_tests_properties(library/public-header PROPERTIES FAIL_REGULAR_EXPRESSION "detail/;legacy/")

# Each C++ example of the manual becomes one EXAMPLE(...) for manual_test.cpp, with the test's server in it.
set(examples "")
foreach(page README.md docs/library.md)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${page}")
    file(READ "${PROJECT_SOURCE_DIR}/${page}" rest)
    while(rest MATCHES "```cpp\n([^`]*)```(.*)")
        set(code "${CMAKE_MATCH_1}")
        set(rest "${CMAKE_MATCH_2}")
        string(REGEX REPLACE "#include [^\n]*\n" "" code "${code}")
        string(REGEX REPLACE "\"zk1,[^\"]*\"" "servers" code "${code}")
        string(APPEND examples "EXAMPLE(\"${page}\",\n${code})\n")
    endwhile()
endforeach()
file(GENERATE OUTPUT moc/manual_examples.inc CONTENT "${examples}")
