#include "core/folder/folder.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/project/project_file.h"

#include <QFileInfo>

namespace kiln {
namespace {

FolderProgram programOfProjectFile(const QString &path)
{
    const Expected<QByteArray> bytes = readFile(path, limits::projectBytes);
    const Expected<Project> project = bytes.and_then([&](const QByteArray &text) { return parseProject(path, text); });
    if (project)
        return {*project, *bytes};
    return {.project = {.path = path, .folder = folderOf(path), .optionSets = {defaultOptionSet()}},
            .trouble = project.error()};
}

/// The files that others list or include, under any of their names.
class UsedFiles {
public:
    /// All but `own`.
    void add(Reach reach, const QString &own = {})
    {
        reach.files.remove(own);
        reach.files.remove(QFileInfo(own).canonicalFilePath());
        m_files += reach.files;
        for (const QString &name : std::as_const(reach.missingNames)) {
            if (!own.endsWith('/' + name))
                m_missingNames[fileNameOf(name)] << name;
        }
    }

    bool has(const QString &path) const
    {
        const Reach reach{m_files, m_missingNames.value(fileNameOf(path))};
        return reach.has(path) || reach.has(QFileInfo(path).canonicalFilePath());
    }

private:
    QSet<QString> m_files;
    QHash<QString, QSet<QString>> m_missingNames; ///< By their last parts.
};

Reach reachOfProject(Project project, IncludeMap &includes, const MappingOptions &options)
{
    options.extend(project);
    Reach reach;
    for (const QString &source : std::as_const(project.sources))
        reach += isBinaryFile(source) ? Reach{{source}} : includes.reachOf(source, project);
    if (project.path.isEmpty())
        return reach;
    reach.files << project.path;
    for (const EmbeddedHeader &header : std::as_const(project.headers))
        reach.files << header.path;
    return reach;
}

} // namespace

const FolderProgram *Folder::program(const QString &key) const
{
    const auto found = std::ranges::lower_bound(programs, key, {}, &FolderProgram::key);
    return found != programs.end() && found->key() == key ? &*found : nullptr;
}

QList<qsizetype> Folder::programsReaching(const QString &file) const
{
    const bool mayBeIncluded = isKernelHeader(file) || (isKernelSource(file) && !program(file));
    QList<qsizetype> indices;
    for (qsizetype index = 0; index < programs.size(); ++index) {
        const FolderProgram &each = programs[index];
        if (each.reach.has(file) || (each.reach.isOpenEnded && mayBeIncluded) ||
            (file == settings.path && each.project.path.isEmpty()))
            indices << index;
    }
    return indices;
}

QString whyNoProgramsIn(const Folder &folder)
{
    const QString reason =
        subst(Tr::tr("%1 has no program: no NAME.kiln.json, and no .cl file that stands alone."), folder.path);
    return (QStringList(reason) + folder.notes).join(' ');
}

Folder mapFolder(const FolderListing &listing, ScannedFiles &scanned, const MappingOptions &options)
{
    scanned.keepOnly(listing.stamps);
    IncludeMap includes(scanned);
    Folder folder{listing};
    UsedFiles used;
    for (const EmbeddedHeader &header : listing.settings.headers)
        used.add({{header.path}});

    // Headers come last: only those that no source has reached are left to read.
    QStringList paths = listing.stamps.keys();
    std::ranges::sort(paths, {}, [](const QString &path) { return std::pair(isKernelHeader(path), path); });
    for (qsizetype done = 0; done < paths.size(); ++done) {
        if (options.stop.stop_requested())
            return {listing};
        options.progress(done);
        const QString &path = paths[done];
        if (isKernelHeader(path) && used.has(path))
            continue;
        FolderProgram program =
            isProjectFile(path) ? programOfProjectFile(path) : FolderProgram{listing.loneProject(path)};
        program.reach = reachOfProject(program.project, includes, options);
        used.add(program.reach, path);
        if (!isKernelHeader(path))
            folder.programs << program;
    }

    QStringList parts;
    folder.programs.removeIf([&](const FolderProgram &program) {
        const bool isPart = program.project.path.isEmpty() && used.has(program.key());
        if (isPart)
            parts << program.key();
        return isPart;
    });
    UsedFiles built;
    for (const FolderProgram &program : std::as_const(folder.programs))
        built.add(program.reach);
    for (const QString &part : std::as_const(parts)) {
        if (!built.has(part))
            folder.notes << subst(Tr::tr("%1 is not built: it is included, but by no program."), part);
    }
    return folder;
}

} // namespace kiln
