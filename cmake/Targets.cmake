# kiln_add_files(TARGET FILE...): in a unity build each folder is one batch, so a change rebuilds that folder alone.
function(kiln_add_files target)
    target_sources(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(file IN LISTS ARGN)
        get_filename_component(folder "${file}" DIRECTORY)
        get_filename_component(group "${folder}" NAME)
        set_source_files_properties("${file}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()

# kiln_add_folders(TARGET FOLDER...): adds the C++ files that lie directly in each folder.
function(kiln_add_folders target)
    foreach(folder IN LISTS ARGN)
        get_filename_component(folder "${folder}" ABSOLUTE)
        file(GLOB files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        kiln_add_files(${target} ${files})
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
    kiln_add_files(${target} ${files})
endfunction()

# kiln_precompile(TARGET HEADER...)
function(kiln_precompile target)
    target_precompile_headers(${target} PRIVATE <coroutine> <stop_token> <tl/expected.hpp> ${ARGN})
endfunction()

# kiln_add_subdirectories(): adds each subfolder that has a CMakeLists.txt of its own.
function(kiln_add_subdirectories)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder "${list}" DIRECTORY)
        add_subdirectory("${folder}")
    endforeach()
endfunction()

# kiln_stand_apart(TARGET): for what is not part of a Kiln process. It takes no sanitizer, and nothing of the private Qt's.
function(kiln_stand_apart target)
    get_target_property(options ${target} COMPILE_OPTIONS)
    list(FILTER options EXCLUDE REGEX "sanitize")
    set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "${options}" LINK_OPTIONS "" AUTOMOC OFF)
endfunction()
