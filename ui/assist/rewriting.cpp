#include "ui/assist/rewriting.h"

#include "core/assist/formatting.h"
#include "core/base/tr.h"
#include "core/base/waiting.h"
#include "ui/assist/navigation.h"
#include "ui/widgets/controls.h"

#include <QMenu>
#include <QTextBlock>

#include <ranges>

namespace kiln::ui {
namespace {

void replaceAll(Document &document, QList<Replacement> replacements)
{
    std::ranges::stable_sort(replacements, {}, &Replacement::start);
    QTextCursor cursor(&document.text());
    cursor.beginEditBlock();
    for (const Replacement &replacement : std::views::reverse(replacements)) {
        cursor.setPosition(int(replacement.start));
        cursor.setPosition(int(replacement.start + replacement.length), QTextCursor::KeepAnchor);
        cursor.insertText(replacement.text);
    }
    cursor.endEditBlock();
}

} // namespace

void applyEdits(Document &document, const QList<TextEdit> &edits)
{
    QList<Replacement> replacements;
    for (const TextEdit &edit : edits) {
        const int start = document.positionOf(edit.begin.line, edit.begin.column);
        replacements << Replacement{start, document.positionOf(edit.end.line, edit.end.column) - start, edit.text};
    }
    replaceAll(document, replacements);
}

QFuture<void> applyFix(LiveCheck &check, const Shell *shell)
{
    const QPointer<CodeEditor> editor = shell->editors.currentEditor();
    const Revision revision = shell->program().revision();
    if (!check.isCurrent())
        co_await check.checkNow();
    if (!editor || editor->isReadOnly() || !check.isCurrent() || revision != shell->program().revision())
        co_return;

    Document &document = editor->file();
    QList<Diagnostic> fixes = check.analysis().diagnostics;
    fixes.removeIf([&](const Diagnostic &diagnostic) {
        const auto isElsewhere = [&](const TextEdit &edit) { return edit.begin.file != document.path(); };
        return diagnostic.place.line != editor->textCursor().blockNumber() + 1 || diagnostic.fix.isEmpty() ||
               std::ranges::any_of(diagnostic.fix, isElsewhere);
    });
    if (fixes.isEmpty()) {
        tellAtCursor(*editor, Tr::tr("The compiler offers no fix for this line."));
    } else if (fixes.size() == 1) {
        applyEdits(document, fixes[0].fix);
    } else {
        auto *menu = new QMenu(editor);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(&document, &Document::edited, menu, &QMenu::close);
        for (const Diagnostic &fix : std::as_const(fixes))
            menu->addAction(withoutMnemonic(fix.message), &document,
                            [&document, fix] { applyEdits(document, fix.fix); });
        menu->popup(editor->viewport()->mapToGlobal(editor->cursorRect().bottomLeft()));
    }
}

QFuture<void> formatCode(QObject & /*owner*/, const Shell *shell)
{
    const QPointer<CodeEditor> editor = shell->editors.currentEditor();
    FormatRequest request{.path = editor->file().path(),
                          .text = editor->file().plainText(),
                          .indentWidth = editor->indent().width,
                          .indentWithTabs = editor->indent().withTabs};
    if (const QTextCursor cursor = editor->textCursor(); cursor.hasSelection()) {
        request.firstLine = editor->document()->findBlock(cursor.selectionStart()).blockNumber() + 1;
        request.lastLine = editor->document()->findBlock(cursor.selectionEnd() - 1).blockNumber() + 1;
    }
    const auto format = [request] { return formatSource(request); };
    const Expected<QList<Replacement>> replacements = co_await whileWaiting(format);
    if (!replacements)
        shell->notices.post(Severity::Error, replacements.error());
    else if (editor && !editor->isReadOnly() && editor->file().plainText() == request.text)
        replaceAll(editor->file(), *replacements);
}

} // namespace kiln::ui
