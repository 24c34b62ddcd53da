#include "core/language/staged_unit.h"

#include "core/base/installation.h"
#include "core/sources/mirror.h"

#include <QFileInfo>

namespace kiln::language {
namespace {

QString clangHeaderFolder()
{
    const QString packaged = installedFile("clang/include");
    return packaged.isEmpty() ? KILN_CLANG_RESOURCE_DIR "/include" : packaged;
}

} // namespace

StagedUnit::StagedUnit(const Question &question) : m_question(question)
{
    m_arguments = question.arguments;
    m_arguments << "-nostdinc" << "-isystem" << clangHeaderFolder() << "-Wno-unknown-warning-option"
                << "-ferror-limit=100" << "-fparse-all-comments" << "-fspell-checking"
                << "-I" << m_root.filePath(embeddedFolder);
    const Unit &unit = question.unit;
    for (const QString &folder : unit.folders) {
        if (!folder.isEmpty())
            m_arguments << "-I" << mirrored(folder);
    }
    writeMirror(unit, m_root.filePath("files"));
    for (const SourceFile &header : unit.headers) {
        const bool isEmbedded = !header.includeName.isEmpty();
        const QString path = isEmbedded ? mirroredPath(m_root.filePath(embeddedFolder), header.includeName)
                                        : mirrored(header.realPath());
        if (isEmbedded)
            writeMirroredFile(path, header.text);
        m_userPaths.insert(QFileInfo(path).canonicalFilePath(), header.path);
    }
    m_source = mirrored(unit.source.realPath());
    writeMirroredFile(m_source, unit.source.text);
    m_userPaths.insert(QFileInfo(m_source).canonicalFilePath(), unit.source.path);
}

bool StagedUnit::serves(const Question &question) const
{
    return m_question.surroundings == question.surroundings && m_question.arguments == question.arguments;
}

QString StagedUnit::userPath(const QString &staged) const
{
    return staged.isEmpty() ? QString() : m_userPaths.value(QFileInfo(staged).canonicalFilePath());
}

QString StagedUnit::withUserPaths(QString message) const
{
    return message.remove(m_root.filePath("files")).remove(m_root.filePath(embeddedFolder) + '/').remove(rootAlias);
}

QString StagedUnit::mirrored(const QString &path) const
{
    return mirroredPath(m_root.filePath("files"), path);
}

} // namespace kiln::language
