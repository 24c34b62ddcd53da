#include "ui/editor/editor_page.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/widgets/controls.h"

#include <QInputDialog>

namespace kiln::ui {

EditorPage::EditorPage(Document &document, const Preferences &preferences)
    : m_document(document), m_notices(new NoticeBar), m_editor(new CodeEditor(document, preferences)),
      m_findBar(new FindBar(*m_editor))
{
    QVBoxLayout *layout = column(this);
    layout->addWidget(m_notices);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_findBar);
    setFocusProxy(m_editor);

    connect(&document, &Document::conflicted, this, [this] {
        m_notices->post(
            Severity::Warning,
            subst(Tr::tr("%1 was changed by another program, and you have unsaved edits."),
                  fileNameOf(m_document.path())),
            {{Tr::tr("Reload"), [this] { reload(m_document.format().encoding); }}, {Tr::tr("Keep My Edits"), [] {}}});
    });
    connect(&document, &Document::vanished, this, [this] {
        m_vanishedNotice = subst(Tr::tr("%1 can no longer be read from disk. Save it to keep this text."),
                                 fileNameOf(m_document.path()));
        m_notices->post(Severity::Warning, m_vanishedNotice);
    });
    connect(&document, &Document::stateChanged, this, [this] {
        if (m_document.isOnDisk() && m_notices->text() == m_vanishedNotice)
            m_notices->hide();
    });
    connect(&document, &Document::stateChanged, this, &EditorPage::warnIfGarbled);
    warnIfGarbled();
}

void EditorPage::warnIfGarbled()
{
    if (!m_document.isGarbled())
        return;
    m_notices->post(
        Severity::Warning,
        subst(
            Tr::tr(
                "This file is not valid %1. It builds as its bytes, but cannot be edited until you name its encoding."),
            m_document.format().encoding),
        {{Tr::tr("Reopen with Encoding…"), [this] { reopenWithEncoding(); }}});
}

void EditorPage::reopenWithEncoding()
{
    if (m_document.isModified()) {
        m_notices->post(Severity::Warning, Tr::tr("Reopening would lose your unsaved edits. Save or undo them first."));
        return;
    }
    const QStringList common{"GB18030",      "GBK",          "Big5",       "Shift_JIS", "EUC-KR",
                             "windows-1252", "windows-1251", "ISO-8859-1", "UTF-8"};
    bool accepted = false;
    const QString encoding = QInputDialog::getItem(this, Tr::tr("Reopen with Encoding"), Tr::tr("The file's encoding:"),
                                                   common, 0, true, &accepted);
    if (accepted)
        reload(encoding);
    else
        warnIfGarbled();
}

QFuture<void> EditorPage::reload(QString encoding)
{
    m_notices->hide();
    const Expected<> loaded = co_await m_document.load(encoding);
    if (!loaded)
        m_notices->post(Severity::Error, loaded.error());
}

} // namespace kiln::ui
