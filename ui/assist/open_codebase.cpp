#include "ui/assist/open_codebase.h"

#include "core/base/tr.h"
#include "core/project/risky_flags.h"
#include "ui/assist/cursor_text.h"

namespace kiln::ui {

OpenCodebase::OpenCodebase(const Shell &shell) : QObject(&shell.owner), m_shell(shell)
{
    connect(&shell.workspace.folder(), &OpenFolder::changed, this, [this] {
        const OpenFolder &folder = m_shell.workspace.folder();
        const QString path = folder.isMapped() ? folder.contents().path : QString();
        if (std::exchange(m_indexedFolder, path) != path && !path.isEmpty())
            index();
    });
}

QFuture<Codebase> OpenCodebase::snapshot()
{
    Workspace &workspace = m_shell.workspace;
    co_await workspace.folder().refresh();
    Codebase codebase;
    for (const Document *document : workspace.documents().all()) {
        codebase.files << document->path();
        if (document->isGarbled() || document->isLoading())
            continue;
        codebase.texts[document->path()] = document->bytes();
        if (!document->format().encoding.startsWith("UTF-"))
            codebase.encodings[document->path()] = document->format().encoding;
    }

    const Device device = workspace.readingDevice();
    codebase.programs << CodeProgram{workspace.program().request(device)};
    for (const Program *program : workspace.programs()) {
        if (program != &workspace.program())
            codebase.programs << CodeProgram{program->request(device)};
    }
    addFolder(codebase, workspace.folder().contents(), device);
    co_return codebase;
}

QFuture<SymbolIndex> OpenCodebase::index()
{
    const Codebase codebase = co_await snapshot();
    Activity activity(m_shell.activities, Tr::tr("Indexing…"));
    const Explorer::Progress progress = [&activity](qsizetype done, qsizetype total) {
        activity.setText(subst(Tr::tr("Indexing: %1 of %2 files…"), done, total));
    };
    co_return co_await m_explorer.index(codebase, activity.stopToken(), progress);
}

QFuture<Expected<Explorer::Search>> OpenCodebase::findUses()
{
    const CodeEditor &editor = *m_shell.editors.currentEditor();
    const Place place = placeOfName(editor, editor.textCursor().position());
    const QString name = nameAt(editor, editor.textCursor().position());
    if (name.isEmpty())
        co_return failure(Tr::tr("There is no symbol at the cursor."));

    Activity activity(m_shell.activities, subst(Tr::tr("Looking for %1…"), name));
    const Codebase codebase = co_await snapshot();
    const Explorer::Progress progress = [&activity, name](qsizetype done, qsizetype total) {
        activity.setText(subst(Tr::tr("Looking for %1: %2 of %3 programs…"), name, done, total));
    };
    co_return co_await m_explorer.findUses(codebase, place, name, activity.stopToken(), progress);
}

} // namespace kiln::ui
