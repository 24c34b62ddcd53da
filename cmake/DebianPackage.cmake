# `cpack` in the build folder makes a .deb. A build on the private Qt cannot be one: see scripts/package for that.
if(EXISTS "${KILN_QT_PREFIX}")
    return()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kiln)
set(CPACK_PACKAGE_CONTACT "The Kiln authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Builds a kernel on every installed driver, runs it with no host code, and
compares devices and build options by speed and by result.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# What is loaded or started at run time, and so is hidden from dpkg-shlibdeps.
string(REGEX MATCH "llvm-([0-9]+)" llvm "${KILN_CLANG_PROGRAM}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, clang-${CMAKE_MATCH_1}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd, clang-format, ${llvm}, binutils, \
qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
# The compilers of the targets, as scripts/setup chooses them on Debian 13.
string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", clang-17, llvm-17, lld-17, rocm-device-libs-17, libclc-19, \
llvm-spirv-19, spirv-tools")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openssh-client")
if(NOT EXISTS "${KILN_OCLGRIND_PREFIX}/.complete")
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", oclgrind")
endif()
include(CPack)
