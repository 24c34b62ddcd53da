#include "core/base/tr.h"
#include "ui/assist/completer.h"
#include "ui/assist/hover.h"
#include "ui/assist/navigation.h"
#include "ui/assist/outline_panel.h"
#include "ui/assist/preprocessed_panel.h"
#include "ui/assist/rewriting.h"
#include "ui/assist/search_panel.h"
#include "ui/assist/signature_tip.h"
#include "ui/assist/symbol_picker.h"
#include "ui/shell/editor_action.h"
#include "ui/widgets/lazy_panel.h"

#include <QMenu>

namespace kiln::ui {

void installAssist(const Shell &shell)
{
    auto *check = new LiveCheck(shell);
    auto *outline = new OutlinePanel(shell, *check);
    auto *codebase = new OpenCodebase(shell);
    auto *search = new SearchPanel(shell, *codebase);
    auto *preprocessed =
        new LazyPanel<PreprocessedPanel>([&shell, check] { return new PreprocessedPanel(shell, *check); });
    shell.panels.add("preprocessed", Tr::tr("Preprocessed"), preprocessed, PanelArea::BesideEditor);
    QMenu *edit = shell.actions.menu(Menu::Edit);
    QMenu *go = shell.actions.menu(Menu::Go);
    edit->addSeparator();
    go->addSeparator();
    auto *navigation = new Navigation(shell, *check, *codebase);

    QObject::connect(&shell.editors, &EditorTabs::editorOpened, check, [check, navigation](CodeEditor *editor) {
        new SignatureTip(*editor, *check);
        new Completer(*editor, *check); // later, so that it sees Escape first
        QObject::connect(new Hover(*editor, *check), &Hover::controlClicked, navigation,
                         [navigation] { navigation->goToDefinition(); });
    });

    const auto add = [&](QMenu *menu, const ActionSpec &spec, std::function<void(CodeEditor &)> act) {
        QAction *action = addEditorAction(shell, menu, spec, std::move(act));
        QObject::connect(&shell.editors, &EditorTabs::currentFileChanged, check,
                         [action, check] { action->setEnabled(!check->viewedFile().isEmpty()); });
        return action;
    };
    shell.actions.add(edit, {"edit.findInProject", Tr::tr("Find in Files…"), {"Ctrl+Shift+F"}}, search,
                      [search] { search->open(false); });
    shell.actions.add(edit, {"edit.replaceInFiles", Tr::tr("Replace in Files…"), {"Ctrl+Shift+H"}}, search,
                      [search] { search->open(true); });
    shell.actions.add(edit, {"edit.undoInFiles", Tr::tr("Undo Replace or Rename")}, search,
                      [search] { search->undoEdit(); });
    // In a list of files, the same key renames the file.
    QAction *rename = add(edit, {"edit.rename", Tr::tr("Rename Symbol…"), {"F2"}},
                          [search](CodeEditor &) { search->beginRenaming(); });
    rename->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    shell.editors.addAction(rename);
    add(edit, {"edit.complete", Tr::tr("Complete"), {"Ctrl+Space"}},
        [](CodeEditor &editor) { editor.findChild<Completer *>()->open(); });
    add(edit, {"edit.showSignature", Tr::tr("Show Signature"), {"Ctrl+Shift+Space"}},
        [](CodeEditor &editor) { editor.findChild<SignatureTip *>()->follow(); });
    add(edit, {"edit.describe", Tr::tr("Describe Symbol"), {"Ctrl+I"}}, [](CodeEditor &editor) {
        editor.findChild<Hover *>()->describe(editor.textCursor().position(),
                                              editor.viewport()->mapToGlobal(editor.cursorRect().topLeft()));
    });
    add(edit, {"edit.applyFix", Tr::tr("Apply Fix"), {"Alt+Return"}},
        [&shell, check](CodeEditor &) { applyFix(*check, &shell); });
    add(edit, {"edit.format", Tr::tr("Format Code"), {"Ctrl+Shift+I"}},
        [&shell, check](CodeEditor &) { formatCode(*check, &shell); });
    QMenu *snippetMenu = edit->addMenu(Tr::tr("Insert Snippet"));
    for (const Snippet &snippet : snippets()) {
        add(snippetMenu, {"edit.snippet." + snippet.name, snippet.title}, [snippet](CodeEditor &editor) {
            if (!editor.isReadOnly())
                insertSnippet(editor, editor.textCursor(), snippet);
        });
    }

    add(go, {"go.definition", Tr::tr("&Definition"), {"F12"}},
        [navigation](CodeEditor &) { navigation->goToDefinition(); });
    add(go, {"go.references", Tr::tr("&References"), {"Shift+F12"}},
        [search](CodeEditor &) { search->findReferences(); });
    shell.actions.add(go, {"go.symbol", Tr::tr("&Symbol…"), {"Ctrl+Shift+O"}}, outline,
                      [&shell, outline] { shell.panels.enter(outline); });
    shell.actions.add(go, {"go.symbolInFiles", Tr::tr("Symbol in All Files…"), {"Ctrl+T"}}, codebase,
                      [&shell, codebase, check] { pickSymbol(*codebase, check, &shell); });
}

} // namespace kiln::ui
