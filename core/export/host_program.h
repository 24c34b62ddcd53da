// What a host program is made of, in no language yet. Its variables are plain identifiers, and each writer adds an
// ending such as "_data" to them, so that a name from a kernel never meets a keyword or a name of the program's own.
#pragma once

#include "core/export/host_types.h"
#include "core/model/bound_launch.h"

namespace kiln {

struct HostText {
    QString variable;
    QString name; ///< A source's file name, or a header's include name.
    QByteArray text;
    QString options;
};

/// A few numbers stand in the program, and anything else lies in a file beside it.
struct HostContents {
    QByteArray listed;
    QString file;
    QString earlier; ///< In place of those: the variable of the argument whose result it is.

    bool isEmpty() const { return listed.isEmpty() && file.isEmpty() && earlier.isEmpty(); }
};

struct HostArgument {
    BoundArgument bound;
    QString variable;
    DataType type; ///< With the host's names.
    HostContents contents;
    HostContents expected;
    bool isReadBack = false;
};

struct HostStep {
    BoundLaunch launch;
    QString prefix; ///< Of its variables. Empty for the last step, whose results count.
    QList<HostArgument> arguments;
};

/// SPIR-V, in a file beside the program.
struct HostModule {
    QString file;
    qint64 size = 0;
    QString options;
};

struct HostProgram {
    std::optional<HostModule> module; ///< In place of the sources.
    QList<HostText> sources;
    QList<HostText> headers; ///< The embedded ones.
    QString linkOptions;
    HostTypes types;
    QList<HostStep> steps;
    QString anyFile; ///< One of the files that the program reads, by which it knows its folder; empty with none.

    bool isStaged() const { return sources.size() > 1 || !headers.isEmpty() || !linkOptions.isEmpty(); }
};

QString cProgram(const HostProgram &program);
QString cppProgram(const HostProgram &program);
QString pythonProgram(const HostProgram &program);

} // namespace kiln
