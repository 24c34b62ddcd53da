#pragma once

#include "core/base/async.h"
#include "core/base/text_file.h"
#include "core/model/diagnostic.h"

#include <QTextCursor>
#include <QTextDocument>

namespace kiln::ui {

/// Counts the changes to anything that a build depends on. A result carries the revision that it was made from.
using Revision = quint64;

/// A diagnostic, pinned to its text through later edits.
struct Mark {
    Diagnostic diagnostic;
    QTextCursor cursor; ///< Selects the word that it is about.
};

/// One open file. It reads and writes on the thread pool.
class Document : public QObject {
    Q_OBJECT
public:
    /// Empty and not yet on disk, until load() or save().
    Document(QString path, QObject *parent);

    QString path() const { return m_path; }
    QTextDocument &text() { return m_text; }
    const TextFormat &format() const { return m_format; }
    bool isOnDisk() const { return !m_diskDigest.isEmpty(); }
    bool isModified() const { return m_text.isModified(); }
    /// Not valid in its encoding. It cannot be edited or saved, since that would write garbled text.
    bool isGarbled() const { return m_garbled; }
    bool isLoading() const { return m_loading; }

    /// Lines end in "\n". Unlike QTextDocument::toPlainText(), this keeps no-break spaces.
    QString plainText() const;
    /// What a save would write or, where its encoding cannot hold the text, UTF-8.
    QByteArray bytes() const;

    /// Replaces the text by the file's. An empty `encoding` means UTF-8, unless the file has a byte order mark.
    QFuture<Expected<>> load(QString encoding = {});
    /// After a failure the file and the edit are as they were. A `path` moves the document there.
    QFuture<Expected<>> save(QString path = {});
    /// Reloads if the file has changed and the text has not; else emits conflicted() or vanished().
    QFuture<void> checkDisk();

    /// As one step that can be undone.
    void replaceText(const QString &text);
    void setFormat(const TextFormat &format);

    /// Between positions in the text and compilers' lines and byte columns.
    int positionOf(int line, int column) const;
    Place placeOf(int position) const;

    const QList<Mark> &marks() const { return m_marks; }
    void setMarks(const QList<Diagnostic> &diagnostics);

    Revision lastEdit = 0; ///< Kept by the Workspace.

signals:
    void edited();
    /// The path, the format, or one of the is…() answers.
    void stateChanged();
    void marksChanged();
    void conflicted();
    void vanished();

private:
    QFuture<void> fillInSteps(QString text);
    void markModified();
    qsizetype byteLength(const QString &text) const;

    QString m_path;
    QTextDocument m_text;
    TextFormat m_format;
    mutable std::optional<QByteArray> m_bytes; ///< Each check, hover and completion asks for them.
    QByteArray m_diskDigest;                   ///< Of the file, as last read or written.
    bool m_garbled = false;
    bool m_loading = false;
    int m_savesUnderWay = 0;
    QFuture<Expected<>> m_lastSave = ready(Expected<>());
    quint64 m_edits = 0;
    QList<Mark> m_marks;
};

} // namespace kiln::ui
