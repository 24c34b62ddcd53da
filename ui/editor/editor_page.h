#pragma once

#include "ui/editor/code_editor.h"
#include "ui/editor/find_bar.h"
#include "ui/widgets/notice_bar.h"

namespace kiln::ui {

/// One tab: an editor, its find bar, and the notices about its file.
class EditorPage : public QWidget {
    Q_OBJECT
public:
    EditorPage(Document &document, const Preferences &preferences);

    CodeEditor &editor() { return *m_editor; }
    FindBar &findBar() { return *m_findBar; }
    NoticeBar &notices() { return *m_notices; }

    /// Asks for the encoding, and reads the file again.
    void reopenWithEncoding();

private:
    QFuture<void> reload(QString encoding);
    void warnIfGarbled();

    Document &m_document;
    NoticeBar *m_notices;
    CodeEditor *m_editor;
    FindBar *m_findBar;
    QString m_vanishedNotice;
};

} // namespace kiln::ui
