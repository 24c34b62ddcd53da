#pragma once

#include "core/devices/remotes.h"

#include <optional>

class QWidget;

namespace kiln::ui {

/// Asks for a remote that can stand beside `others`. With an empty `initial` it is a new one.
std::optional<Remote> askForRemote(QWidget *parent, const Remote &initial, const QList<Remote> &others);

} // namespace kiln::ui
