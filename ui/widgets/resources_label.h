#pragma once

#include "core/model/build.h"

#include <QLabel>

namespace kiln::ui {

/// What a kernel takes of a chip, what limits its occupancy, and what the last edit has changed.
class ResourcesLabel : public QLabel {
    Q_OBJECT

public:
    ResourcesLabel();

    /// It hides itself if the build is no target's, or has no such kernel.
    void showKernel(const BuildResult &build, const QString &kernel, const QList<KernelResources> &earlier);
};

} // namespace kiln::ui
