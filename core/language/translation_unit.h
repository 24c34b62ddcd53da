#pragma once

#include "core/language/cursors.h"
#include "core/language/staged_unit.h"

namespace kiln::language {

/// A unit as libclang has parsed it. There is no precompiled preamble: Clang declares the built-in functions on
/// demand, so the headers of a kernel cost less to parse than a preamble does to keep.
class TranslationUnit {
public:
    explicit TranslationUnit(const Question &question) : m_files(question) {}
    ~TranslationUnit();
    Q_DISABLE_COPY_MOVE(TranslationUnit)

    /// Parses this text of the source, unless that was the last one. False if libclang gave up.
    bool parse(const QByteArray &text);

    const StagedUnit &files() const { return m_files; }
    CXTranslationUnit handle() const { return m_handle; }
    CXCursor root() const { return clang_getTranslationUnitCursor(m_handle); }

    /// Where the user sees it: in a macro's argument, or else where the macro is used. No file if that is not one of
    /// the user's.
    Place placeOf(CXSourceLocation location) const;
    Place placeOf(CXCursor cursor) const { return placeOf(clang_getCursorLocation(cursor)); }
    CXFile fileOf(const QString &userPath) const;

private:
    StagedUnit m_files;
    CXIndex m_index = clang_createIndex(0, 0);
    CXTranslationUnit m_handle = nullptr;
    QByteArray m_text;
    mutable QHash<CXFile, QString> m_userPaths;
};

} // namespace kiln::language
