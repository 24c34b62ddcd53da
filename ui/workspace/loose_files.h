#pragma once

#include "core/model/project.h"

#include <QRegularExpression>

namespace kiln::ui {

/// Whether a file that the user opens is one to build, as opposed to a header or a text about the code.
inline bool couldBeSource(const QString &path, const Project &project)
{
    static const QRegularExpression other(R"(\.(h|hh|hpp|hcl|clh|inc|inl|json|txt|md|log)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return !path.contains(other) && !std::ranges::count(project.headers, path, &EmbeddedHeader::path);
}

} // namespace kiln::ui
