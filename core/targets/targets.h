// A target is a chip as a Device, which serves wherever something is built: for the Builder, for a question about the
// source, as a row of a Comparison. It runs nothing, and no DeviceCatalog lists it.
#pragma once

#include "core/base/expected.h"
#include "core/model/device.h"
#include "core/targets/chips.h"

namespace kiln {

struct Target {
    Chip chip;
    Device device;
    QString needs; ///< The command that installs what it lacks. NVIDIA's targets build without their assembler.

    bool isAvailable() const { return device.compilerAvailable; }
    /// Whether the text is part of its id or of one of its products' names, whatever the case and the spaces.
    bool matches(const QString &text) const;
};

/// In the order of chipTable(). It looks for a few files, and starts no process. Ask again after an installation.
QList<Target> allTargets();

/// The same for one, without the look for its compilers.
Device deviceOf(const Chip &chip);

/// The targets that the selectors name, each once and available or not. A selector is an id, a name on the box, a
/// vendor, or "all": one chip of each vendor whose compiler is installed.
Expected<QList<Target>> selectTargets(const QList<Target> &targets, const QStringList &selectors);

/// Says what to install. For a target that is not available.
QString whyUnavailable(const Device &target);

/// Says that nothing runs there, and what to do instead.
QString whyNotRunnable(const Device &target);

} // namespace kiln
