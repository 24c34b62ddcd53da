#pragma once

#include "core/codebase/matches.h"

#include <stop_token>

namespace kiln {

struct SearchQuery {
    QString text;
    bool matchesCase = false;
    bool wholeWords = false;
    bool isRegularExpression = false;
};

constexpr qsizetype mostSearchMatches = 100'000;

/// Line by line, up to mostSearchMatches. It reads files, so call it off the UI thread.
Expected<QList<FileMatches>> searchFiles(const Codebase &codebase, const SearchQuery &query,
                                         const std::stop_token &stop = {});

/// What takes the place of a match of a regular expression. $1 or \1 is its first group and $0 all of it, \n and \t
/// are a line end and a tab, and \\ and $$ are those signs themselves.
QString expandReplacement(const QString &replacement, const Match &match);

} // namespace kiln
