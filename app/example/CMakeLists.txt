# An application to try File > Record on. Like any other, it knows nothing of Kiln.
add_executable(kiln-example main.c)
kiln_stand_apart(kiln-example)
target_compile_definitions(kiln-example PRIVATE CL_TARGET_OPENCL_VERSION=120)
target_link_libraries(kiln-example PRIVATE OpenCL::OpenCL)
add_dependencies(helpers kiln-example)
