# The baseline of tests/bench/language_bench.cpp. It lies apart from the others because it alone links libclang.
add_executable(bare-parse EXCLUDE_FROM_ALL bare_parse.c)
target_include_directories(bare-parse SYSTEM PRIVATE "${KILN_CLANG_INCLUDE_DIR}")
target_compile_definitions(bare-parse PRIVATE CLANG_HEADERS="${KILN_CLANG_RESOURCE_DIR}/include")
target_link_libraries(bare-parse PRIVATE "${KILN_CLANG_LIBRARY}")
add_dependencies(bare-programs bare-parse)
