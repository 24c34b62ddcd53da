#include "core/sources/staged_headers.h"

#include "core/sources/mirror.h"

#include <QDir>

namespace kiln {
namespace {

constexpr QLatin1StringView mirrorFolder("kiln-files");

} // namespace

StagedHeaders::StagedHeaders(const Unit &unit) : m_unit(unit)
{
    writeMirror(unit, mirrorFolder);
    for (qsizetype index = 0; index < unit.folders.size(); ++index) {
        if (!unit.folders[index].isEmpty())
            QFile::link(mirroredPath(mirrorFolder, unit.folders[index]), folderAlias(index));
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
            writeMirroredFile(mirroredPath(embeddedFolder, header.includeName), header.text);
    }
}

} // namespace kiln
