#pragma once

#include <QHash>
#include <QStringList>

namespace kiln::ui {

/// By path: the file's name and, where another has that name too, as many of its last folders as tell them apart.
QHash<QString, QString> distinctTitles(const QStringList &paths);

} // namespace kiln::ui
