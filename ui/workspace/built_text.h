#pragma once

#include "core/model/build.h"
#include "ui/workspace/document.h"

namespace kiln::ui {

class Program;

/// The text that a result was made from, for a result that is shown beside the lines while they are edited.
class BuiltText {
public:
    BuiltText() = default;
    /// `revision` is the program's when `project` was taken for the build.
    BuiltText(const Project &project, const BuildResult &build, Revision revision);

    Revision revision() const { return m_revision; }
    /// Lines end in "\n". Nothing for a file that the build did not reach.
    std::optional<QString> textOf(const QString &path) const;
    /// Like Program::isOutdated(), but an edit that has been undone is none.
    bool isOutdatedIn(const Program &program) const;

private:
    bool isTextOf(Document &document) const;

    Revision m_revision = 0;
    QStringList m_sources;
    QList<EmbeddedHeader> m_headers;
    QHash<QString, QByteArray> m_files;
    mutable QHash<QString, std::optional<QString>> m_compared; ///< textOf() the files that have been edited.
};

} // namespace kiln::ui
