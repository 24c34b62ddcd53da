#pragma once

#include <QStringList>

namespace kiln {

/// What a SPIR-V module offers and needs.
struct SpirVModule {
    struct EntryPoint {
        QString name;
        qsizetype argumentCount = 0;
        QList<qint64> requiredSize;
    };

    QList<EntryPoint> kernels;
    QStringList importedFunctions;
};

bool isSpirV(const QByteArray &bytes);

/// Reads as far as the bytes are a module.
SpirVModule readSpirV(const QByteArray &bytes);

} // namespace kiln
