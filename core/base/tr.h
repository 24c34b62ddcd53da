#pragma once

#include <QCoreApplication>
#include <QString>

#include <type_traits>

namespace kiln {

/// The one translation context of Kiln: write `Tr::tr("A whole sentence.")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(kiln::Tr)
};

/// Replaces %1, %2, ... in one pass, so that a "%2" inside the user's text stays text.
template <typename... Values>
QString subst(const QString &pattern, const Values &...values)
{
    const auto text = []<typename T>(const T &value) {
        if constexpr (std::is_arithmetic_v<T>)
            return QString::number(value);
        else
            return QString(value);
    };
    return pattern.arg(text(values)...);
}

} // namespace kiln
