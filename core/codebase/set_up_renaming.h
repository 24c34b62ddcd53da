#pragma once

#include "core/assist/question.h"

#include <QRegularExpression>

namespace kiln {

struct Renaming {
    NameUse symbol;
    QString from;
    QString to;
};

/// With the new name in the launches and the options: that of a kernel, of its parameter, of a macro, a field or a
/// type.
Project withRenaming(Project project, const Renaming &renaming);

/// The same for the bytes of a project file.
Expected<QByteArray> withRenaming(const QString &path, const QByteArray &bytes, const Renaming &renaming);

/// Matches the name of a macro in -D and -U options.
QRegularExpression optionPatternOf(const QString &macro);

} // namespace kiln
