# The plugin that names the arrays in Oclgrind's findings, and observes launches for Debug and Profile. It needs the
# headers of Oclgrind and of the very LLVM that Oclgrind links. Check works without it.
find_path(KILN_OCLGRIND_INCLUDE_DIR oclgrind/Plugin.h)
find_library(KILN_OCLGRIND_LIBRARY oclgrind)
if(KILN_OCLGRIND_INCLUDE_DIR AND KILN_OCLGRIND_LIBRARY AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${KILN_OCLGRIND_LIBRARY}" OUTPUT_VARIABLE dynamic ERROR_QUIET)
    if(dynamic MATCHES "SONAME +([^\n]+)")
        set(oclgrind_soname "${CMAKE_MATCH_1}")
    endif()
    if(dynamic MATCHES "NEEDED +(libLLVM[-.so]+([0-9]+)[^\n]*)")
        set(llvm_soname "${CMAKE_MATCH_1}")
        set(llvm "/usr/lib/llvm-${CMAKE_MATCH_2}")
        find_path(KILN_OCLGRIND_LLVM_INCLUDE_DIR llvm/IR/Module.h PATHS "${llvm}/include" NO_DEFAULT_PATH)
        find_library(KILN_OCLGRIND_LLVM_LIBRARY LLVM PATHS "${llvm}/lib" NO_DEFAULT_PATH)
    endif()
endif()
if(NOT (oclgrind_soname AND KILN_OCLGRIND_LLVM_INCLUDE_DIR AND KILN_OCLGRIND_LLVM_LIBRARY))
    message(STATUS "No headers of Oclgrind and its LLVM: no Debug, no Profile, and Check will not name arrays")
    return()
endif()

add_library(kiln-oclgrind MODULE)
kiln_add_tree(kiln-oclgrind .)
set_target_properties(kiln-oclgrind PROPERTIES AUTOMOC OFF LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                                               PLUGIN_NEEDS "${oclgrind_soname} ${llvm_soname}")
target_include_directories(kiln-oclgrind PRIVATE "${PROJECT_SOURCE_DIR}")
target_include_directories(kiln-oclgrind SYSTEM PRIVATE "${KILN_OCLGRIND_INCLUDE_DIR}"
                                                        "${KILN_OCLGRIND_LLVM_INCLUDE_DIR}")
target_compile_definitions(kiln-oclgrind PRIVATE CL_TARGET_OPENCL_VERSION=300)
# Clang refuses LLVM 14's JSON.h as C++20. Of that, the plugin uses designated initialisers alone.
set_target_properties(kiln-oclgrind PROPERTIES CXX_STANDARD 17)
target_compile_options(kiln-oclgrind PRIVATE -Wno-c++20-extensions)
target_compile_options(kiln-oclgrind PRIVATE -fno-rtti) # as Oclgrind is built
target_link_libraries(kiln-oclgrind PRIVATE "${KILN_OCLGRIND_LIBRARY}" "${KILN_OCLGRIND_LLVM_LIBRARY}" Threads::Threads)
