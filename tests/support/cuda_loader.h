#pragma once

#include <QDir>

#include <gtest/gtest.h>

namespace kiln::test {

/// Where scripts/setup puts the CUDA toolkit's ICD loader. It is settled before a sandbox moves the cache folder.
inline const QString cudaLoaderFolder = qEnvironmentVariable("XDG_CACHE_HOME", QDir::homePath() + "/.cache") +
                                        "/kiln-dev/cuda-loader/targets/x86_64-linux/lib";

} // namespace kiln::test

/// Makes it the loader of the sandbox's processes. Without it the test is skipped, except in CI.
#define KILN_REQUIRE_CUDA_LOADER(sandbox)                                                                              \
    if (!QFileInfo::exists(::kiln::test::cudaLoaderFolder + "/libOpenCL.so.1")) {                                      \
        ASSERT_FALSE(qEnvironmentVariableIsSet("CI")) << "the CUDA toolkit's loader is not installed";                 \
        GTEST_SKIP() << "the CUDA toolkit's loader is not installed";                                                  \
    }                                                                                                                  \
    (sandbox).setVariable("LD_LIBRARY_PATH", ::kiln::test::cudaLoaderFolder)
