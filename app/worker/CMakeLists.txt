add_executable(kiln-worker main.cpp)
target_link_libraries(kiln-worker PRIVATE kiln-opencl)
add_dependencies(helpers kiln-worker)
