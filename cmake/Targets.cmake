# Headers are included as "lockscope/zk/session.h", in the source tree as after an install.
set(LOCKSCOPE_INCLUDE_DIR "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${LOCKSCOPE_INCLUDE_DIR}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/core" "${LOCKSCOPE_INCLUDE_DIR}/lockscope" SYMBOLIC)

function(lockscope_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    # g++ 12 reports false positives inside the standard library under the two warnings that are turned off.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
        $<$<BOOL:${LOCKSCOPE_WERROR}>:-Werror>)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()

# The calling folder's sources become the static library Lockscope::NAME.
function(lockscope_core_library name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_library(lockscope_${name} STATIC ${sources})
    add_library(Lockscope::${name} ALIAS lockscope_${name})
    set_target_properties(lockscope_${name} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(lockscope_${name} PUBLIC
        $<BUILD_INTERFACE:${LOCKSCOPE_INCLUDE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    lockscope_configure(lockscope_${name})
endfunction()
