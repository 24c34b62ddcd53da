// What travels to a driver's worker for a build, and what comes back. A job is self-contained: the worker reads none of
// the user's files, and may be on another machine.
#pragma once

#include "core/model/build.h"

namespace kiln {

struct SourceFile {
    QString path; ///< On the user's machine, as the user spells it.
    QByteArray text;
    QString includeName;  ///< Set for an embedded header.
    QString resolvedPath; ///< Where the path leads through links, if it does.

    QString realPath() const { return resolvedPath.isEmpty() ? path : resolvedPath; }
    KILN_WIRE(path, text, includeName, resolvedPath)
};

/// A second name of a file or a folder. Neither path leads through another link.
struct FileLink {
    QString path;
    QString target;
    KILN_WIRE(path, target)
};

/// One input: a source with every header that it reaches, or a saved binary.
struct Unit {
    SourceFile source;
    bool isBinary = false;
    QList<SourceFile> headers;
    /// The real paths of the include folders in the order of search, empty for one that does not exist. The driver sees
    /// a copy of each, named folderAlias(index).
    QStringList folders;
    QString options;
    /// How the #include lines spell the embedded headers, to notice a driver that does not find one.
    QStringList embeddedSpellings;
    QByteArray cachedObject; ///< From an earlier compile; the source is the fallback.
    /// What the names in the #include lines lead through, so that a copy can do the same.
    QList<FileLink> links;
    QStringList passedFolders;
    /// If the driver must know the source's folder: an #include of the source, which is then among the headers too.
    QByteArray standIn;

    QByteArray textForDriver() const { return standIn.isEmpty() ? source.text : standIn; }
    bool hasEmbeddedHeaders() const
    {
        return std::ranges::any_of(headers, std::not_fn(&QString::isEmpty), &SourceFile::includeName);
    }
    KILN_WIRE(source, isBinary, headers, folders, options, embeddedSpellings, cachedObject, links, passedFolders,
              standIn)
};

/// Short, relative and plain ASCII: drivers disagree on spaces and quotes in -I.
constexpr QLatin1StringView folderAliasPrefix("kiln-include-");
constexpr QLatin1StringView embeddedFolder("kiln-embedded");
/// Put before an absolute name, it leads the driver to the copy. It is one word to a preprocessor.
constexpr QLatin1StringView rootAlias("kiln_root");

inline QString folderAlias(qsizetype index)
{
    return folderAliasPrefix + QString::number(index);
}

/// A target's compiler works on each unit in a folder of this name, which so shows in the paths of its listings.
constexpr QLatin1StringView unitFolderPrefix("kiln-unit-");

struct BuildJob {
    int device = 0;
    QList<Unit> units;
    QString linkOptions;
    BinaryType output = BinaryType::Executable;
    bool wantBinary = false;
    bool wantObjects = false;
    bool wantCode = false;
    QByteArray key;          ///< Equal for jobs that give the same program.
    QByteArray cachedBinary; ///< From an earlier build; the units are the fallback.

    /// Whether this takes clCompileProgram and clLinkProgram, and not one clBuildProgram.
    bool isStaged() const
    {
        return units.size() != 1 || units[0].hasEmbeddedHeaders() || output != BinaryType::Executable ||
               !linkOptions.isEmpty();
    }
    /// The unit that a stage's log speaks of. For a link that is the only unit or, of several, an empty one.
    Unit unitOf(const Stage &stage) const { return units.value(units.size() == 1 ? 0 : stage.unit); }

    KILN_WIRE(device, units, linkOptions, output, wantBinary, wantObjects, wantCode, key, cachedBinary)
};

struct BuildOutcome {
    QList<Stage> stages;
    BinaryType binaryType = BinaryType::None; ///< None if the build failed.
    QString reportedOptions;
    QList<Kernel> kernels;
    QByteArray binary;
    QList<QByteArray> objects; ///< With wantObjects: one for each unit, empty where it was not compiled.
    double buildMs = 0;
    TargetReport report;

    bool succeeded() const { return binaryType != BinaryType::None; }
    KILN_WIRE(stages, binaryType, reportedOptions, kernels, binary, objects, buildMs, report)
};

} // namespace kiln
