# Checks of the library as its users meet it: its header, and the examples in its manual.

add_test(NAME library/public-header
    COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -MM -I "${PROJECT_BINARY_DIR}/include/zk"
        -I "${PROJECT_BINARY_DIR}/include/locks" -x c++ "${PROJECT_SOURCE_DIR}/core/locks/locks.h")
set_tests_properties(library/public-header PROPERTIES FAIL_REGULAR_EXPRESSION "detail/")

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
