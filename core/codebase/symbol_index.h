#pragma once

#include "core/assist/analysis.h"
#include "core/codebase/code_tokens.h"
#include "core/sources/file_stamp.h"

namespace kiln {

/// A #define with parameters, or with a ##.
struct MacroText {
    QByteArray name;
    QByteArray text; ///< The whole directive.
};

/// What one file has, read with no preprocessor. It never changes, so any thread may use it.
struct IndexedFile {
    struct Definition {
        QByteArray name;
        Symbol::Kind kind = Symbol::Kind::Function;
        int line = 0;
        int column = 0;
        bool isStatic = false;
        size_t firstWord = 0; ///< Its hash. It may be a macro that stands for "kernel".
    };

    QString path;
    FileStamp stamp;
    std::optional<QByteArray> unsaved;
    std::vector<size_t> names; ///< The hashes of all, sorted.
    QList<Definition> definitions;
    QList<MacroText> macros;
    QList<size_t> kernelMacros;
};

using IndexEntry = std::shared_ptr<const IndexedFile>;

/// `former`, which may be null, if the file is as it was. One that cannot be read is empty. Call it off the UI thread.
IndexEntry indexFile(const QString &path, const UnsavedFiles &unsaved, const IndexEntry &former);

/// Says in which files a name is worth looking for, and what is defined where. It covers inactive code and code that
/// does not compile, and not what macros generate.
struct SymbolIndex {
    QList<IndexEntry> files;

    /// Rarely also one that lacks it.
    QStringList filesWith(const QByteArray &name) const;
    /// All, or those of one name. They have a kind, a name and a place.
    QList<Symbol> definitions(const QByteArray &name = {}) const;
    /// The functions of this name that are not static.
    QList<Symbol> linkableBodies(const QByteArray &name) const;
};

/// The definitions of the index, and those that only Clang knows since a macro makes them. Kernels come first.
QList<Symbol> symbolsToPick(const SymbolIndex &index, const Analysis &analysis);

} // namespace kiln
