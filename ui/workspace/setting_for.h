#pragma once

#include "core/base/wire.h"

namespace kiln::ui {

/// A key of the settings for each file or program, so that two windows never write over each other's.
inline QString settingFor(const QString &group, const QString &path)
{
    constexpr qsizetype digits = 32;
    return group + '/' + digest({path.toUtf8()}).left(digits);
}

} // namespace kiln::ui
