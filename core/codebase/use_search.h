#pragma once

#include "core/codebase/codebase.h"
#include "core/codebase/macro_table.h"
#include "core/codebase/set_up_renaming.h"

namespace kiln {

/// Finds the uses of one symbol in a codebase. The index names the files that spell its name. Clang is asked about
/// the program in which the search starts, and after that only about one in which the name could mean something else.
///
/// It does not ask by itself: while there is a nextSource(), give take() Clang's answer for it. It reads files, so use
/// it off the UI thread.
class UseSearch {
public:
    /// The codebase has its reached files, and its first program has `origin`, at which `name` starts.
    UseSearch(Codebase codebase, SymbolIndex index, Place origin, const QString &name);

    struct Source {
        BuildRequest request;
        QString file; ///< The source, or a header of it.
    };
    std::optional<Source> nextSource();
    void take(const QList<NameUse> &uses);

    /// Of the programs that are known to see the symbol: how many are dealt with, and how many there are.
    std::pair<qsizetype, qsizetype> progress() const { return {m_nextRelated, m_related.size()}; }

    // The rest is for when there is no next source.

    /// None if there is no symbol at the origin.
    const std::optional<NameUse> &symbol() const { return m_symbol; }
    QString name() const { return QString::fromUtf8(m_name); }
    const Codebase &codebase() const { return m_codebase; }
    const SymbolIndex &index() const { return m_index; }
    const Place &origin() const { return m_origin; }

    enum class Certainty {
        Sure,
        Likely,   ///< Clang has not seen it, as in inactive code, and nothing else of the name is in sight.
        Unlikely, ///< The same, but something else is.
    };
    struct Use {
        Occurrence occurrence;
        Certainty certainty = Certainty::Sure;
    };
    /// Where the name is written, in order.
    QList<Use> uses() const;
    /// What Clang has found of the symbol, with the uses that only a macro makes.
    QList<NameUse> confirmed() const;
    /// Of the places that mean the symbol, those that elsewhere mean another.
    QList<NameUse> ambiguous() const;
    /// Where the name may be put together with ##.
    QList<MacroTable::Assembly> assemblies() const;
    /// Without those in which Clang has found only namesakes.
    QList<qsizetype> programsWithSymbol() const;
    /// Those of the programs that may see the symbol.
    QSet<QString> relatedFiles() const;
    /// Whether the symbol is a macro that this lone source has from its options, which may be a whole folder's.
    bool isSharedOptionOf(const CodeProgram &program) const;

private:
    struct Answer {
        qsizetype program = 0;
        QList<NameUse> uses;
        QSet<QString> ours; ///< The symbols, by the keys of their places.
    };

    void readOccurrences();
    void chooseSymbol(Answer &answer);
    bool recognize(Answer &answer);
    void sortUses(const Answer &answer);
    bool isOurs(const Answer &answer, const NameUse &use) const;
    void relate(const QString &file);
    bool needsClang(qsizetype program) const;
    bool fits(const Occurrence &occurrence) const;
    bool isArgumentOfMacro(const Occurrence &occurrence) const;
    bool mayMeanOther(const Occurrence &occurrence) const;
    std::optional<Certainty> certaintyOf(const Occurrence &occurrence, const QSet<QString> &related) const;
    const Occurrence *occurrenceAt(const Place &place) const;
    bool isMacro() const { return m_symbol->kind == Symbol::Kind::Macro; }

    Codebase m_codebase;
    SymbolIndex m_index;
    Place m_origin;
    QByteArray m_name;
    QRegularExpression m_optionPattern;

    MacroTable m_macros;
    QMap<QString, QList<Occurrence>> m_occurrences;
    QMap<QString, QList<MacroTable::Assembly>> m_assemblies;
    QHash<QString, QList<qsizetype>> m_programsOfFile;

    std::optional<NameUse> m_symbol;
    bool m_hasOneBody = false; ///< So every program that declares the function means that one.
    QList<std::pair<qsizetype, QString>> m_toAsk;
    QList<Answer> m_answers;
    QSet<QString> m_parsedFiles;
    QSet<QString> m_ourPlaces;
    QSet<QString> m_ourDeclarations;
    QSet<QString> m_declaringFiles;
    QSet<qsizetype> m_linking;                        ///< The programs that have the symbol in one of their sources.
    QHash<QString, QHash<QString, NameUse>> m_others; ///< By file and place: what means another symbol.

    QSet<QString> m_usingFiles;
    QList<qsizetype> m_related;
    qsizetype m_nextRelated = 0;
};

} // namespace kiln
