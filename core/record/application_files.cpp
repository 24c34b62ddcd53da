#include "core/record/application_files.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/project/project_file.h"
#include "core/record/recorded_from.h"

#include <QDirIterator>

namespace kiln {
namespace {

bool holdsRecordedProject(const QString &folder)
{
    const QString path = folder + '/' + fileNameOf(folder) + ".kiln.json";
    return QFileInfo(path).isFile() && !recordedFrom(loadProject(path).value_or(Project())).key.isEmpty();
}

} // namespace

QString ApplicationFiles::find(const QByteArray &bytes, const QStringList &folders)
{
    const std::scoped_lock lock(m_mutex);
    for (const QString &folder : folders) {
        if (!m_listed.contains(folder))
            m_listed.insert(folder, list(folder));
        for (const QString &path : m_listed[folder].value(bytes.size())) {
            if (readFile(path, bytes.size()) == bytes)
                return path;
        }
    }
    return {};
}

ApplicationFiles::PathsBySize ApplicationFiles::list(const QString &top)
{
    // The kernel's own file systems have files whose reading blocks or has effects.
    static const QStringList special{"/proc", "/sys", "/dev"};
    PathsBySize paths;
    int entries = 0;
    for (QStringList waiting{top}; !waiting.isEmpty() && entries < limits::folderEntries;) {
        const QString folder = waiting.takeFirst();
        if (special.contains(folder) || holdsRecordedProject(folder))
            continue;
        QDirIterator each(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
        while (each.hasNext() && ++entries < limits::folderEntries) {
            const QFileInfo entry = each.nextFileInfo();
            if (entry.isFile() && entry.size() > 0)
                paths[entry.size()] << entry.filePath();
            else if (entry.isDir() && !entry.isSymLink())
                waiting << entry.filePath();
        }
    }
    return paths;
}

} // namespace kiln
