// A launch's values as one line of text: "3", "1024 / TILE", "64, 64", "[1, 2], [3, 4]".
#pragma once

#include <QJsonArray>

namespace kiln::ui {

QString textOfValue(const QJsonValue &value);

/// What is no JSON number stays a string, for binding to evaluate or refuse.
QJsonArray itemsOfText(const QString &text);

/// A list only if there are several items; undefined if there is none.
QJsonValue valueOfText(const QString &text);

} // namespace kiln::ui
