# Where the distribution lacks Qt 6.8, KSyntaxHighlighting or Oclgrind, scripts/setup puts them in the user's cache
# folder.
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(private "$ENV{XDG_CACHE_HOME}/kiln-dev")
else()
    set(private "$ENV{HOME}/.cache/kiln-dev")
endif()
set(KILN_QT_PREFIX "${private}/qt-6.8" CACHE PATH "A private Qt, used if it exists")
set(KILN_KF6_PREFIX "${private}/kf6/usr" CACHE PATH "A private KSyntaxHighlighting, used if it exists")
set(KILN_OCLGRIND_PREFIX "${private}/oclgrind" CACHE PATH "A private Oclgrind, used and installed if it exists")

# These come first, so that the private Qt prefix cannot supply its own copies.
find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_library(KILN_EDITORCONFIG editorconfig REQUIRED) # its CMake package would also ask for PCRE2's development files
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)

if(EXISTS "${KILN_QT_PREFIX}")
    set(Qt6_ROOT "${KILN_QT_PREFIX}")
    set(KF6SyntaxHighlighting_ROOT "${KILN_KF6_PREFIX}")
    # That Qt needs its own libstdc++, and the KF6 library finds Qt Network through the program's RPATH.
    add_link_options("-L${KILN_QT_PREFIX}/lib" LINKER:--disable-new-dtags)
endif()

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Widgets Svg LinguistTools)
find_package(KF6SyntaxHighlighting REQUIRED)
set(CMAKE_AUTOMOC ON)
# Kiln makes no OpenGL call, and the private Qt has a libGLX of its own that would clash with the system's.
set_target_properties(WrapOpenGL::WrapOpenGL PROPERTIES INTERFACE_LINK_LIBRARIES "")
