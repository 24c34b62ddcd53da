// What a folder from anyone holds, and Kiln reads unasked.
#include "core/codebase/macro_table.h"
#include "core/codebase/structure.h"
#include "core/diagnostics/stray_characters.h"
#include "core/folder/listing.h"
#include "core/project/project_file.h"
#include "core/project/risky_flags.h"
#include "core/sources/computed_names.h"
#include "tests/fuzz/fuzz.h"

#include <QTemporaryDir>

namespace kiln {

/// The input is kiln-folder.json, and is also tried as its list of exclusions.
void fuzzFolder(const QByteArray &input)
{
    static const QTemporaryDir folder;
    for (const QByteArray &text : {input, QByteArray(R"({"format": 1, "exclude": [")" + input + R"("]})")}) {
        QFile file(folder.filePath(folderFileName)); // not writeFile(), which waits for the disk
        insist(file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.flush());
        const Expected<FolderListing> listing = listFolder(folder.path());
        insist(listing && !listing->settings.optionSets.isEmpty() && listing->files.size() <= 1);
    }
}

/// The input is a source, as the index and a renaming of `ab` read it.
void fuzzCode(const QByteArray &input)
{
    const CodeTokens tokens = structureOf(input);
    for (const CodeToken &token : tokens)
        insist(token.line >= 1 && token.column >= 1 && token.text.data() + token.text.size() <= input.constEnd());

    MacroTable macros;
    macros.add(*indexFile("/p/k.cl", {{"/p/k.cl", input}}, nullptr));
    for (const Occurrence &occurrence : occurrencesOf("ab", tokens))
        macros.hazardOf(occurrence, false);
    for (const QByteArray &macro : macros.pastingMacros())
        macros.assembliesOf("ab", macro, tokens, "/p/k.cl");

    for (const StrayCharacter &stray : strayCharactersOf(input))
        insist(stray.size > 0 && stray.column - 1 + stray.size <= input.size());
}

/// The input is a source whose #include lines go through macros.
void fuzzComputedNames(const QByteArray &input)
{
    const ScannedIncludes scanned = scanIncludes(input);
    PossibleMacros macros;
    macros.add(input, scanned);
    for (const Include &include : scanned.computed) {
        for (const ComputedName &name : macros.namesOf(include.operand, 0).names)
            insist(name.text == 0 && name.offset <= input.size());
    }
}

/// The input is a line of options. What is left of it must be fit to build with, unasked.
void fuzzRiskyFlags(const QByteArray &input)
{
    const OptionSet set{.options = QString::fromUtf8(input)};
    insist(riskyFlagsIn(withoutRiskyFlags(set).options).isEmpty());
}

} // namespace kiln
