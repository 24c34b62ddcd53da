#include "core/base/files.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/import/capture.h"
#include "core/import/sim_file.h"

#include <QFileInfo>

namespace kiln {
namespace {

/// oclgrind-kernel looks in the folder that it is started in, which the file does not name.
Expected<QString> programOfSim(const QString &path, QString program)
{
    const QString folder = folderOf(path);
    program.replace('\\', '/');
    for (const QString &candidate :
         {absolutePath(program, folder), absolutePath(program), absolutePath(fileNameOf(program), folder)}) {
        QFile file(candidate);
        if (!QFileInfo(file).isFile())
            continue;
        if (file.open(QIODevice::ReadOnly) && file.read(4) == "BC\xC0\xDE")
            return failure(subst(Tr::tr("%1 is LLVM bitcode, and Kiln imports OpenCL C."), candidate));
        return candidate;
    }
    return failure(subst(Tr::tr("%1: its program %2 is neither beside it nor in the current folder."), path, program));
}

Expected<CapturedArgument> argumentOfSim(const SimArgument &given, const Argument &argument)
{
    using Kind = BoundArgument::Kind;
    const auto refuse = [&](const QString &message) {
        return failure(subst("%1: %2: %3", given.line, argument.name, message));
    };
    const Kind kind = kindOf(argument);
    if (kind == Kind::Image || kind == Kind::Sampler)
        return refuse(Tr::tr("A .sim file cannot describe an image or a sampler."));
    // OpenCL has no empty buffer, and every access through a null pointer is as invalid.
    if (given.flags.contains("null") || (given.size == 0 && kind == Kind::Buffer)) {
        if (kind != Kind::Buffer)
            return refuse(Tr::tr("Only a buffer can be null."));
        return CapturedArgument{.isNull = true};
    }
    if (kind == Kind::Local) {
        if (!given.values.isEmpty())
            return refuse(Tr::tr("A local argument takes a size and no values."));
        return CapturedArgument{.localBytes = given.size};
    }
    if (!given.type && argument.data && argument.data->isRecord())
        return refuse(Tr::tr("Name the type of the values in the header, as in <size=8 ushort>."));

    const Scalar scalar = given.type.value_or(argument.data ? argument.data->scalar : Scalar::UChar);
    CapturedArgument captured;
    KILN_TRY(captured.bytes, simContents(given, scalar));
    if (!argument.data)
        captured.described.type = keyOf(scalar);
    if (kind != Kind::Buffer)
        return captured;
    if (given.flags.contains("ro") && given.flags.contains("wo"))
        return refuse(Tr::tr("ro and wo exclude each other."));
    if (given.flags.contains("ro") || given.flags.contains("wo"))
        captured.described.access = keyOf(given.flags.contains("ro") ? Access::ReadOnly : Access::WriteOnly);
    if (given.flags.contains("noinit"))
        captured.described.fill = "uninitialized";
    return captured;
}

QStringList notesOfSim(const SimArgument &given, const QString &name)
{
    QStringList notes;
    if (given.size == 0 && !given.flags.contains("null"))
        notes << subst(Tr::tr("%1 has a size of 0. OpenCL has no empty buffer, so a pointer is null instead."), name);
    if (given.flags.contains("dump"))
        notes << subst(Tr::tr("%1 has dump, which a launch does not store. Buffers shows it after a run, and kiln-cli "
                              "run --save %1=FILE saves it."),
                       name);
    return notes;
}

Expected<CapturedLaunch> launchOfSim(const QString &text, const Kernel &kernel)
{
    KILN_TRY(const SimFile sim, parseSim(text));
    if (sim.arguments.size() != kernel.arguments.size()) {
        const qsizetype line = sim.arguments.isEmpty() ? 1 : sim.arguments.last().line;
        return failure(subst(Tr::tr("%1: The kernel %2 has %3 arguments, and the file gives %4."), line, kernel.name,
                             kernel.arguments.size(), sim.arguments.size()));
    }
    // All three dimensions stay, since get_work_dim() is 3 under oclgrind-kernel.
    CapturedLaunch launch{.global = sim.global, .local = sim.local};
    for (qsizetype index = 0; index < sim.arguments.size(); ++index) {
        KILN_TRY(launch.arguments.emplace_back(), argumentOfSim(sim.arguments[index], kernel.arguments[index]));
        launch.notes << notesOfSim(sim.arguments[index], kernel.arguments[index].name);
    }
    return launch;
}

} // namespace

Expected<Capture> readSim(const QString &path)
{
    const auto inFile = [path](const QString &message) -> QString { return path + ':' + message; };
    KILN_TRY(const TextFile file, readTextFile(path, mostSimBytes));
    KILN_TRY(const SimFile sim, parseSim(file.text).map_error(inFile));
    KILN_TRY(const QString source, programOfSim(path, sim.program));
    return Capture{.name = QFileInfo(path).completeBaseName(),
                   .source = source,
                   .folder = folderOf(path),
                   .optionSets = {{.name = "default", .options = folderOf(source) == folderOf(path) ? "" : "-I ."}},
                   .kernel = sim.kernel,
                   .readLaunch = [text = file.text, inFile](const Kernel &kernel) {
                       return launchOfSim(text, kernel).map_error(inFile);
                   }};
}

} // namespace kiln
