#include "ui/assist/symbol_picker.h"

#include "core/assist/candidates.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/widgets/picker.h"

namespace kiln::ui {
namespace {

Picker *newSymbolPicker(const Shell &shell)
{
    return new Picker(&shell.window, Tr::tr("Symbols"), Tr::tr("Go to a kernel, a function, a type or a macro"));
}

void offerSymbols(Picker &picker, const QList<Symbol> &symbols, const Shell &shell)
{
    const auto show = [&picker, &shell, symbols](const QString &typed) {
        QList<Picker::Entry> entries;
        for (const Symbol &symbol : matchingAnywhere(symbols, typed.trimmed())) {
            entries << Picker::Entry{
                symbol.name, subst("%1, %2:%3", titleOf(symbol.kind), fileNameOf(symbol.place.file), symbol.place.line),
                [&shell, place = symbol.place] { shell.editors.goTo(place); }};
        }
        picker.setEntries(entries, Tr::tr("No symbol matches."));
    };
    QObject::connect(&picker, &Picker::typed, &picker, show);
    show(picker.text());
}

} // namespace

QFuture<void> pickSymbol(OpenCodebase &codebase, const LiveCheck *check, const Shell *shell)
{
    const QPointer<Picker> picker = newSymbolPicker(*shell);
    picker->setEntries({}, Tr::tr("Indexing…"));
    picker->start();
    const SymbolIndex index = co_await codebase.index();
    const auto list = [index, analysis = check->analysis()] { return symbolsToPick(index, analysis); };
    const QList<Symbol> symbols = co_await inBackground(list);
    if (picker)
        offerSymbols(*picker, symbols, *shell);
}

void pickAmong(const QList<Symbol> &symbols, const Shell &shell)
{
    Picker *picker = newSymbolPicker(shell);
    offerSymbols(*picker, symbols, shell);
    picker->start();
}

} // namespace kiln::ui
