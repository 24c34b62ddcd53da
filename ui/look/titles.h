// The model's enumerations in the user's language. keyOf() gives the words that scripts read.
#pragma once

#include "core/base/tr.h"
#include "core/model/diagnostic.h"
#include "core/model/project.h"

namespace kiln::ui {

inline QString severityTitle(Severity severity)
{
    return QStringList{Tr::tr("error"), Tr::tr("warning"), Tr::tr("note")}.value(int(severity));
}

inline QString binaryTypeTitle(BinaryType type)
{
    return QStringList{Tr::tr("none"), Tr::tr("object"), Tr::tr("library"), Tr::tr("executable")}.value(int(type));
}

} // namespace kiln::ui
