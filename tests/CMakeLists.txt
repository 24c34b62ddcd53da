find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

add_library(kiln-test-support STATIC)
kiln_add_folders(kiln-test-support support)
target_compile_definitions(kiln-test-support PRIVATE KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(kiln-test-support PUBLIC kiln-core GTest::gmock Qt6::Test)
target_compile_options(kiln-test-support PRIVATE $<$<CONFIG:Release>:-O0>)
kiln_precompile(kiln-test-support <QtCore> <gmock/gmock.h>)

# Each test runs in a process of its own. The programs lie in bin/, beside the helpers that they start.
function(kiln_add_tests target label)
    add_executable(${target})
    foreach(folder IN LISTS ARGN)
        kiln_add_tree(${target} ${folder})
    endforeach()
    target_link_libraries(${target} PRIVATE kiln-test-support)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O0>) # optimising takes longer than running them
    add_dependencies(${target} kiln-cli helpers)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                         PROPERTIES LABELS ${label} TIMEOUT 600)
endfunction()

kiln_add_tests(kiln-core-tests core core cli)
kiln_precompile(kiln-core-tests <QtCore> <QTest> <gmock/gmock.h>)

# Folders that make targets of their own: the window's tests, the fake driver, benchmarks and fuzzers.
kiln_add_subdirectories()
