#include "core/record/project_folder.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/model/names.h"
#include "core/project/project_file.h"

#include <QDir>

namespace kiln {

Expected<PlacedProject> placeProject(const ProgramDraft &draft, const QString &output)
{
    Project project = draft.project;
    setRecordedFrom(project, draft.from);
    const QByteArray text = serializeProject(project);

    PlacedProject placed;
    for (QSet<QString> taken{"data"};;) {
        const QString name = claimName(draft.name, taken);
        const QString folder = output + '/' + name;
        placed.path = folder + '/' + name + ".kiln.json";
        if (QDir().mkdir(folder)) {
            // The project's file comes last, so that half a folder is never taken for a project.
            const auto written =
                writeFolder(folder, draft.files).and_then([&] { return writeFile(placed.path, text); });
            if (!written)
                QDir(folder).removeRecursively();
            return written.map([&] { return placed; });
        }
        if (const QFileInfo there(folder); !there.exists() && !there.isSymLink())
            return failure(subst(Tr::tr("The folder %1 cannot be made."), folder));

        const auto isThere = [&](const QString &file) { return QFileInfo::exists(folder + '/' + file); };
        // A log names the driver's temporary files, and so is never the same twice.
        OutputFiles lasting = draft.files;
        lasting.remove("build.log");
        if (readFile(placed.path, text.size()) == text && std::ranges::all_of(lasting.keys(), isThere) &&
            clashingFiles(folder, lasting).isEmpty())
            return PlacedProject{placed.path};
        if (placed.keptEarlier.isEmpty() &&
            recordedFrom(loadProject(placed.path).value_or(Project())).key == draft.from.key)
            placed.keptEarlier = placed.path;
    }
}

Expected<> extendProject(const ProgramDraft &draft, const QString &path)
{
    KILN_TRY(const Project stored, loadProject(path));
    Project project = stored;
    const QStringList names = launchNamesOf(project);
    OutputFiles data;
    for (Launch launch : draft.project.launches) {
        if (names.contains(launch.name))
            continue;
        launch.changeFiles([&](const QString &file) {
            if (!draft.files.contains(file))
                return file;
            QString free = file;
            while (data.contains(free) || QFileInfo::exists(project.folder + '/' + free))
                free.insert(free.lastIndexOf('.'), '_');
            data[free] = draft.files[file];
            return free;
        });
        project.launches << launch;
    }
    RecordedFrom from = recordedFrom(project);
    if (from.signatures.isEmpty())
        from.signatures = draft.from.signatures;
    from.notes << draft.from.notes;
    from.notes.removeDuplicates();
    setRecordedFrom(project, from);
    if (project == stored)
        return {};
    KILN_CHECK(writeFolder(project.folder, data));
    return writeFile(path, serializeProject(project));
}

} // namespace kiln
