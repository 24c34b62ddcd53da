#pragma once

#include "core/targets/targets.h"
#include "core/targets/toolchain.h"
#include "tests/support/checks.h"

/// Skips the test unless the vendor's compiler is installed, except in CI, where that is a failure.
#define KILN_REQUIRE_TARGET(vendor)                                                                                    \
    {                                                                                                                  \
        const QString needs = ::kiln::selectTargets(::kiln::allTargets(), {vendor})->first().needs;                    \
        KILN_REQUIRE(needs.isEmpty(), qPrintable(needs))                                                               \
    }

/// The same for all but Intel's, which Debian 13 lacks.
#define KILN_REQUIRE_TARGETS()                                                                                         \
    for (const char *each : {"amd", "nvidia", "spirv"})                                                                \
    KILN_REQUIRE_TARGET(each)

namespace kiln::test {

/// As on Debian 12. Debian 13 has Clang 19.
inline bool buildsWithClang15(Vendor vendor)
{
    return findToolchain(vendor).compiler.endsWith("-15");
}

} // namespace kiln::test
