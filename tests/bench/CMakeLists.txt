# Nothing here is built by default: scripts/bench builds the target `benchmarks` and runs the programs.
add_custom_target(benchmarks)
add_dependencies(benchmarks programs)

add_library(kiln-bench-harness STATIC EXCLUDE_FROM_ALL harness/benchmark.cpp harness/benchmark.h)
target_link_libraries(kiln-bench-harness PUBLIC kiln-test-support)

function(kiln_add_benchmarks target main folder)
    add_executable(${target} EXCLUDE_FROM_ALL ${main})
    kiln_add_folders(${target} ${folder})
    target_link_libraries(${target} PRIVATE kiln-bench-harness ${ARGN})
    add_dependencies(${target} kiln-cli helpers bare-programs)
    add_dependencies(benchmarks ${target})
endfunction()

# The baselines: bare/NAME.c makes the calls that Kiln makes, with nothing around them, and becomes bin/bare-NAME.
add_custom_target(bare-programs)
file(GLOB bare_sources CONFIGURE_DEPENDS bare/*.c)
foreach(source IN LISTS bare_sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(bare-${name} EXCLUDE_FROM_ALL "${source}")
    target_compile_definitions(bare-${name} PRIVATE CL_TARGET_OPENCL_VERSION=120)
    target_link_libraries(bare-${name} PRIVATE OpenCL::OpenCL m)
    add_dependencies(bare-programs bare-${name})
endforeach()

kiln_add_benchmarks(kiln-bench harness/main.cpp .)

file(GLOB ui_sources CONFIGURE_DEPENDS ui/*.cpp)
if(TARGET kiln-ui AND ui_sources)
    kiln_add_benchmarks(kiln-ui-bench harness/ui_main.cpp ui kiln-ui)
endif()
