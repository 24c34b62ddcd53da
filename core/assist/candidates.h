// The list that completion offers.
#pragma once

#include "core/assist/question.h"
#include "core/assist/typing_context.h"

namespace kiln {

/// Adds what needs no parse: built-ins, keywords, snippets and directives. The likeliest come first, each name once.
QList<Symbol> candidatesFor(TypedWord::Kind kind, QList<Symbol> parsed);

/// The include names that could continue `prefix` in `file`; a folder ends in a slash. It reads the disk.
QList<Symbol> headerCandidates(const BuildRequest &request, const QString &file, const QString &prefix);

/// The best of those that match, best first: by their start, then by the starts of their words, as "ggi" does
/// get_global_id.
QList<Symbol> matching(const QList<Symbol> &candidates, const QString &typed);

} // namespace kiln
