#pragma once

#include "core/model/device.h"
#include "core/options/option_line.h"

namespace kiln {

BinaryFormat formatOfBinary(const QByteArray &binary);

/// The option that puts source lines into a driver's binary of this format. Oclgrind's bitcode always has them.
QString optionForLines(BinaryFormat format);

/// Why the device cannot load this binary, where that is plain without asking its driver; else empty.
QString whyNotLoadable(const QString &path, const QByteArray &binary, const OptionLine &options, const Device &device);

} // namespace kiln
