// Edits across files, from a preview to the bytes. The functions that take paths read or write: call them off the UI
// thread.
#pragma once

#include "core/codebase/matches.h"
#include "core/codebase/set_up_renaming.h"

namespace kiln {

struct FileEdits {
    QString path;
    size_t fingerprint = 0; ///< Of the text that they were made for.
    QList<TextEdit> edits;  ///< In order, each within a line.
};

/// All that the user has chosen in a preview.
struct EditPlan {
    QList<FileEdits> files;
    QStringList setUps; ///< The keys of the programs whose launches and options follow the renaming.
    Renaming renaming;

    qsizetype editCount() const;
};

EditPlan planOf(const QList<FileMatches> &files, const std::function<QString(const Match &)> &replacement);

/// Fails unless these bytes of the file are the text that the edits were made for.
Expected<> checkUnchanged(const FileEdits &file, const QByteArray &bytes);

/// All the bytes of a file, before and after.
struct FileChange {
    QString path;
    QByteArray before;
    QByteArray after;
};

/// For the files as they are on disk. Encodings, byte order marks and line ends stay. Nothing is written.
Expected<QList<FileChange>> changesOf(const EditPlan &plan);

/// Writes `after`, or to undo, `before`, unless a file holds something else than the other. One sentence for each file
/// that stays as it is.
QStringList writeChanges(const QList<FileChange> &changes, bool undoes);

} // namespace kiln
