#pragma once

#include "core/base/tr.h"
#include "core/targets/toolchain.h"
#include "tests/support/build_fixture.h"
#include "tests/support/targets.h"

namespace kiln::test {

/// Builds with the vendors' real compilers. A test that needs Intel's says so itself.
class TargetFixture : public BuildFixture {
public:
    void SetUp() override { KILN_REQUIRE_TARGETS(); }

    static Device target(const QString &selector) { return selectTargets(allTargets(), {selector})->first().device; }

    BuildRequest requestFor(const QString &selector, const QStringList &sources, const QString &options = {}) const
    {
        BuildRequest request{
            .project = {.folder = sandbox.path()}, .options = {.options = options}, .device = target(selector)};
        for (const QString &source : sources)
            request.project.sources << sandbox.path(source);
        return request;
    }

    BuildResult buildFor(const QString &selector, const QByteArray &text, const QString &options = {})
    {
        return build(requestFor(selector, {sandbox.write("k.cl", text)}, options));
    }

    static Diagnostic firstError(const BuildResult &result)
    {
        const auto found = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
        return found == result.diagnostics.end() ? Diagnostic() : *found;
    }
};

/// For TEST_P, with KILN_ON_EACH_VENDOR(Suite).
class VendorFixture : public TargetFixture, public testing::WithParamInterface<const char *> {
public:
    void SetUp() override { KILN_REQUIRE_TARGET(vendor()); }

    static QString vendor() { return GetParam(); }
};

} // namespace kiln::test

#define KILN_ON_EACH_VENDOR(Suite)                                                                                     \
    INSTANTIATE_TEST_SUITE_P(For, Suite, testing::Values("amd", "intel", "nvidia", "spirv"),                           \
                             [](const auto &info) { return info.param; })
