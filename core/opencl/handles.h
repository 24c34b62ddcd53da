// Owning handles and typed queries over the C API. Not CL/opencl.hpp: in Debian 12's version, Program::compile() takes
// no embedded headers, and neither it nor linkProgram() takes a device.
#pragma once

#include <CL/cl.h>

#include <QList>
#include <QString>

#include <memory>

namespace kiln::opencl {

template <typename Handle>
using Shared = std::shared_ptr<std::remove_pointer_t<Handle>>;

template <typename Handle>
Shared<Handle> own(Handle handle, cl_int (*release)(Handle))
{
    return handle ? Shared<Handle>(handle, release) : nullptr;
}

/// The answer of a clGet*Info function as a T: a number, a QString, a QByteArray or a QList. T() if it fails.
template <typename T, typename Function, typename... Subject>
T query(Function function, cl_uint name, Subject... subject)
{
    if constexpr (std::is_same_v<T, QString>) {
        return QString::fromUtf8(query<QByteArray>(function, name, subject...).constData());
    } else if constexpr (std::is_scalar_v<T>) {
        T value{};
        // NOLINTNEXTLINE(bugprone-sizeof-expression): a handle is a pointer, and the pointer is the answer.
        return function(subject..., name, sizeof(T), static_cast<void *>(&value), nullptr) == CL_SUCCESS ? value : T{};
    } else {
        size_t bytes = 0;
        if (function(subject..., name, 0, nullptr, &bytes) != CL_SUCCESS || bytes == 0)
            return {};
        using Element = typename T::value_type;
        T values(qsizetype((bytes + sizeof(Element) - 1) / sizeof(Element)), Element{});
        return function(subject..., name, bytes, values.data(), nullptr) == CL_SUCCESS ? values : T();
    }
}

} // namespace kiln::opencl
