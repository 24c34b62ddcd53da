#pragma once

#include <QList>
#include <QString>

namespace kiln {

struct Snippet {
    QString name; ///< What is typed to get it from the completion list.
    QString title;
    /// A tab is one level of indentation, and the part between two $ is selected afterwards.
    QString body;
};

QList<Snippet> snippets();

struct ExpandedSnippet {
    QString text;
    qsizetype selectionStart = 0;
    qsizetype selectionEnd = 0;
};

/// For a line that starts with `margin`, in an editor that indents by `step`.
ExpandedSnippet expand(const Snippet &snippet, const QString &margin, const QString &step);

} // namespace kiln
