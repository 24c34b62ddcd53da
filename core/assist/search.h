// Both functions read files: call them off the UI thread.
#pragma once

#include "core/model/build.h"

namespace kiln {

struct SearchQuery {
    QString text;
    bool matchesCase = false;
    bool wholeWords = false;
    bool isRegularExpression = false;
};

struct SearchMatch {
    Place place;
    QString line; ///< Trimmed, and cut if it is long.
};

constexpr qsizetype mostSearchMatches = 5000;

/// In the sources, the embedded headers and whatever those include, with their unsaved edits, and in `otherFiles`.
Expected<QList<SearchMatch>> searchProject(const BuildRequest &request, const QStringList &otherFiles,
                                           const SearchQuery &query);

/// The places, which are sorted by file, with their lines.
QList<SearchMatch> withLines(const QList<Place> &places, const UnsavedFiles &unsaved);

} // namespace kiln
