#pragma once

#include "core/build/builder.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"

namespace kiln::test {

/// A sandbox with a builder on real drivers.
class BuildFixture : public testing::Test {
public:
    /// The first device of a driver, such as "pocl". The drivers are listed at the first call.
    Device device(const QString &driver);

    /// For sources that the test has written, by their names in the sandbox.
    BuildRequest request(const QString &driver, const QStringList &sources, const QString &options = {});
    BuildResult build(const BuildRequest &request) { return waitFor(builder.build(request)); }

    /// Writes the text as "k.cl" and builds it.
    BuildResult buildText(const QString &driver, const QByteArray &text, const QString &options = {});

    Sandbox sandbox;
    DeviceCatalog catalog;
    Builder builder{catalog};
};

/// For TEST_P, with KILN_ON_EACH_DRIVER(Suite): the test runs on PoCL and on Oclgrind.
class DriverFixture : public BuildFixture, public testing::WithParamInterface<const char *> {
public:
    void SetUp() override { KILN_REQUIRE_DRIVER(GetParam()); }
    static QString driver() { return GetParam(); }
};

} // namespace kiln::test

#define KILN_ON_EACH_DRIVER(Suite)                                                                                     \
    INSTANTIATE_TEST_SUITE_P(On, Suite, testing::Values("pocl", "oclgrind"),                                           \
                             [](const auto &info) { return info.param; })
