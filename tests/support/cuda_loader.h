#pragma once

#include "tests/support/checks.h"

#include <QDir>

namespace kiln::test {

/// Where scripts/setup puts the CUDA toolkit's ICD loader. It is settled before a sandbox moves the cache folder.
inline const QString cudaLoaderFolder = qEnvironmentVariable("XDG_CACHE_HOME", QDir::homePath() + "/.cache") +
                                        "/kiln-dev/cuda-loader/targets/x86_64-linux/lib";

} // namespace kiln::test

/// Makes it the loader of the sandbox's processes. Without it the test is skipped, except in CI.
#define KILN_REQUIRE_CUDA_LOADER(sandbox)                                                                              \
    KILN_REQUIRE(QFileInfo::exists(::kiln::test::cudaLoaderFolder + "/libOpenCL.so.1"), "the CUDA toolkit's loader")   \
    (sandbox).setVariable("LD_LIBRARY_PATH", ::kiln::test::cudaLoaderFolder)
