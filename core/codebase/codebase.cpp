#include "core/codebase/codebase.h"

#include "core/base/files.h"
#include "core/devices/properties.h"
#include "core/project/risky_flags.h"
#include "core/sources/gather.h"
#include "core/sources/logical_lines.h"

#include <QFileInfo>

namespace kiln {
namespace {

QStringList headersOf(const QString &source, const BuildRequest &request)
{
    const QString options =
        expandDeviceMacros(request.options.options, request.device).value_or(request.options.options);
    const GatheredUnit gathered =
        gatherUnit(source, request.project, options, request.unsaved).value_or(GatheredUnit());
    // Where it cannot follow a name, gathering takes all that is in reach. Then only what a directive names counts.
    QStringList paths;
    QByteArray directives = options.toUtf8() + directivesOf(gathered.unit.source.text);
    QList<SourceFile> rest = gathered.unit.headers;
    const auto take = [&](const SourceFile &header) {
        if (gathered.knowsAllNames || !header.includeName.isEmpty() ||
            directives.contains(fileNameOf(header.path).toUtf8())) {
            paths << header.path;
            directives += gathered.knowsAllNames ? QByteArray() : directivesOf(header.text);
            return true;
        }
        return false;
    };
    while (rest.removeIf(take) > 0) {
    }
    return paths;
}

} // namespace

Codebase withReachedFiles(Codebase codebase)
{
    QSet<QString> reached;
    for (CodeProgram &program : codebase.programs) {
        const Project &project = program.request.project;
        if (program.files.isEmpty()) {
            for (const QString &source : project.sources)
                program.files << source << (isBinaryFile(source) ? QStringList() : headersOf(source, program.request));
            program.files.removeDuplicates();
        }
        reached += QSet<QString>(program.files.begin(), program.files.end());
        for (const EmbeddedHeader &header : project.headers)
            reached << header.path;
    }

    QStringList &files = codebase.files;
    files << reached.values();
    files.removeDuplicates();
    QHash<QString, int> names;
    files.removeIf([&](const QString &file) {
        const QString real = QFileInfo(file).canonicalFilePath();
        return isBinaryFile(file) || (!real.isEmpty() && names[real]++ > 0);
    });
    files.sort();
    return codebase;
}

void addFolder(Codebase &codebase, const Folder &folder, const Device &device)
{
    codebase.files << folder.files;
    QSet<QString> known;
    for (const CodeProgram &program : std::as_const(codebase.programs))
        known << keyOf(program.request.project);
    for (const FolderProgram &program : folder.programs) {
        if (known.contains(program.key()) || !program.trouble.isEmpty())
            continue;
        const OptionSet options = withoutRiskyFlags(program.project.optionSets.value(0));
        codebase.programs << CodeProgram{
            .request = {.project = program.project, .options = options, .device = device, .unsaved = codebase.texts},
            .files = program.reach.files.values(),
            .hasOwnSetUp = !program.project.path.isEmpty(),
            .mayReachMore = program.reach.isOpenEnded};
    }
}

QStringList codeFilesOf(const Codebase &codebase)
{
    QSet<QString> reached;
    for (const CodeProgram &program : codebase.programs)
        reached += QSet<QString>(program.files.begin(), program.files.end());
    QStringList files = codebase.files;
    files.removeIf([&](const QString &file) {
        return file.endsWith(".json") || !(reached.contains(file) || isKernelSource(file) || isKernelHeader(file));
    });
    return files;
}

} // namespace kiln
