// libclang's C interface in the terms of C++.
#pragma once

#include <QString>

#include <clang-c/Index.h>

#include <memory>

namespace kiln::language {

/// Disposes of the string.
inline QString take(CXString string)
{
    const QString text = QString::fromUtf8(clang_getCString(string));
    clang_disposeString(string);
    return text;
}

template <typename T, typename Dispose>
std::unique_ptr<T, Dispose> own(T *handle, Dispose dispose)
{
    return {handle, dispose};
}

inline QString nameOf(CXCursor cursor)
{
    return take(clang_getCursorSpelling(cursor));
}

/// Calls `visit(child)`, which returns whether to go into that child too.
template <typename Visit>
void visitChildren(CXCursor parent, Visit visit)
{
    const auto step = [](CXCursor child, CXCursor, CXClientData data) {
        return (*static_cast<Visit *>(data))(child) ? CXChildVisit_Recurse : CXChildVisit_Continue;
    };
    clang_visitChildren(parent, step, &visit);
}

/// The declaration with its attributes and without its body, after macro expansion.
QString printed(CXCursor declaration);

bool isKernel(CXCursor function);

/// Clang declares a built-in function where it is first called, with nothing before its name.
bool isDeclaredOnDemand(CXCursor function);

inline bool isSampler(CXType type)
{
    return clang_getCanonicalType(type).kind == CXType_OCLSampler;
}

} // namespace kiln::language
