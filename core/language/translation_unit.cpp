#include "core/language/translation_unit.h"

namespace kiln::language {

TranslationUnit::~TranslationUnit()
{
    clang_disposeTranslationUnit(m_handle);
    clang_disposeIndex(m_index);
}

bool TranslationUnit::parse(const QByteArray &text)
{
    if (m_handle && !m_isReparsed && text == m_text)
        return true;
    clang_disposeTranslationUnit(std::exchange(m_handle, nullptr));
    m_userPaths.clear();
    m_text = text;
    m_isReparsed = false;

    QByteArrayList arguments;
    std::vector<const char *> pointers;
    for (const QString &argument : m_files.arguments())
        pointers.push_back(arguments.emplace_back(argument.toUtf8()).constData());
    const QByteArray source = m_files.source().toUtf8();
    CXUnsavedFile unsaved{source.constData(), m_text.constData(), size_t(m_text.size())};
    constexpr unsigned options = CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_PrecompiledPreamble;
    return clang_parseTranslationUnit2(m_index, source.constData(), pointers.data(), int(pointers.size()), &unsaved, 1,
                                       options, &m_handle) == CXError_Success;
}

bool TranslationUnit::reparse(const QByteArray &text)
{
    m_userPaths.clear();
    m_text = text;
    m_isReparsed = true;
    const QByteArray source = m_files.source().toUtf8();
    CXUnsavedFile unsaved{source.constData(), m_text.constData(), size_t(m_text.size())};
    return clang_reparseTranslationUnit(m_handle, 1, &unsaved, CXReparse_None) == 0;
}

Place TranslationUnit::placeOf(CXSourceLocation location) const
{
    CXFile file = nullptr;
    unsigned line = 0;
    unsigned column = 0;
    clang_getFileLocation(location, &file, &line, &column, nullptr);
    if (!m_userPaths.contains(file))
        m_userPaths.insert(file, m_files.userPath(take(clang_getFileName(file))));
    const QString path = m_userPaths.value(file);
    return path.isEmpty() ? Place() : Place{path, int(line), int(column)};
}

CXFile TranslationUnit::fileOf(const QString &userPath) const
{
    return clang_getFile(m_handle, m_files.stagedPath(userPath).toUtf8().constData());
}

} // namespace kiln::language
