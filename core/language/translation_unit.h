#pragma once

#include "core/language/cursors.h"
#include "core/language/staged_unit.h"

namespace kiln::language {

using PlaceTest = std::function<bool(const Place &)>;

/// A unit as libclang has parsed it.
class TranslationUnit {
public:
    explicit TranslationUnit(const Question &question) : m_files(question) {}
    ~TranslationUnit();
    Q_DISABLE_COPY_MOVE(TranslationUnit)

    // Both parse a text of the source, and return false if libclang gave up.
    /// All of it, unless that was the last thing done.
    bool parse(const QByteArray &text);
    /// After parse(). It precompiles the leading directives, and keeps that for as long as they stay the same. A walk
    /// from root() may then pass over what they declare.
    bool reparse(const QByteArray &text);

    const QByteArray &text() const { return m_text; }
    bool isReparsed() const { return m_isReparsed; }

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
    CXIndex m_index = clang_createIndex(/*excludeDeclarationsFromPCH=*/1, 0);
    CXTranslationUnit m_handle = nullptr;
    QByteArray m_text;
    bool m_isReparsed = false;
    mutable QHash<CXFile, QString> m_userPaths;
};

} // namespace kiln::language
