#pragma once

#include "core/model/device.h"

namespace kiln {

/// What a program binary holds, going by its first bytes.
enum class BinaryFormat { Unknown, Pocl, LlvmBitcode, Ptx, Elf };

BinaryFormat formatOfBinary(const QByteArray &binary);

/// Why the device cannot load this binary, where that is plain without asking its driver; else empty.
QString whyNotLoadable(const QString &path, const QByteArray &binary, const Device &device);

} // namespace kiln
