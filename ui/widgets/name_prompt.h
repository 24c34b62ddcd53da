#pragma once

#include <QWidget>

#include <functional>
#include <optional>

namespace kiln::ui {

/// Asks for one line of text until `refusal` has nothing against it, and shows its reason meanwhile.
std::optional<QString> askForName(QWidget *parent, const QString &title, const QString &label, const QString &initial,
                                  const std::function<QString(const QString &)> &refusal);

} // namespace kiln::ui
