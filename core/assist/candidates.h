// The list that completion offers.
#pragma once

#include "core/assist/question.h"
#include "core/assist/typing_context.h"

namespace kiln {

/// The names that are at hand anywhere below a head: its own, built-ins, keywords and snippets.
QList<Symbol> standingCandidates(const Head &head);

/// Those that the word may become, from what Clang has found there and the standing ones. The likeliest come first,
/// each name once.
QList<Symbol> candidatesFor(const TypedWord &word, QList<Symbol> parsed, const QList<Symbol> &standing);

/// The include names that could continue `prefix` in `file`; a folder ends in a slash. It reads the disk.
QList<Symbol> headerCandidates(const BuildRequest &request, const QString &file, const QString &prefix);

/// The best of those that match, best first: by their start, then by the starts of their words, as "ggi" does
/// get_global_id.
QList<Symbol> matching(const QList<Symbol> &candidates, const QString &typed);
/// The same, and after those, the names that have it anywhere.
QList<Symbol> matchingAnywhere(const QList<Symbol> &candidates, const QString &typed);

} // namespace kiln
