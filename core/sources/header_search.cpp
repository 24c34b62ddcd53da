#include "core/sources/header_search.h"

#include "core/base/files.h"
#include "core/model/suffixes.h"

#include <QDir>

namespace kiln {
namespace {

/// It exists only in the copies.
constexpr QLatin1StringView anchors("/kiln-anchors");

bool isSameFind(const FileTree::File &a, const FileTree::File &b)
{
    return a.realPath == b.realPath && a.folder.realPath == b.folder.realPath;
}

void addOnce(QStringList &list, const QString &entry)
{
    if (!list.contains(entry))
        list << entry;
}

} // namespace

HeaderSearch::HeaderSearch(FileTree &tree, const QString &source, const Project &project,
                           const QStringList &includeFolders)
    : m_tree(tree), m_source(source), m_sourceFolder(tree.folderAt(folderOf(absolutePath(source))))
{
    for (const EmbeddedHeader &header : project.headers)
        m_embedded[header.name] = header.path;
    for (const QString &folder : includeFolders)
        m_folders << tree.folderAt(QDir(project.folder).absoluteFilePath(folder));
}

ReachedFile HeaderSearch::source() const
{
    return {{.path = m_source, .resolvedPath = absolutePath(fileNameOf(m_source), m_sourceFolder.realPath)},
            m_sourceFolder};
}

QList<ReachedFile> HeaderSearch::find(const Include &include, const ReachedFile &includer)
{
    const QString name = QString(include.name).replace('\\', '/');
    if (name.startsWith('/'))
        return findAbsolute(name);

    QList<ReachedFile> found;
    const QList<FileTree::File> inFolders = findInFolders(name, include.next);
    if (const std::optional<ReachedFile> embedded = findEmbedded(name, include, includer)) {
        if (!inFolders.isEmpty() && inFolders[0].path != embedded->file.path)
            addOnce(m_shadowed, QDir::cleanPath(name));
        found << *embedded;
    } else if (const auto beside = include.angled ? std::nullopt : m_tree.find(includer.folder, name)) {
        // The driver is given these as text and no path, so it cannot know what lies beside them.
        const bool isText = includer.file.path == m_source || !includer.file.includeName.isEmpty();
        if (isText && (inFolders.isEmpty() || !isSameFind(inFolders[0], *beside)))
            addOnce(m_siblings, name);
        else if (isText)
            reach(inFolders[0]);
        found << reach(*beside);
    }
    if (!inFolders.isEmpty() && (found.isEmpty() || include.next)) {
        m_foundInFolders[name] = inFolders[0];
        for (const FileTree::File &file : inFolders)
            found << reach(file);
    }
    if (!found.isEmpty())
        return found;

    const bool isComputed = !include.operand.isEmpty();
    if (const auto beside = include.angled && !isComputed ? std::nullopt : m_tree.find(m_sourceFolder, name)) {
        addOnce(m_siblings, name);
        return {reach(*beside)};
    }
    // The text of a gathered unit may be gathered again.
    return name.startsWith(rootAlias + '/') ? findAbsolute(name.mid(rootAlias.size())) : found;
}

std::optional<ReachedFile> HeaderSearch::findEmbedded(const QString &name, const Include &include,
                                                      const ReachedFile &includer)
{
    const QString beside = QDir::cleanPath(folderOf(includer.file.includeName) + '/' + name);
    const bool isBeside = !includer.file.includeName.isEmpty() && !include.angled && m_embedded.contains(beside);
    const QString embedded = isBeside ? beside : QDir::cleanPath(name);
    if (!m_embedded.contains(embedded))
        return std::nullopt;
    addOnce(m_embeddedSpellings, include.name);
    return ReachedFile{{.path = m_embedded[embedded], .includeName = embedded}, m_sourceFolder};
}

QList<ReachedFile> HeaderSearch::findAbsolute(const QString &name)
{
    const std::optional<FileTree::File> file = m_tree.find({}, name);
    if (!file)
        return {};
    // A link for each folder below the root: one to the root itself would be a loop, in an export too.
    QStringList parts = name.split('/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    if (parts[0] == "..")
        return {};
    const QString top = '/' + parts[0];
    m_links[anchors + '/' + rootAlias + top] = file->links.value(top, top);
    m_hasAbsoluteName = true;
    return {reach(*file)};
}

QList<FileTree::File> HeaderSearch::findInFolders(const QString &name, bool all)
{
    QList<FileTree::File> files;
    for (qsizetype index = 0; index < m_folders.size() && (all || files.isEmpty()); ++index) {
        if (const std::optional<FileTree::File> file = m_tree.find(m_folders[index], name))
            files << *file;
    }
    return files;
}

ReachedFile HeaderSearch::reach(const FileTree::File &file)
{
    m_links.insert(file.links);
    for (const QString &folder : file.passedFolders)
        addOnce(m_passedFolders, folder);
    return {{.path = file.path, .resolvedPath = file.realPath}, file.folder};
}

QList<ReachedFile> HeaderSearch::everythingInReach()
{
    constexpr int mostEntries = 5000;
    QList<ReachedFile> files;
    for (const auto &[name, path] : m_embedded.asKeyValueRange()) {
        files << ReachedFile{{.path = path, .includeName = name}, m_sourceFolder};
        addOnce(m_embeddedSpellings, name);
    }
    for (const FileTree::Folder &folder : m_folders + QList{m_sourceFolder}) {
        // Breadth first, so that the limit spares the nearest files.
        QFileInfoList entries{QFileInfo(folder.path)};
        for (qsizetype next = 0; next < qMin<qsizetype>(entries.size(), mostEntries); ++next) {
            const QFileInfo entry = entries[next];
            const QString name = QDir(folder.path).relativeFilePath(entry.filePath());
            if (entry.isDir())
                entries << QDir(entry.filePath()).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
            else if (!hasSuffixAmong(name, includableSuffixes) || m_embedded.contains(name))
                continue;
            else if (const std::optional<FileTree::File> file = m_tree.find(folder, name);
                     file && file->path != m_source)
                files << reach(*file);
        }
    }
    return files;
}

QStringList HeaderSearch::includeFolders() const
{
    QStringList paths;
    for (const FileTree::Folder &folder : m_folders)
        paths << (m_tree.isFolder(folder.realPath) ? folder.realPath : QString());
    return paths;
}

QStringList HeaderSearch::namesMisledBySourceFolder(const QList<SourceFile> &headers)
{
    QStringList names;
    for (const auto &[name, right] : m_foundInFolders.asKeyValueRange()) {
        const std::optional<FileTree::File> beside = m_tree.find(m_sourceFolder, name);
        if (beside && !isSameFind(*beside, right) &&
            std::ranges::count(headers, beside->realPath, &SourceFile::realPath))
            names << name;
    }
    return names;
}

QString HeaderSearch::anchorFolder() const
{
    return m_hasAbsoluteName ? QString(anchors) : QString();
}

void HeaderSearch::describeWays(Unit &unit) const
{
    for (const auto &[path, target] : m_links.asKeyValueRange())
        unit.links << FileLink{path, target};
    unit.passedFolders = m_passedFolders;
    unit.embeddedSpellings = m_embeddedSpellings;
}

} // namespace kiln
