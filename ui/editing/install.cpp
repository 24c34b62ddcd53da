#include "core/base/tr.h"
#include "ui/editing/cursor_commands.h"
#include "ui/editing/left_places.h"
#include "ui/shell/editor_action.h"
#include "ui/shell/shell.h"

#include <QInputDialog>
#include <QMenu>
#include <QTextBlock>

namespace kiln::ui {
namespace {

/// A command that calls a slot of the widget with the focus, if that has it, and else of the editor.
void addForFocus(const Shell &shell, const ActionSpec &spec, const char *slot)
{
    QAction *action = shell.actions.add(Menu::Edit, spec, &shell.owner, [&shell, slot] {
        for (QWidget *widget :
             std::initializer_list<QWidget *>{shell.window.focusWidget(), shell.editors.currentEditor()}) {
            if (widget && widget->isVisible() &&
                widget->metaObject()->indexOfMethod(QByteArray(slot).append("()")) >= 0) {
                QMetaObject::invokeMethod(widget, slot);
                return;
            }
        }
    });
    action->setShortcutContext(Qt::WidgetShortcut); // each widget has these keys already; the menu only shows them
}

void addWordWrap(const Shell &shell)
{
    Preferences &preferences = shell.preferences;
    QAction *action =
        shell.actions.add(Menu::View, {"view.wordWrap", Tr::tr("Word Wrap"), {"Alt+Z"}}, &shell.owner, [&preferences] {
            preferences.set(preference::wordWrap, !preferences.get(preference::wordWrap));
        });
    action->setCheckable(true);
    action->setChecked(preferences.get(preference::wordWrap));
}

void warnOfBrokenEditorConfigs(const Shell &shell)
{
    const auto told = std::make_shared<QSet<QString>>(); // it is read again and again, and for each file
    QObject::connect(
        &shell.workspace.documents(), &Documents::opened, &shell.owner, [&shell, told](Document *document) {
            QObject::connect(document, &Document::editorConfigRead, &shell.owner, [&shell, told, document] {
                if (const QString trouble = document->editorConfig().trouble;
                    !trouble.isEmpty() && !told->contains(trouble))
                    shell.notices.post(Severity::Warning, *told->insert(trouble));
            });
        });
}

} // namespace

void installEditing(const Shell &shell)
{
    warnOfBrokenEditorConfigs(shell);
    rememberWhereFilesAreLeft(shell);
    const auto add = [&](Menu menu, const ActionSpec &spec, std::function<void(CodeEditor &)> act) {
        addEditorAction(shell, shell.actions.menu(menu), spec, std::move(act));
    };
    const auto findBar = [&shell]() -> FindBar & { return shell.editors.currentPage()->findBar(); };
    QMenu *edit = shell.actions.menu(Menu::Edit);

    addForFocus(shell, {"edit.undo", Tr::tr("&Undo"), {"Ctrl+Z"}}, "undo");
    addForFocus(shell, {"edit.redo", Tr::tr("&Redo"), {"Ctrl+Shift+Z"}}, "redo");
    edit->addSeparator();
    addForFocus(shell, {"edit.cut", Tr::tr("Cu&t"), {"Ctrl+X"}}, "cut");
    addForFocus(shell, {"edit.copy", Tr::tr("&Copy"), {"Ctrl+C"}, "copy"}, "copy");
    addForFocus(shell, {"edit.paste", Tr::tr("&Paste"), {"Ctrl+V"}}, "paste");
    addForFocus(shell, {"edit.selectAll", Tr::tr("Select &All"), {"Ctrl+A"}}, "selectAll");
    edit->addSeparator();
    add(Menu::Edit, {"edit.find", Tr::tr("&Find…"), {"Ctrl+F"}}, [findBar](CodeEditor &) { findBar().open(false); });
    add(Menu::Edit, {"edit.findNext", Tr::tr("Find Next"), {"F3"}},
        [findBar](CodeEditor &) { findBar().findNext(false); });
    add(Menu::Edit, {"edit.findPrevious", Tr::tr("Find Previous"), {"Shift+F3"}},
        [findBar](CodeEditor &) { findBar().findNext(true); });
    add(Menu::Edit, {"edit.replace", Tr::tr("R&eplace…"), {"Ctrl+H"}},
        [findBar](CodeEditor &) { findBar().open(true); });
    edit->addSeparator();
    addCursorCommands(shell);
    add(Menu::Edit, {"edit.toggleFold", Tr::tr("Fold or Unfold"), {"Ctrl+["}}, [](CodeEditor &editor) {
        QTextBlock line = editor.textCursor().block();
        while (line.isValid() && !editor.highlighter().startsFoldingRegion(line))
            line = line.previous();
        if (line.isValid())
            editor.highlighter().toggleFold(line);
    });

    add(Menu::Go, {"go.editor", Tr::tr("&Editor"), {"Alt+0"}}, [](CodeEditor &editor) {
        editor.activateWindow();
        editor.setFocus();
    });
    shell.actions.add(Menu::Go, {"go.notice", Tr::tr("N&otice"), {"F6"}}, &shell.owner,
                      [&shell] { NoticeBar::focusNextIn(shell.window); });
    add(Menu::Go, {"go.line", Tr::tr("&Line…"), {"Ctrl+G"}}, [&shell](CodeEditor &editor) {
        bool accepted = false;
        const int line =
            QInputDialog::getInt(&shell.window, Tr::tr("Go to Line"), Tr::tr("Line:"),
                                 editor.textCursor().blockNumber() + 1, 1, editor.blockCount(), 1, &accepted);
        if (accepted)
            shell.editors.goTo({editor.file().path(), line});
    });
    shell.actions.menu(Menu::Go)->addSeparator();

    addWordWrap(shell);
    add(Menu::View, {"view.zoomIn", Tr::tr("Zoom In"), {"Ctrl+="}}, [&shell](CodeEditor &) { shell.editors.zoom(1); });
    add(Menu::View, {"view.zoomOut", Tr::tr("Zoom Out"), {"Ctrl+-"}},
        [&shell](CodeEditor &) { shell.editors.zoom(-1); });
    add(Menu::View, {"view.zoomReset", Tr::tr("Reset Zoom"), {"Ctrl+0"}},
        [&shell](CodeEditor &) { shell.preferences.set(preference::fontSize, preference::fontSize.fallback); });
    shell.actions.menu(Menu::View)->addSeparator();
}

} // namespace kiln::ui
