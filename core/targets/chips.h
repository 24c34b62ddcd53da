// The chips that Kiln builds for without having them.
#pragma once

#include <QStringList>

namespace kiln {

enum class Vendor { Amd, Intel, Nvidia, SpirV };

/// "amd", "intel", "nvidia" or "spirv".
QString keyOf(Vendor vendor);

/// What the waves on one SIMD of AMD's, or on one multiprocessor of NVIDIA's, have to share.
struct WaveRoom {
    qint64 waves = 0;
    qint64 registers = 0;    ///< For each lane.
    qint64 registerStep = 0; ///< A wave gets a multiple of this.
    qint64 localKibibytes = 0;
    qint64 groups = 0;
};

struct Chip {
    Vendor vendor = Vendor::Amd;
    QString architecture; ///< As its compiler calls it: "gfx1030", "tgllp", "sm_90".
    QStringList products; ///< The names on the box, the best known first.
    qint64 maxWorkGroupSize = 0;
    qint64 localKibibytes = 0; ///< Of one work-group.
    WaveRoom room;
    QStringList lacks; ///< Extensions and features that others of its vendor have.

    /// Such as "amd:gfx1030".
    QString id() const;
};

/// The first of each vendor is the one that stands for it.
const QList<Chip> &chipTable();

} // namespace kiln
