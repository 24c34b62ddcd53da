#pragma once

#include <QJsonObject>
#include <QStringList>

namespace kiln {

/// JSON as a person would lay it out. `firstKeys` lead each object in that order and the other keys follow by the
/// alphabet. A short list or object with no object inside stands on one line; QJsonDocument gives each number its own.
QByteArray layOutJson(const QJsonObject &root, const QStringList &firstKeys);

} // namespace kiln
