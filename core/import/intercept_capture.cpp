// The files of the Intercept Layer for OpenCL Applications, as the run.py in its captures reads them.
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/import/capture.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace kiln {
namespace {

Expected<QString> capturedText(const QString &path)
{
    KILN_TRY(const TextFile file, readTextFile(path, limits::mebibyte));
    return file.text.trimmed();
}

/// Empty if there is no such file.
Expected<QString> capturedOptions(const QString &path)
{
    if (!QFileInfo::exists(path))
        return QString();
    KILN_TRY(QString text, capturedText(path));
    return text.replace('\n', ' ');
}

/// A list for each line.
Expected<QList<QList<qint64>>> capturedNumbers(const QString &path)
{
    KILN_TRY(const QString text, capturedText(path));
    QList<QList<qint64>> lines;
    for (const QString &line : text.split('\n')) {
        lines.emplace_back();
        for (const QString &word : line.simplified().split(' ', Qt::SkipEmptyParts)) {
            bool isNumber = false;
            lines.last() << word.toLongLong(&isNumber);
            if (!isNumber || lines.last().last() < 0)
                return failure(subst(Tr::tr("%1:%2: '%3' is not a size."), path, lines.size(), word.left(40)));
        }
    }
    return lines;
}

Expected<> readWorkSizes(const QString &path, CapturedLaunch &launch)
{
    KILN_TRY(const auto lines, capturedNumbers(path));
    const auto unlessZero = [](const QList<qint64> &sizes) {
        return sizes.count(0) == sizes.size() ? QList<qint64>() : sizes;
    };
    launch.global = lines.value(0);
    launch.local = unlessZero(lines.value(1));
    launch.offset = unlessZero(lines.value(2));
    const auto fits = [&](const QList<qint64> &sizes) {
        return sizes.isEmpty() || sizes.size() == launch.global.size();
    };
    if (lines.size() > 3 || launch.global.isEmpty() || launch.global.size() > 3 || launch.global.contains(0) ||
        launch.local.contains(0) || !fits(launch.local) || !fits(launch.offset)) {
        return failure(subst(Tr::tr("%1 must have three lines of one to three numbers: the global size, the local "
                                    "size and the offset."),
                             path));
    }
    return {};
}

/// The text lists the properties that the application gave. The others have the specification's defaults.
LaunchArgument capturedSampler(QString text)
{
    static const QRegularExpression mipFilter(R"(MIP_FILTER_MODE\w*\W+\w+)");
    static const QRegularExpression mode(R"(CL_ADDRESS_(\w+))");
    const QString addressing = mode.match(text).captured(1).toLower();
    return {.normalized = !text.contains("FALSE"),
            .addressing = addressing.isEmpty() ? "clamp" : addressing,
            .filter = text.remove(mipFilter).contains("LINEAR") ? "linear" : "nearest"};
}

/// The lines are: width, height, depth, three sizes in bytes, channel type, channel order and image type.
Expected<LaunchArgument> capturedImage(const QString &path, const Argument &argument)
{
    KILN_TRY(const auto lines, capturedNumbers(path));
    QJsonArray size;
    for (int dimension = 0; dimension < dimensionsOfImage(argument.resolvedType); ++dimension)
        size << lines.value(dimension).value(0);
    if (const auto image = imageOfCodes(size, lines.value(7).value(0), lines.value(6).value(0)))
        return *image;
    return failure(subst(Tr::tr("%1 names an image format that Kiln cannot pass."), path));
}

class EnqueueFolder {
public:
    explicit EnqueueFolder(const QString &path) : m_folder(path) {}

    Expected<CapturedLaunch> read(const Kernel &kernel)
    {
        KILN_CHECK(readWorkSizes(m_folder.filePath("worksizes.txt"), m_launch));
        for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
            const Argument &argument = kernel.arguments[index];
            const Expected<CapturedArgument> captured = readArgument(index, argument);
            m_launch.arguments << (captured ? std::optional(*captured) : std::nullopt);
            if (!captured) {
                m_launch.notes << notCarriedOver(argument.name, captured.error());
            }
        }
        for (const QList<qsizetype> &sharers : std::as_const(m_sharers))
            share(sharers, kernel);
        if (m_folder.exists(subst("Argument%1.bin", kernel.arguments.size())))
            m_launch.notes << subst(Tr::tr("The capture has more arguments than %1 takes here."), kernel.name);
        return m_launch;
    }

private:
    /// `moment` is "Pre" or "Post". Older versions keep the memory of all launches in two folders of their own.
    QString dumpOf(const QString &moment, qsizetype index) const
    {
        QDir folder(m_folder.filePath(moment));
        QString number = "*";
        if (!folder.exists()) {
            folder.setPath(m_folder.filePath(subst("../../memDump%1Enqueue", moment)));
            number = capturedText(m_folder.filePath("enqueueNumber.txt")).value_or("none").rightJustified(4, '0');
        }
        const QFileInfoList found = folder.entryInfoList({subst("Enqueue_%1_*_Arg_%2_*", number, index)}, QDir::Files);
        return found.isEmpty() ? QString() : found.first().filePath();
    }

    Expected<CapturedArgument> readArgument(qsizetype index, const Argument &argument)
    {
        const auto file = [&](const char *pattern) { return m_folder.filePath(subst(pattern, index)); };
        CapturedArgument captured;
        switch (kindOf(argument)) {
        case BoundArgument::Kind::Value: {
            KILN_TRY(captured.bytes, readFile(file("Argument%1.bin"), limits::mebibyte));
            return captured;
        }
        case BoundArgument::Kind::Local: {
            KILN_TRY(const auto lines, capturedNumbers(file("Local%1.txt")));
            return CapturedArgument{.localBytes = lines.value(0).value(0)};
        }
        case BoundArgument::Kind::Sampler: {
            KILN_TRY(const QString text, capturedText(file("Sampler%1.txt")));
            return CapturedArgument{.described = capturedSampler(text)};
        }
        case BoundArgument::Kind::Image: {
            KILN_TRY(captured.described, capturedImage(file("Image_MetaData_%1.txt"), argument));
            break;
        }
        default:
            break;
        }
        const QByteArray handle = readFile(file("Argument%1.bin"), limits::mebibyte).value_or(QByteArray());
        return readMemory(index, argument.name, handle, captured);
    }

    Expected<CapturedArgument> readMemory(qsizetype index, const QString &name, const QByteArray &handle,
                                          CapturedArgument captured)
    {
        const QString before = dumpOf("Pre", index);
        const QString after = dumpOf("Post", index);
        const bool hasHandle = handle.count('\0') != handle.size();
        // The layer takes every argument that was set with no value for local memory.
        const bool wasNull = m_folder.exists(subst("Local%1.txt", index)) || (!handle.isEmpty() && !hasHandle);
        if (before.isEmpty() && after.isEmpty() && wasNull)
            return CapturedArgument{.isNull = true};
        if (before.isEmpty())
            return failure(Tr::tr("The capture does not have its contents before the launch."));
        KILN_TRY(captured.bytes, readFile(before, limits::bufferBytes));
        if (after.isEmpty()) {
            m_launch.notes << subst(Tr::tr("The capture does not have %1 after the launch, so nothing is expected "
                                           "of it."),
                                    name);
        } else {
            KILN_TRY(captured.expected, readFile(after, limits::bufferBytes));
        }
        KILN_CHECK(startAtPointer(index, name, captured));
        // The layer forgets neither of the two when the application sets the argument anew.
        if (wasNull) {
            m_launch.notes << subst(Tr::tr("The application passed %1 both as a buffer and as a null pointer, and the "
                                           "capture does not say which came last. It gets the buffer."),
                                    name);
        }
        if (hasHandle)
            m_sharers[handle] << index;
        return captured;
    }

    /// Of shared virtual memory the whole allocation is dumped, wherever in it the argument pointed.
    Expected<> startAtPointer(qsizetype index, const QString &name, CapturedArgument &captured)
    {
        const QFileInfoList files = m_folder.entryInfoList(
            {subst("SVM_Arg_Offset_%1.txt", index), subst("SVM_Arg_Offset%1.txt", index)}, QDir::Files);
        if (files.isEmpty())
            return {};
        KILN_TRY(const auto lines, capturedNumbers(files.first().filePath()));
        const qint64 offset = lines.value(0).value(0);
        if (offset == 0)
            return {};
        if (offset >= captured.bytes.size()) {
            return failure(subst(Tr::tr("It points %1 bytes into memory of which the capture has %2."), offset,
                                 captured.bytes.size()));
        }
        captured.bytes.remove(0, offset);
        captured.expected.remove(0, offset);
        m_launch.notes << subst(Tr::tr("%1 pointed %2 bytes into its allocation. Its buffer starts there."), name,
                                offset);
        return {};
    }

    /// Of arguments in one allocation, the one that has the data for each. Those that start at different places of it
    /// have dumps of different lengths, and so each its own.
    QMap<qsizetype, qsizetype> ownersAmong(const QList<qsizetype> &sharers, const Kernel &kernel) const
    {
        const auto identity = [&](qsizetype index) {
            const Argument &argument = kernel.arguments[index];
            return std::pair(m_launch.arguments[index]->bytes, argument.isImage() ? argument.resolvedType : QString());
        };
        QList<qsizetype> candidates = sharers;
        std::ranges::stable_sort(candidates, {}, [&](qsizetype index) {
            return std::pair(m_launch.arguments[index]->expected.isEmpty(), !isWritable(kernel.arguments[index]));
        });
        QMap<qsizetype, qsizetype> owners;
        for (const qsizetype index : sharers)
            owners[index] = *std::ranges::find(candidates, identity(index), identity);
        return owners;
    }

    /// Arguments that only overlap get a copy each. Each dump shows what the kernel wrote through any of them, so only
    /// the copy of a sole writer can be held against it.
    void share(const QList<qsizetype> &sharers, const Kernel &kernel)
    {
        const QMap<qsizetype, qsizetype> owners = ownersAmong(sharers, kernel);
        const auto nameOf = [&](qsizetype index) { return kernel.arguments[index].name; };
        for (const qsizetype index : sharers) {
            CapturedArgument &captured = *m_launch.arguments[index];
            if (owners[index] != index) {
                captured = {.described = {.sameAs = nameOf(owners[index])}};
                continue;
            }
            if (index != owners.first())
                m_launch.notes << overlapNote(nameOf(owners.first()), nameOf(index));
            const bool hasOtherWriter = std::ranges::any_of(sharers, [&](qsizetype other) {
                return owners[other] != index && isWritable(kernel.arguments[other]);
            });
            if (!hasOtherWriter || captured.expected.isEmpty() || captured.expected == captured.bytes)
                continue;
            captured.expected.clear();
            m_launch.notes << subst(Tr::tr("Nothing is expected of %1, since the kernel may have written it through "
                                           "another argument."),
                                    nameOf(index));
        }
    }

    QDir m_folder;
    CapturedLaunch m_launch;
    QMap<QByteArray, QList<qsizetype>> m_sharers; ///< Arguments by the application's cl_mem or allocation.
};

} // namespace

QString linkDumpOf(const QString &source)
{
    const QDir folder(folderOf(source));
    const QString name = fileNameOf(source);
    if (folder.entryList({name.section('_', 0, -2) + "_*compile_options.txt"}, QDir::Files).isEmpty())
        return {};
    // A link makes a new program, which has the next free number and no hash, as in CLI_0002_00000000_0000_HASH_.
    static const QRegularExpression numbered(R"(^CLI_\d{4}_\w{8}_)");
    for (const QString &link : folder.entryList({"CLI_*00000000_*link_options.txt"}, QDir::Files, QDir::Name)) {
        const bool makesLibrary = capturedOptions(folder.filePath(link)).value_or("").contains("-create-library");
        if (!makesLibrary && (link > name || !name.contains(numbered)))
            return link;
    }
    return {};
}

Expected<Capture> readProgramDump(const QString &path)
{
    const QDir folder(folderOf(path));
    const QString prefix = fileNameOf(path).chopped(qsizetype(strlen("source.cl")));
    Capture capture{.name = prefix.chopped(1), .source = path, .folder = folder.path()};

    static const QRegularExpression ending("(compile_|link_)?options\\.txt$",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList builds;
    for (const QString &name : folder.entryList({prefix + '*'}, QDir::Files)) {
        if (name.contains(ending))
            builds << QString(name).remove(ending);
        else if (name != fileNameOf(path))
            capture.notes << subst(Tr::tr("%1 is not carried over."), name);
    }
    builds.removeDuplicates();
    const QString laterLink = linkDumpOf(path);
    for (const QString &build : std::as_const(builds)) {
        const bool isCompile = folder.exists(build + "compile_options.txt");
        OptionSet set{.name = subst("build %1", capture.optionSets.size() + 1)};
        KILN_TRY(set.options,
                 capturedOptions(folder.filePath(build + (isCompile ? "compile_options.txt" : "options.txt"))));
        QString link = build + "link_options.txt";
        if (isCompile && !folder.exists(link) && !laterLink.isEmpty()) {
            link = laterLink;
            capture.notes << subst(Tr::tr("The link options are those of the application's next link, in %1."), link);
        }
        KILN_TRY(set.linkOptions, capturedOptions(folder.filePath(link)));
        const bool isOnlyLink = !isCompile && !folder.exists(build + "options.txt");
        if (isOnlyLink && !capture.optionSets.isEmpty() && capture.optionSets.last().linkOptions.isEmpty())
            capture.optionSets.last().linkOptions = set.linkOptions;
        else
            capture.optionSets << set;
        if (isCompile) {
            capture.notes << Tr::tr("The application compiled this source apart. The dump does not say which headers "
                                    "it embedded or what it was linked with: add those to the project.");
        }
    }
    if (capture.optionSets.isEmpty())
        capture.optionSets << OptionSet{.name = "default"};
    capture.notes.removeDuplicates();
    return capture;
}

Expected<Capture> readEnqueueFolder(const QString &path)
{
    const QDir folder(path);
    // For such a program a driver gives an empty source, of which the layer writes the closing NUL.
    if (QFileInfo(folder, "kernel.cl").size() <= 1) {
        return failure(
            subst(Tr::tr("%1 has no source in a kernel.cl. A program that the application made from a binary or from "
                         "SPIR-V cannot be imported."),
                  path));
    }
    const QString nameFile = folder.filePath(folder.exists("knlName.txt") ? "knlName.txt" : "kernelName.txt");
    KILN_TRY(const QString kernel, capturedText(nameFile));
    if (kernel.isEmpty())
        return failure(subst(Tr::tr("%1 names no kernel."), nameFile));
    KILN_TRY(const QString options, capturedOptions(folder.filePath("buildOptions.txt")));
    return Capture{.name = folder.dirName(),
                   .source = folder.filePath("kernel.cl"),
                   .folder = path,
                   .optionSets = {{.name = "default", .options = options}},
                   .kernel = kernel,
                   .readLaunch = [path](const Kernel &built) { return EnqueueFolder(path).read(built); }};
}

} // namespace kiln
