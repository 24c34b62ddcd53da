add_executable(kiln main.cpp)
target_link_libraries(kiln PRIVATE kiln-ui kiln-translations)
add_dependencies(programs kiln)
