// What a recorded project remembers of the application: the "recorded" key of its file, and the times beside it.
#pragma once

#include "core/record/spool_contents.h"

namespace kiln {

/// For each kernel, what clSetKernelArg must be given, such as {"global float*", "uint"}.
using Signatures = QMap<QString, QStringList>;

Signatures signaturesOf(const QList<Kernel> &kernels);

/// A sentence for each way in which an application that was written for `recorded` could not call `edited`.
QStringList signatureChanges(const Signatures &recorded, const Signatures &edited);

struct RecordedFrom {
    QString key; ///< By which the layer knows the program again. Empty if the project was not recorded.
    QString application;
    SpooledDevice device;
    QString options;    ///< As the application gave them.
    QStringList equals; ///< The application's files that are a source, or a part of one.
    Signatures signatures;
    QStringList notes;
};

RecordedFrom recordedFrom(const Project &project);
void setRecordedFrom(Project &project, const RecordedFrom &from);

/// Where the kernel stands in the files as they are now, or else the first source. Call it off the UI thread.
Place placeOfRecordedKernel(const BuildRequest &request, const QString &kernel);

/// The device of this machine that has that name and platform.
std::optional<Device> findRecordedDevice(const QList<Device> &devices, const SpooledDevice &recorded);

struct KernelCost {
    qint64 launches = 0;
    std::optional<double> totalMs; ///< Of all of them on the device, if any was timed.

    double meanMs() const { return launches > 0 ? totalMs.value_or(0) / double(launches) : 0; }
};

/// By kernel. They differ from run to run, and so have a file of their own. Call these off the UI thread.
QMap<QString, KernelCost> loadKernelCosts(const QString &project);
Expected<> saveKernelCosts(const QString &project, const QMap<QString, KernelCost> &costs);

} // namespace kiln
