#pragma once

#include "core/protocol/build_job.h"

#include <QRegularExpression>

namespace kiln {

/// A guess from the bare text of a job's sources and headers, for when a parse would cost more than a wrong guess.
/// `word` is one that every match has. Looking for it first is many times quicker than the pattern.
inline bool anyTextMatches(const BuildJob &job, const QRegularExpression &pattern, QByteArrayView word = {})
{
    const auto matches = [&](const SourceFile &file) {
        return file.text.contains(word) && QString::fromLatin1(file.text).contains(pattern);
    };
    return std::ranges::any_of(job.units, [&](const Unit &unit) {
        return !unit.isBinary && (matches(unit.source) || std::ranges::any_of(unit.headers, matches));
    });
}

} // namespace kiln
