add_executable(kiln main.cpp)
target_link_libraries(kiln PRIVATE kiln-ui)
add_dependencies(programs kiln)
