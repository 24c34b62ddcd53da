// From operands and locations to what the user reads.
#pragma once

#include "core/debug/operand.h"

namespace kiln::debug {

enum class Json { Without, With };

Value valueOf(const Sight &sight, const Operand &operand, const QString &name, const QString &expression,
              Json json = Json::Without);

/// The largest parts of `whole` that lie within `range`, each under a name such as "bodies[3].mass". An array counts as
/// one part only if `joinsArrays`. It adds to `parts` while these are fewer than `most`.
void collectParts(const Sight &sight, const Part &whole, const Location &range, bool joinsArrays, qsizetype most,
                  QList<Part> &parts);

/// The text and the JSON of an element of a buffer.
std::pair<QString, QJsonValue> describeElement(const DataType &type, const char *element);

} // namespace kiln::debug
