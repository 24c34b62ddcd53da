// What the name of a file says about it.
#pragma once

#include <QStringList>

#include <algorithm>

namespace kiln {

inline const QStringList sourceSuffixes{".cl", ".clcpp"};
inline const QStringList headerSuffixes{".h", ".hh", ".hpp", ".hxx", ".hcl", ".clh", ".inc", ".inl", ".def"};
inline const QStringList includableSuffixes = headerSuffixes + sourceSuffixes;

/// In any letter case.
inline bool hasSuffixAmong(const QString &path, const QStringList &suffixes)
{
    return std::ranges::any_of(suffixes,
                               [&](const QString &suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); });
}

} // namespace kiln
