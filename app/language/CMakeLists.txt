add_executable(kiln-language main.cpp)
target_link_libraries(kiln-language PRIVATE kiln-clang)
add_dependencies(helpers kiln-language)
