# scripts/fuzz configures this with Clang, in a build folder of its own.
if(NOT KILN_FUZZ)
    return()
endif()

target_compile_options(kiln-core PRIVATE -fsanitize=fuzzer-no-link)

file(GLOB targets CONFIGURE_DEPENDS *.cpp)
add_executable(kiln-fuzz ${targets})
set_target_properties(kiln-fuzz PROPERTIES AUTOMOC OFF)
target_compile_options(kiln-fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(kiln-fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(kiln-fuzz PRIVATE kiln-core)
