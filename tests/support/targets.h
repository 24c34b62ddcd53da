#pragma once

#include "core/targets/targets.h"
#include "tests/support/checks.h"

/// Skips the test unless the vendor's compiler is installed, except in CI, where that is a failure.
#define KILN_REQUIRE_TARGET(vendor)                                                                                    \
    if (const QString needs = ::kiln::selectTargets(::kiln::allTargets(), {vendor})->first().needs;                    \
        !needs.isEmpty()) {                                                                                            \
        ASSERT_FALSE(qEnvironmentVariableIsSet("CI")) << qPrintable(needs);                                            \
        GTEST_SKIP() << qPrintable(needs);                                                                             \
    }

/// The same for all but Intel's, which Debian 13 lacks.
#define KILN_REQUIRE_TARGETS()                                                                                         \
    for (const char *each : {"amd", "nvidia", "spirv"})                                                                \
    KILN_REQUIRE_TARGET(each)
