#pragma once

#include "core/model/kernel.h"

namespace kiln {

/// What a SPIR-V module offers and needs.
struct SpirVModule {
    /// The fields of a struct are field0, field1 and so on, and an argument with no name is arg0, arg1 and so on.
    QList<Kernel> kernels;
    QStringList importedFunctions;
    QString version; ///< Such as "1.4".
    qint64 addressBits = 0;
    bool isForOpenCl = false;
    bool isWhole = false;
    bool guessesSigns = false; ///< An argument has integers, and the module does not say if they are signed.
};

bool isSpirV(const QByteArray &bytes);

/// Reads as far as the bytes are a module.
SpirVModule readSpirV(const QByteArray &bytes);

} // namespace kiln
