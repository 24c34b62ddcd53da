# kiln_add_folders(TARGET FOLDER...): adds the C++ files that lie directly in each folder.
function(kiln_add_folders target)
    foreach(folder IN LISTS ARGN)
        get_filename_component(folder "${folder}" ABSOLUTE)
        file(GLOB files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()

# kiln_add_tree(TARGET FOLDER [EXCEPT SUBFOLDER...]): adds the C++ files anywhere below a folder.
function(kiln_add_tree target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" EXCEPT)
    get_filename_component(folder "${folder}" ABSOLUTE)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.cpp" "${folder}/*.h")
    foreach(subfolder IN LISTS arg_EXCEPT)
        list(FILTER files EXCLUDE REGEX "^${subfolder}/")
    endforeach()
    list(TRANSFORM files PREPEND "${folder}/")
    target_sources(${target} PRIVATE ${files})
endfunction()

# kiln_precompile(TARGET HEADER...): a unity build reads those headers once a batch, and gains nothing from this.
function(kiln_precompile target)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE <coroutine> <stop_token> <tl/expected.hpp> ${ARGN})
    endif()
endfunction()

# kiln_add_subdirectories(): adds each subfolder that has a CMakeLists.txt of its own.
function(kiln_add_subdirectories)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder "${list}" DIRECTORY)
        add_subdirectory("${folder}")
    endforeach()
endfunction()
