#include "core/opencl/staged_headers.h"

#include "core/base/files.h"

#include <QDir>

namespace kiln::opencl {
namespace {

constexpr QLatin1StringView mirrorFolder("kiln-files");

QString pathBelow(const QString &folder, const QString &path)
{
    QStringList parts = path.split('/', Qt::SkipEmptyParts);
    parts.removeAll("..");
    return folder + '/' + parts.join('/');
}

/// A header that cannot be written shows as the driver's own "file not found".
void stageFile(const QString &path, const QByteArray &text)
{
    QDir().mkpath(folderOf(path));
    QFile file(path);
    if (file.open(QIODevice::WriteOnly))
        file.write(text);
}

} // namespace

StagedHeaders::StagedHeaders(const Unit &unit) : m_unit(unit)
{
    for (qsizetype index = 0; index < unit.folders.size(); ++index) {
        const QString mirror = pathBelow(mirrorFolder, unit.folders[index]);
        QDir().mkpath(mirror);
        QFile::link(mirror, folderAlias(index));
    }
    for (const SourceFile &header : unit.headers) {
        if (header.includeName.isEmpty())
            stageFile(pathBelow(mirrorFolder, header.path), header.text);
    }
}

StagedHeaders::~StagedHeaders()
{
    for (qsizetype index = 0; index < m_unit.folders.size(); ++index)
        QFile::remove(folderAlias(index));
    QDir(mirrorFolder).removeRecursively();
    QDir(embeddedFolder).removeRecursively();
}

void StagedHeaders::addEmbedded()
{
    for (const SourceFile &header : m_unit.headers) {
        if (!header.includeName.isEmpty())
            stageFile(pathBelow(embeddedFolder, header.includeName), header.text);
    }
}

} // namespace kiln::opencl
