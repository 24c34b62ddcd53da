#pragma once

#include "core/base/expected.h"

#include <QList>

namespace kiln::ui {

struct Example {
    QString name; ///< Its folder in resources/examples.
    QString title;
    QString description;
};

/// In the order in which a newcomer should meet them.
QList<Example> examples();

/// Copies the example's files to the user's data folder, but keeps those that are there. Returns what to open:
/// its project file, or else its folder and the first source in that.
Expected<QStringList> copyExample(const QString &name);

} // namespace kiln::ui
