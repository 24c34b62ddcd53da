#include "ui/editing/cursor_commands.h"

#include "core/base/tr.h"
#include "ui/editor/line_edits.h"
#include "ui/editor/more_cursors.h"
#include "ui/shell/editor_action.h"

#include <QMenu>

namespace kiln::ui {
namespace {

void showContextMenu(const Actions &actions, CodeEditor &editor, QPoint onScreen)
{
    // In the Go menu, these need no verb.
    const QHash<QString, QString> titles{{"go.definition", Tr::tr("Go to Definition")},
                                         {"go.references", Tr::tr("Find References")}};
    auto *menu = new QMenu(&editor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QStringList &group :
         {QStringList{"go.definition", "go.references", "edit.describe"},
          {"edit.rename", "edit.selectAllOccurrences", "edit.applyFix", "edit.toggleComment", "edit.format"},
          {"run.atCursor", "debug.toggleBreakpoint", "debug.runToCursor", "debug.addWatch", "debug.originOfValue"},
          {"edit.cut", "edit.copy", "edit.paste"}}) {
        menu->addSeparator();
        for (const QString &id : group) {
            const QAction *action = actions.find(id);
            if (!action || (id.startsWith("debug.") && !action->isEnabled()))
                continue;
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            menu->addAction(titles.value(id, action->text()) + '\t' + keys, action, &QAction::trigger)
                ->setEnabled(action->isEnabled());
        }
    }
    menu->popup(onScreen);
}

} // namespace

void addCursorCommands(const Shell &shell)
{
    QMenu *cursors = shell.actions.menu(Menu::Edit)->addMenu(Tr::tr("Cursors"));
    QMenu *lines = shell.actions.menu(Menu::Edit)->addMenu(Tr::tr("Lines"));
    const auto addForCursors = [&](const ActionSpec &spec, std::function<void(CodeEditor &)> act) {
        addEditorAction(shell, cursors, spec, [act = std::move(act)](CodeEditor &editor) {
            editor.setFocus();
            act(editor);
        });
    };
    addForCursors({"edit.selectNextOccurrence", Tr::tr("Select Next Occurrence"), {"Ctrl+D"}}, selectNextOccurrence);
    addForCursors({"edit.selectAllOccurrences", Tr::tr("Select All Occurrences"), {"Ctrl+Shift+L"}},
                  selectAllOccurrences);
    addForCursors({"edit.addCursorAbove", Tr::tr("Add Cursor Above"), {"Ctrl+Alt+Up"}},
                  [](CodeEditor &editor) { addCursorOnNextRow(editor, true); });
    addForCursors({"edit.addCursorBelow", Tr::tr("Add Cursor Below"), {"Ctrl+Alt+Down"}},
                  [](CodeEditor &editor) { addCursorOnNextRow(editor, false); });
    const auto addForColumn = [&](const ActionSpec &spec, QPoint steps) {
        addForCursors(spec, [steps](CodeEditor &editor) { editor.column().extendBy(steps); });
    };
    addForColumn({"edit.columnUp", Tr::tr("Extend Column Up"), {"Alt+Shift+Up"}}, {0, -1});
    addForColumn({"edit.columnDown", Tr::tr("Extend Column Down"), {"Alt+Shift+Down"}}, {0, 1});
    addForColumn({"edit.columnLeft", Tr::tr("Extend Column Left"), {"Alt+Shift+Left"}}, {-1, 0});
    addForColumn({"edit.columnRight", Tr::tr("Extend Column Right"), {"Alt+Shift+Right"}}, {1, 0});

    const auto addForLines = [&](QMenu *menu, const ActionSpec &spec, std::function<void(Cursors &)> edit) {
        addEditorAction(shell, menu, spec, [edit = std::move(edit)](CodeEditor &editor) {
            if (!editor.isReadOnly())
                edit(editor.cursors());
            editor.ensureCursorVisible();
        });
    };
    addForLines(lines, {"edit.moveLineUp", Tr::tr("Move Line Up"), {"Alt+Up"}},
                [](Cursors &at) { moveLines(at, true); });
    addForLines(lines, {"edit.moveLineDown", Tr::tr("Move Line Down"), {"Alt+Down"}},
                [](Cursors &at) { moveLines(at, false); });
    addForLines(lines, {"edit.duplicateLine", Tr::tr("Duplicate Line"), {"Ctrl+Alt+Shift+Down"}},
                [](const Cursors &at) { duplicateLines(at.all()); });
    addForLines(lines, {"edit.deleteLine", Tr::tr("Delete Line"), {"Ctrl+Shift+K"}},
                [](const Cursors &at) { deleteLines(at.all()); });
    addForLines(shell.actions.menu(Menu::Edit), {"edit.toggleComment", Tr::tr("Toggle Co&mment"), {"Ctrl+/"}},
                [](const Cursors &at) { toggleComment(at.all()); });

    // Their keys count only in an editor: elsewhere Alt+Down opens a list, and no line should move unseen.
    const QList<QAction *> local = cursors->actions() + lines->actions();
    for (QAction *action : local)
        action->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(&shell.editors, &EditorTabs::editorOpened, &shell.owner, [&shell, local](CodeEditor *editor) {
        editor->addActions(local);
        QObject::connect(editor, &CodeEditor::menuRequested, &shell.owner,
                         [&shell, editor](QPoint onScreen) { showContextMenu(shell.actions, *editor, onScreen); });
    });
}

} // namespace kiln::ui
