#pragma once

#include "core/codebase/occurrences.h"
#include "core/codebase/symbol_index.h"

namespace kiln {

/// What the macros of some files do with their arguments. Of several definitions of a name, all count.
class MacroTable {
public:
    void add(const IndexedFile &file);

    bool contains(const QByteArray &name) const { return m_macros.contains(name); }

    struct Hazard {
        enum class Kind { Quoting, Pasting };
        Kind kind = Kind::Quoting;
        QString macro;
    };
    /// The macro that goes by the spelling of this name. One that is a macro itself is gone before it is passed on.
    std::optional<Hazard> hazardOf(const Occurrence &occurrence, bool isMacro) const;

    /// The macros that paste tokens, by themselves or through others.
    QByteArrayList pastingMacros() const;

    struct Assembly {
        Place place;
        QString macro;
        bool isComplete = false; ///< All pieces are in sight, and none is left to the value of a macro.
    };
    /// The uses of a pasting macro among the tokens that may put the name together.
    QList<Assembly> assembliesOf(const QByteArray &name, const QByteArray &macro, const CodeTokens &tokens,
                                 const QString &file) const;

private:
    std::optional<Hazard> hazardOf(const Passing &passing, int depth) const;
    /// The words of its definitions, and of the macros that those use.
    QSet<QByteArray> wordsOf(const QByteArray &macro) const;

    QMultiHash<QByteArray, QByteArray> m_macros;
};

} // namespace kiln
