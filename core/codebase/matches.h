#pragma once

#include "core/codebase/codebase.h"

namespace kiln {

/// A stretch of one line.
struct Match {
    Place place;
    int bytes = 0;
    QString before; ///< Like `after`, the rest of the line: trimmed, and cut if it is long.
    QString text;
    QString after;
    QStringList groups; ///< What a regular expression has captured.
    QString doubt;      ///< Why it may not be what was asked for.
    bool isChosen = true;
};

struct FileMatches {
    QString path;
    size_t fingerprint = 0;
    QList<Match> matches; ///< In order.
    /// The one match stands for the launches and options of the program that has this key, and for no text.
    bool isSetUp = false;
};

/// Of a text as a compiler gets it, whichever its line ends.
size_t fingerprintOf(const QByteArray &source);

/// A file by lines, in the editor's text and in a compiler's columns.
class FileLines {
public:
    /// Reads it. One that cannot be read is empty.
    FileLines(const QString &path, const Codebase &codebase);

    const QByteArray &bytes() const { return m_bytes; }
    /// In a file that is valid in no known encoding, each byte is a character.
    QList<QString> lines() const;
    FileMatches withMatches(const QList<Match> &matches) const { return {m_path, fingerprintOf(m_bytes), matches}; }

    /// Of the characters from `start`, in a line that is one of lines(). Within a line, go from left to right.
    Match matchAt(int number, const QString &line, qsizetype start, qsizetype length);
    /// Of the name that starts at this byte.
    Match nameAt(const Place &place, const QString &line);

private:
    QString m_path;
    QByteArray m_bytes;
    QString m_encoding;

    // Where the last match began, so that a long line is measured once
    int m_line = 0;
    qsizetype m_start = 0;
    int m_column = 1;
};

} // namespace kiln
