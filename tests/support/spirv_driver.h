#pragma once

#include "tests/support/checks.h"
#include "tests/support/sandbox.h"

#include <QDir>

namespace kiln::test {

/// The PoCL of scripts/setup that takes SPIR-V. Its path is settled before a sandbox moves the cache folder.
inline const QString spirVDriverLibrary =
    qEnvironmentVariable("XDG_CACHE_HOME", QDir::homePath() + "/.cache") + "/kiln-dev/pocl-7/lib/libpocl.so.2";

} // namespace kiln::test

/// Registers it in the sandbox as "pocl7". Without it the test is skipped, except in CI.
#define KILN_REQUIRE_SPIRV_DRIVER(sandbox)                                                                             \
    KILN_REQUIRE(QFileInfo::exists(::kiln::test::spirVDriverLibrary), "PoCL 7, from scripts/setup tests")              \
    (sandbox).registerDriver("pocl7", ::kiln::test::spirVDriverLibrary)
