#pragma once

#include "core/model/build.h"

#include <QIcon>

namespace kiln::ui {

/// One of resources/icons, sharp at any scale and in the theme's text colour.
QIcon icon(const QString &name);

/// These differ in shape as well as in colour.
QIcon iconOf(Severity severity);
QIcon iconOf(Status status);

} // namespace kiln::ui
