#pragma once

#include "core/sources/header_search.h"

#include <QSet>

#include <map>

namespace kiln {

/// What the #include lines of a source may lead to, whatever the #if lines say.
struct Reach {
    QSet<QString> files;        ///< With the source itself, as they are spelled and as their real paths.
    QSet<QString> missingNames; ///< Names that lead nowhere: the file is gone, or an option is lacking.
    bool isOpenEnded = false;   ///< A name comes from a macro that only the driver defines.

    /// Also if the file is what a missing name may mean.
    bool has(const QString &file) const;
    Reach &operator+=(const Reach &other);
    bool operator==(const Reach &) const = default;
};

/// The #include and #define lines of files, each read once for as long as its stamp stays. It reads the disk, and
/// serves one thread at a time.
class ScannedFiles {
public:
    struct File {
        QString stamp;
        QByteArray text; ///< Only if it defines a macro.
        ScannedIncludes scanned;
    };

    /// A file that cannot be read includes nothing.
    const File &of(const QString &path);
    /// Forgets all files that do not have these stamps.
    void keepOnly(const QHash<QString, QString> &stamps);

private:
    std::map<QString, File> m_files;
};

/// Follows the includes of many sources that share their headers. Unlike gatherUnit(), it looks each name up once and
/// copies no text, so its time grows with the folder and not with the programs times their headers.
class IncludeMap {
public:
    explicit IncludeMap(ScannedFiles &files) : m_files(files) {}

    /// With any of the project's option sets.
    Reach reachOf(const QString &source, const Project &project);

private:
    class Walk;

    ScannedFiles &m_files;
    UnsavedFiles m_noEdits;
    FileTree m_tree{m_noEdits};
    /// By all that a search depends on but the name, and then by the name and its includer.
    std::map<QString, QHash<QString, QList<ReachedFile>>> m_found;
};

} // namespace kiln
