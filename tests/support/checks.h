// Lets GoogleTest print Kiln's and Qt's values, and adds the checks that many tests need.
#pragma once

#include "core/model/build.h"
#include "core/report/build_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTest>

#include <gmock/gmock.h>

// NOLINTBEGIN(readability-identifier-naming): these names follow GoogleTest.
inline void PrintTo(const QString &text, std::ostream *out)
{
    *out << '"' << text.toStdString() << '"';
}

inline void PrintTo(const QByteArray &bytes, std::ostream *out)
{
    *out << testing::PrintToString(bytes.left(2000).toStdString());
}

inline void PrintTo(const QJsonValue &value, std::ostream *out)
{
    *out << QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).toStdString();
}

namespace kiln {

inline void PrintTo(const Place &place, std::ostream *out)
{
    *out << describePlace(place, {}).toStdString();
}

inline void PrintTo(const Diagnostic &diagnostic, std::ostream *out)
{
    *out << describeDiagnostics({diagnostic}, {}).toStdString();
}

inline void PrintTo(Status status, std::ostream *out)
{
    *out << keyOf(status).toStdString();
}

namespace test {

/// For a QString or a QByteArray.
MATCHER_P(Has, part, "")
{
    return arg.contains(part);
}

/// For an Expected.
MATCHER_P(FailsWith, part, "")
{
    *result_listener << (arg ? "it succeeded" : arg.error().toStdString());
    return !arg && arg.error().contains(part);
}

/// For a BuildResult.
MATCHER(Succeeded, "")
{
    *result_listener << describeDiagnostics(arg.diagnostics, {}).toStdString();
    return arg.status == Status::Success;
}

// NOLINTEND(readability-identifier-naming)

/// Runs the event loop until the condition holds. False if a minute was not enough.
template <typename Condition>
[[nodiscard]] bool eventually(Condition condition)
{
    return QTest::qWaitFor(condition, std::chrono::minutes(1));
}

bool isDriverInstalled(const QString &driver);

} // namespace test
} // namespace kiln

/// Skips the test where the machine lacks something, except in CI, where that is a failure.
#define KILN_REQUIRE(isThere, what)                                                                                    \
    if (!(isThere)) {                                                                                                  \
        ASSERT_FALSE(qEnvironmentVariableIsSet("CI")) << "missing: " << (what);                                        \
        GTEST_SKIP() << "missing: " << (what);                                                                         \
    }

#define KILN_REQUIRE_DRIVER(driver) KILN_REQUIRE(::kiln::test::isDriverInstalled(driver), driver)
#define KILN_REQUIRE_PROGRAM(name) KILN_REQUIRE(!QStandardPaths::findExecutable(name).isEmpty(), name)
