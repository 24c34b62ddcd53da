cmake_minimum_required(VERSION 3.25)
project(Kiln VERSION 0.1.0 DESCRIPTION "An IDE for OpenCL kernels" LANGUAGES C CXX)

option(KILN_BUILD_TESTS "Build the tests and benchmarks" ON)
option(KILN_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
set(KILN_SANITIZERS "" CACHE STRING "The value of -fsanitize=, such as address,undefined")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Compiler)
include(Dependencies)
include(Targets)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(KILN_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
