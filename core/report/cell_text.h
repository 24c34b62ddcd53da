// The cells of a comparison in words, for the terminal, the window and the HTML report alike.
#pragma once

#include "core/base/path_style.h"
#include "core/compare/cell.h"
#include "core/report/resource_report.h"

namespace kiln {

/// How a cell stands. Each has a sign and words of its own, so that colour is never the only signal.
enum class Standing { Pending, Good, Close, Bad };

struct CellText {
    Standing standing = Standing::Pending;
    QString verdict;       ///< Such as "Identical", "Different" or "Build failed".
    QString time;          ///< Such as "1.05 ms ± 2%".
    QString speedUp;       ///< Such as "2.1× faster".
    QString detail;        ///< The first error, or how the outputs differ.
    QString blame;         ///< A sentence.
    QString culprits;      ///< For little space: only the innermost flags.
    QString build;         ///< Such as "built in 110 ms, 1 warning".
    QStringList resources; ///< Of the kernel that ran, or else of each one.
    bool isFaster = false;
};

CellText textOf(const Matrix &matrix, qsizetype cell);

/// "…", "✓", "≈" or "✗".
QString signOf(Standing standing);

/// An option set's name, or words for an empty one.
QString titleOf(const OptionSet &column);
/// Such as "PoCL · fast".
QString titleOf(const Cell &cell);
/// Its name, version and driver version.
QString describeVersions(const Device &device);

QString describeTime(const Cell &cell);
QString describeSpeedUp(std::optional<double> speedUp);
QString describeAgreement(const Agreement &agreement);
QString firstErrorOf(const BuildResult &build);

/// The whole matrix for a terminal, a paragraph a device.
QString describeMatrix(const Matrix &matrix, const PathStyle &paths);

} // namespace kiln
