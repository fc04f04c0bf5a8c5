function(lockscope_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    # g++ 12 reports false positives inside the standard library under the two warnings that are turned off.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
        $<$<BOOL:${LOCKSCOPE_WERROR}>:-Werror>)
    # Otherwise g++ inlines no ordinary function into position-independent code.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

    # To save time the presets compile each folder as one file, so private names must differ within a folder.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    # g++ then takes every source for a header, and warns of the members whose type is private to it.
    if(CMAKE_UNITY_BUILD)
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()

# The calling folder's sources become the static library Lockscope::NAME.
#
# Headers are included as "lockscope/zk/session.h", in the source tree as after an install. Each library has an
# include folder that shows its own headers only. So a file can include only the libraries that its target links,
# and an include in the wrong direction does not compile. The folder detail/ is shown to its own library alone.
function(lockscope_core_library name)
    set(include_dir "${PROJECT_BINARY_DIR}/include/${name}")
    set(private_dir "${PROJECT_BINARY_DIR}/include/${name}_detail")
    file(REMOVE_RECURSE "${include_dir}" "${private_dir}")
    file(MAKE_DIRECTORY "${include_dir}/lockscope/${name}" "${private_dir}/lockscope/${name}")
    file(GLOB entries CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
    foreach(entry IN LISTS entries)
        set(shown_in "${include_dir}")
        if(entry STREQUAL "detail")
            set(shown_in "${private_dir}")
        endif()
        file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${entry}" "${shown_in}/lockscope/${name}/${entry}" SYMBOLIC)
    endforeach()

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(lockscope_${name} STATIC ${sources})
    add_library(Lockscope::${name} ALIAS lockscope_${name})
    set_target_properties(lockscope_${name} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(lockscope_${name} PUBLIC
        $<BUILD_INTERFACE:${include_dir}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE "${private_dir}")
    lockscope_configure(lockscope_${name})
endfunction()

# Embeds the files of resources/FOLDER in a library, below :/FOLDER.
function(lockscope_embed target folder)
    file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/${folder}/*")
    qt_add_resources(${target} ${folder} BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${files})
endfunction()
