# The recorder's OpenCL layer. It is loaded into other people's programs, so it brings its own C++ library, shows nothing
# but its entry points, and stays once it is loaded.
add_library(kiln-layer MODULE)
kiln_add_folders(kiln-layer .)
kiln_stand_apart(kiln-layer)
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(kiln-layer PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                                            LINK_DEPENDS "${exports}")
target_include_directories(kiln-layer PRIVATE "${PROJECT_SOURCE_DIR}")
target_include_directories(kiln-layer SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
target_compile_definitions(kiln-layer PRIVATE CL_TARGET_OPENCL_VERSION=300)
target_compile_options(kiln-layer PRIVATE -O2 -ffunction-sections)
target_link_options(kiln-layer PRIVATE -static-libstdc++ "LINKER:--version-script=${exports}"
                                       LINKER:--gc-sections,-z,nodelete,-z,defs)
target_link_libraries(kiln-layer PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
