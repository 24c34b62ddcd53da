#pragma once

#include "core/base/expected.h"
#include "core/model/launch.h"

#include <QJsonObject>
#include <QStringList>

namespace kiln {

enum class BinaryType { None, Object, Library, Executable };

/// "none", "object", "library" or "executable".
QString keyOf(BinaryType type);

/// A header that goes to clCompileProgram under an include name of its own.
struct EmbeddedHeader {
    QString name;
    QString path;
    bool operator==(const EmbeddedHeader &) const = default;
};

struct OptionSet {
    QString name;
    QString options;
    QString linkOptions;
    QJsonObject unknown; ///< Keys that this version does not know, kept for the next save.
    bool operator==(const OptionSet &) const = default;
};

/// What to build. Loose source files are a project with no `path`. All paths are absolute.
struct Project {
    QString path;
    QString folder; ///< Where a relative -I and the files of launches start.
    QStringList sources;
    QList<EmbeddedHeader> headers;
    BinaryType output = BinaryType::Executable;
    QList<OptionSet> optionSets;
    QList<Launch> launches;
    QJsonObject unknown;

    bool operator==(const Project &) const = default;
};

/// What names a program: the path of the project's file, else that of its first source.
QString keyOf(const Project &project);

/// What a project with no option sets is built with.
OptionSet defaultOptionSet();

/// Refuses an include name that is empty, absolute, leaves its folder or clashes with one of `others`.
Expected<> checkIncludeName(const QString &name, const QList<EmbeddedHeader> &others);

bool isProjectFile(const QString &path);
bool isBinaryFile(const QString &path);

} // namespace kiln
