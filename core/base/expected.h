#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace kiln {

/// A value, or a translated sentence that says what happened and what to do.
template <typename T = void>
using Expected = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString message)
{
    return tl::unexpected<QString>(std::move(message));
}

} // namespace kiln

#define KILN_JOIN_(a, b) a##b
#define KILN_JOIN(a, b) KILN_JOIN_(a, b)

/// `KILN_TRY(const QByteArray bytes, readFile(path));` declares `bytes`, or returns the failure to the caller.
#define KILN_TRY(declaration, ...)                                                                                     \
    auto KILN_JOIN(attempt, __LINE__) = (__VA_ARGS__);                                                                 \
    if (!KILN_JOIN(attempt, __LINE__))                                                                                 \
        return ::kiln::failure(KILN_JOIN(attempt, __LINE__).error());                                                  \
    declaration = *std::move(KILN_JOIN(attempt, __LINE__))

/// Returns the failure of an `Expected<>` to the caller.
#define KILN_CHECK(...)                                                                                                \
    if (const auto checked = (__VA_ARGS__); !checked)                                                                  \
    return ::kiln::failure(checked.error())
