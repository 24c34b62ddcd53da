#pragma once

#include "core/targets/targets.h"
#include "tests/support/checks.h"

/// Skips the test unless the compilers of all vendors are installed, except in CI, where that is a failure.
#define KILN_REQUIRE_TARGETS()                                                                                         \
    for (const ::kiln::Target &each : ::kiln::allTargets()) {                                                          \
        if (each.needs.isEmpty())                                                                                      \
            continue;                                                                                                  \
        ASSERT_FALSE(qEnvironmentVariableIsSet("CI")) << qPrintable(each.needs);                                       \
        GTEST_SKIP() << qPrintable(each.needs);                                                                        \
    }
