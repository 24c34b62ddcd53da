# The distribution's own LLVM, and never the one in a private Qt prefix. Each driver's compiler is of some other age
# anyway, so the newest that has its headers installed will do.
file(GLOB llvm_roots /usr/lib/llvm-*)
list(SORT llvm_roots COMPARE NATURAL ORDER DESCENDING)
find_path(KILN_CLANG_INCLUDE_DIR clang-c/Index.h HINTS ${llvm_roots} PATH_SUFFIXES include NO_CMAKE_PATH REQUIRED)
get_filename_component(llvm "${KILN_CLANG_INCLUDE_DIR}" DIRECTORY)
find_library(KILN_CLANG_LIBRARY clang PATHS "${llvm}/lib" "${llvm}/lib64" NO_DEFAULT_PATH REQUIRED)
find_program(KILN_CLANG_PROGRAM clang PATHS "${llvm}/bin" NO_DEFAULT_PATH REQUIRED)
execute_process(COMMAND "${KILN_CLANG_PROGRAM}" -print-resource-dir OUTPUT_VARIABLE resources
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(KILN_CLANG_RESOURCE_DIR "${resources}" CACHE PATH "The folder whose include/ holds Clang's opencl-c-base.h")

add_library(kiln-clang STATIC)
kiln_add_folders(kiln-clang .)
target_include_directories(kiln-clang SYSTEM PUBLIC "${KILN_CLANG_INCLUDE_DIR}")
target_compile_definitions(kiln-clang PRIVATE KILN_CLANG_PROGRAM="${KILN_CLANG_PROGRAM}"
                                              KILN_CLANG_RESOURCE_DIR="${KILN_CLANG_RESOURCE_DIR}")
target_link_libraries(kiln-clang PUBLIC kiln-core "${KILN_CLANG_LIBRARY}")
kiln_precompile(kiln-clang <QtCore>)
