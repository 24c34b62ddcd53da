# kiln-core links Qt Core alone. Drivers and libclang each bring an LLVM, and two clash in one process, so
# opencl/ is linked by kiln-worker alone and language/ by kiln-language alone. Oclgrind itself loads oclgrind/.
# A recorded application loads layer/.
add_library(kiln-core STATIC)
kiln_add_tree(kiln-core . EXCEPT opencl language oclgrind layer)
target_include_directories(kiln-core PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(kiln-core PUBLIC KILN_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH)
target_link_libraries(kiln-core PUBLIC Qt6::Core tl::expected Threads::Threads PRIVATE ${CMAKE_DL_LIBS})
kiln_precompile(kiln-core <QtCore>)

file(GLOB templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/host/*.*")
qt_add_resources(kiln-core host PREFIX /kiln BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${templates})
qt_add_resources(kiln-core targets PREFIX /kiln BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES "${PROJECT_SOURCE_DIR}/resources/targets/nvidia.cl")

kiln_add_subdirectories()
