#include "core/language/staged_unit.h"

#include "core/base/files.h"

#include <QCoreApplication>

namespace kiln::language {
namespace {

QByteArray surroundingsOf(const Question &question)
{
    Question rest{.unit = question.unit, .arguments = question.arguments};
    rest.unit.source.text.clear();
    return digest(pack(rest));
}

QString clangResourceFolder()
{
    const QString packaged = absolutePath("../lib/kiln/clang", QCoreApplication::applicationDirPath());
    return QFileInfo::exists(packaged) ? packaged : KILN_CLANG_RESOURCE_DIR;
}

} // namespace

StagedUnit::StagedUnit(const Question &question) : m_surroundings(surroundingsOf(question))
{
    m_arguments = question.arguments;
    m_arguments << "-nostdinc" << "-isystem" << clangResourceFolder() + "/include" << "-Wno-unknown-warning-option"
                << "-ferror-limit=100" << "-fparse-all-comments" << "-fspell-checking"
                << "-I" << m_root.filePath(embeddedFolder);
    for (const QString &folder : question.unit.folders) {
        QDir().mkpath(mirrored(folder));
        m_arguments << "-I" << mirrored(folder);
    }
    for (const SourceFile &header : question.unit.headers)
        add(header);
    m_source = add(question.unit.source);
}

bool StagedUnit::serves(const Question &question) const
{
    return m_surroundings == surroundingsOf(question);
}

QString StagedUnit::userPath(const QString &staged) const
{
    return m_userPaths.value(QDir::cleanPath(staged));
}

QString StagedUnit::withUserPaths(QString message) const
{
    return message.remove(m_root.filePath("files")).remove(m_root.filePath(embeddedFolder) + '/');
}

QString StagedUnit::mirrored(const QString &path) const
{
    return m_root.filePath("files") + absolutePath(path, "/");
}

/// A file that cannot be written shows as Clang's own "file not found".
QString StagedUnit::add(const SourceFile &file)
{
    const QString path = QDir::cleanPath(
        file.includeName.isEmpty() ? mirrored(file.path) : m_root.filePath(embeddedFolder + '/' + file.includeName));
    QDir().mkpath(folderOf(path));
    if (QFile copy(path); copy.open(QIODevice::WriteOnly))
        copy.write(file.text);
    m_userPaths.insert(path, file.path);
    return path;
}

} // namespace kiln::language
