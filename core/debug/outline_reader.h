#pragma once

#include "core/debug/record_data.h"
#include "core/debug/record_reader.h"

#include <QJsonObject>

namespace kiln::debug {

/// Fills in all that comes before RecordData::bytes. False if the outline is not sound.
bool readOutline(const QJsonObject &outline, const RecordContext &context, RecordData &data);

/// Nothing unless it is three numbers of a likely size.
std::optional<Id> idOf(const QJsonValue &json);

} // namespace kiln::debug
