// Text files as people save them. The encoding comes from a byte order mark or from the user, never from a guess.
#pragma once

#include "core/base/expected.h"

#include <QByteArray>

namespace kiln {

/// What a save must know to write a file back as it was.
struct TextFormat {
    QString encoding = "UTF-8";
    bool byteOrderMark = false;
    QString lineEnd = "\n"; ///< Where they are mixed, the most frequent one.
    qsizetype trailingNuls = 0;
};

struct TextFile {
    QString text; ///< Lines end in "\n".
    TextFormat format;
    bool garbled = false; ///< The bytes are not valid in the encoding, so `text` must never be written back.
};

/// Fails for a binary file. `path` is for the message. An empty `encoding` means that of the mark, else UTF-8.
Expected<TextFile> decodeText(const QString &path, const QByteArray &bytes, const QString &encoding = {});
Expected<TextFile> readTextFile(const QString &path, qint64 limit, const QString &encoding = {});

/// Fails if the encoding lacks one of the characters.
Expected<QByteArray> encodeText(QString text, const TextFormat &format);

} // namespace kiln
