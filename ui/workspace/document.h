#pragma once

#include "core/base/text_file.h"
#include "core/model/diagnostic.h"
#include "ui/workspace/editor_config.h"
#include "ui/workspace/open_file.h"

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

/// A file that is open as text.
class Document : public OpenFile {
    Q_OBJECT
public:
    /// Empty and not yet on disk, until load() or save().
    Document(QString path, QObject *parent);

    QTextDocument &text() { return m_text; }
    const TextFormat &format() const { return m_format; }
    bool isModified() const override { return m_text.isModified(); }
    /// Not valid in its encoding. It cannot be edited or saved, since that would write garbled text.
    bool isGarbled() const { return m_garbled; }
    bool isLoading() const { return m_loading; }

    /// Lines end in "\n". Unlike QTextDocument::toPlainText(), this keeps no-break spaces.
    QString plainText() const;
    QByteArray bytes() const override;

    /// Like load(), which takes UTF-8 or the encoding of a byte order mark unless another one was named here.
    QFuture<Expected<>> loadAs(QString encoding);

    /// As it was at the last followEditorConfig() or tidyAndSaveAs().
    const EditorConfig &editorConfig() const { return m_editorConfig; }
    QFuture<void> followEditorConfig();
    /// saveAs(), after the edits that the .editorconfig files of that path ask for.
    QFuture<Expected<bool>> tidyAndSaveAs(QString path);

    /// As one step that can be undone.
    void replaceText(const QString &text);
    void setFormat(const TextFormat &format);

    /// Between positions in the text and compilers' lines and byte columns.
    int positionOf(int line, int column) const;
    Place placeOf(int position) const;

    const QList<Mark> &marks() const { return m_marks; }
    /// The places of `outdated` are those of an older text, so these only keep the marks that they have.
    void setMarks(const QList<Diagnostic> &diagnostics, const QList<Diagnostic> &outdated = {});

signals:
    void edited();
    void marksChanged();
    void editorConfigRead();

protected:
    Draft draftFor(const QString &path) override;
    QFuture<Expected<>> adopt(QByteArray bytes) override;
    void markModified() override;

private:
    QFuture<void> fillInSteps(QString text);
    void takeEditorConfig(const EditorConfig &config);
    qsizetype byteLength(const QString &text) const;

    QString m_askedEncoding; ///< For the load that is under way.
    QTextDocument m_text;
    TextFormat m_format;
    bool m_hasOwnFormat = false; ///< From its file or from the user. Until then it is that of the EditorConfig.
    EditorConfig m_editorConfig;
    int m_savesUnderWay = 0;
    mutable std::optional<QByteArray> m_bytes; ///< Each check, hover and completion asks for them.
    bool m_garbled = false;
    bool m_loading = false;
    quint64 m_edits = 0;
    QList<Mark> m_marks;
};

} // namespace kiln::ui
