// What travels to kiln-language, the helper process that holds libclang, and what comes back. Like a build job, a
// question is self-contained, and every place in it and in its answer is in the user's own files.
#pragma once

#include "core/protocol/build_job.h"
#include "core/protocol/job.h"

namespace kiln {

struct Question {
    enum class Kind {
        Interface,  ///< SourceInterface
        Check,      ///< Reading
        Complete,   ///< Reading, whose symbols are the candidates for the word that starts at `place`
        Describe,   ///< Symbol at `place`; it has no name if there is none
        Uses,       ///< QList<NameUse> of all that has the name in `identity`
        Preprocess, ///< Preprocessed
        Macros,     ///< QList<KernelMacros>, for the names in `identity`, which spaces part
    };

    Kind kind = Kind::Check;
    Unit unit;
    QStringList arguments; ///< For Clang, but for the include folders, which the unit has.
    Place place;
    QString identity;

    /// The unit's surroundingsOf(), where the asker knows them.
    QByteArray surroundings;
    /// The unit has its source alone. A helper that has not kept the rest answers unknownSurroundings().
    bool isAbridged = false;
    QByteArray knownHead; ///< The key of a Head that the answer need not repeat.
    KILN_WIRE(kind, unit, arguments, place, identity, surroundings, isAbridged, knownHead)
};

/// A digest of all of a unit but its source's text, of which only the names of the headers count.
QByteArray surroundingsOf(Unit unit);

inline Packet unknownSurroundings()
{
    return pack(false);
}

/// Asks about the unit as the device's compiler would see it. A device with no name stands for one that can do all.
Question questionAbout(const Unit &unit, const Device &device, Question::Kind kind);

/// Whether the file is the unit's source or one of its headers.
bool reaches(const Unit &unit, const QString &file);

constexpr auto languageProgram = "kiln-language";
Job jobOf(const Question &question);

/// Why a reply of the helper has no answer.
QString whyUnanswered(const Reply &reply);

/// For sets of places.
QString keyOf(const Place &place);

struct FunctionUse {
    QString name;
    Place place;
    bool isPlainInline = false; ///< It has a body, which C99 does not make a definition.
    KILN_WIRE(name, place, isPlainInline)
};

/// What one source offers to the host and to the linker, and what it needs.
struct SourceInterface {
    QList<Kernel> kernels;
    QList<FunctionUse> definitions;
    QList<FunctionUse> externalCalls; ///< The first call of each function that the source only declares.
    QStringList oversizedTypes;       ///< Those past the limits of a layout.
    KILN_WIRE(kernels, definitions, externalCalls, oversizedTypes)
};

struct MacroValue {
    QString name;
    QString text;        ///< Fully expanded.
    QString number;      ///< Empty if it is no constant. A floating one has a point.
    bool varies = false; ///< The kernel is in a header, and which of several definitions it saw is not known.
    KILN_WIRE(name, text, number, varies)
};

struct KernelMacros {
    QString kernel;
    QList<MacroValue> values; ///< Without those that are not defined there.
    KILN_WIRE(kernel, values)
};

struct Symbol {
    enum class Kind { Kernel, Function, Variable, Field, Type, Constant, Macro, Keyword, Header, Snippet };

    Kind kind = Kind::Variable;
    QString name;
    QString declaration; ///< Such as "float scale(float x, int n)".
    QString description; ///< Its comment, or what else there is to say.
    Place place;         ///< Of its definition; no file for what is built in.
    bool isDefinition = false;
    qint64 size = 0; ///< Of a type or a field, in bytes.

    bool isOnlyDeclared() const
    {
        return (kind == Kind::Function || kind == Kind::Kernel) && !isDefinition && !place.file.isEmpty();
    }
    KILN_WIRE(kind, name, declaration, description, place, isDefinition, size)
};

/// Such as "kernel", for people.
QString titleOf(Symbol::Kind kind);

struct LineRange {
    QString file;
    int first = 0;
    int last = 0;

    bool operator==(const LineRange &) const = default;
    KILN_WIRE(file, first, last)
};

/// What the directives at the top of a source bring, headers and all. Edits below them leave it as it is.
struct Head {
    QByteArray key;
    QList<LineRange> inactive;
    QList<Symbol> symbols;    ///< At file scope, in the user's files.
    QList<Symbol> predefined; ///< By the language and the options.
    KILN_WIRE(key, inactive, symbols, predefined)
};

/// Of one source. What its head has is not listed again.
struct Reading {
    Head head;
    QList<Diagnostic> diagnostics;
    QList<LineRange> inactive; ///< What the preprocessor skips.
    QList<Symbol> symbols;
    KILN_WIRE(head, diagnostics, inactive, symbols)
};

/// A place at which Clang knows what a name means.
struct NameUse {
    Place written;  ///< Perhaps in the body of a macro. No file if it is pasted, built in or in the options.
    Place expanded; ///< Where the macro is used, if it is in the body of one.
    Place symbol;   ///< Of the first declaration of what it means. No file for what is built in or in the options.
    Symbol::Kind kind = Symbol::Kind::Variable;
    bool isDeclaration = false;
    bool isLocal = false;
    bool isSampler = false; ///< Clang keeps no trace of the uses of a constant one.
    QString linkName;       ///< Empty unless other sources can refer to the symbol.
    QString kernel;         ///< The one that the symbol is, or is a parameter of.
    KILN_WIRE(written, expanded, symbol, kind, isDeclaration, isLocal, isSampler, linkName, kernel)
};

struct Preprocessed {
    QString text;
    QString errors;
    bool isCut = false; ///< It grew past the limit of a source.
    KILN_WIRE(text, errors, isCut)
};

} // namespace kiln
