#pragma once

#include "ui/editor/code_editor.h"
#include "ui/editor/disk_notice.h"
#include "ui/editor/find_bar.h"

namespace kiln::ui {

/// One tab: an editor, its find bar, and the notices about its file.
class EditorPage : public QWidget {
    Q_OBJECT
public:
    EditorPage(Document &document, const Preferences &preferences);

    CodeEditor &editor() const { return *m_editor; }
    FindBar &findBar() { return *m_findBar; }
    NoticeBar &notices() { return *m_notices; }
    DiskNotice &diskNotice() { return *m_diskNotice; }

    /// Asks for the encoding, and reads the file again.
    void reopenWithEncoding();

private:
    QFuture<void> reload(QString encoding);
    void warnIfGarbled();

    Document &m_document;
    DiskNotice *m_diskNotice = new DiskNotice;
    NoticeBar *m_notices;
    CodeEditor *m_editor;
    FindBar *m_findBar;
};

} // namespace kiln::ui
