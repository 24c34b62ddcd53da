#include "ui/assist/navigation.h"

#include "core/base/tr.h"
#include "ui/assist/cursor_text.h"
#include "ui/assist/symbol_picker.h"
#include "ui/widgets/controls.h"

#include <QToolTip>

namespace kiln::ui {

Navigation::Navigation(const Shell &shell, LiveCheck &check, OpenCodebase &codebase)
    : QObject(&shell.owner), m_shell(shell), m_check(check), m_codebase(codebase),
      m_goBack(shell.actions.add(Menu::Go, {"go.back", Tr::tr("&Back"), {"Alt+Left"}}, this,
                                 [this] { travel(&m_back, &m_forward); })),
      m_goForward(shell.actions.add(Menu::Go, {"go.forward", Tr::tr("&Forward"), {"Alt+Right"}}, this,
                                    [this] { travel(&m_forward, &m_back); }))
{
    connect(&shell.editors, &EditorTabs::leaving, this, &Navigation::remember);
    enableActions();
}

QFuture<void> Navigation::goToDefinition()
{
    const QPointer<CodeEditor> editor = m_shell.editors.currentEditor();
    const int position = editor->textCursor().position();
    const QString name = nameAt(*editor, position);
    const Revision revision = m_shell.program().revision();
    const Expected<Symbol> symbol =
        co_await m_check.assistant().definition(m_check.request(), placeOfName(*editor, position));
    QList<Symbol> elsewhere;
    if (symbol && (symbol->name.isEmpty() || symbol->isOnlyDeclared()) && !name.isEmpty()) {
        const SymbolIndex index = co_await m_codebase.index();
        elsewhere = symbol->name.isEmpty() ? index.definitions(name.toUtf8()) : index.linkableBodies(name.toUtf8());
    }
    if (!editor || editor != m_shell.editors.currentEditor() || revision != m_shell.program().revision())
        co_return;
    if (!symbol)
        tellAtCursor(*editor, symbol.error());
    else if (elsewhere.size() > 1)
        pickAmong(elsewhere, m_shell);
    else if (elsewhere.size() == 1)
        co_await m_shell.editors.goTo(elsewhere[0].place);
    else if (!symbol->place.file.isEmpty())
        co_await m_shell.editors.goTo(symbol->place);
    else if (symbol->name.isEmpty())
        tellAtCursor(*editor, Tr::tr("No definition is known for what is at the cursor."));
    else
        tellAtCursor(*editor, subst(Tr::tr("%1 is built in, or comes from the options:\n%2"), symbol->name,
                                    symbol->declaration));
}

void Navigation::remember()
{
    constexpr qsizetype mostStops = 100;
    const CodeEditor &editor = *m_shell.editors.currentEditor();
    const Stop here{editor.file().placeOf(editor.textCursor().position()), editor.textCursor()};
    QList<Stop> &stops = m_leavingTo ? *m_leavingTo : m_back;
    if (!m_leavingTo)
        m_forward.clear();
    if (stops.isEmpty() || stops.last().place != here.place)
        stops << here;
    if (stops.size() > mostStops)
        stops.removeFirst();
    enableActions();
}

QFuture<void> Navigation::travel(QList<Stop> *from, QList<Stop> *to)
{
    if (m_leavingTo)
        co_return;
    Stop stop = from->takeLast();
    for (Document *document : m_shell.workspace.documents().all()) {
        if (&document->text() == stop.cursor.document())
            stop.place = document->placeOf(stop.cursor.position());
    }
    m_leavingTo = to;
    co_await m_shell.editors.goTo(stop.place);
    m_leavingTo = nullptr;
    enableActions();
}

void Navigation::enableActions()
{
    m_goBack->setEnabled(!m_back.isEmpty());
    m_goForward->setEnabled(!m_forward.isEmpty());
}

void tellAtCursor(CodeEditor &editor, const QString &text)
{
    QToolTip::showText(editor.viewport()->mapToGlobal(editor.cursorRect().topLeft()), plainToolTip(text), &editor);
}

} // namespace kiln::ui
