#include "core/import/captured_project.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/data/fill.h"
#include "core/data/lanes.h"
#include "core/data/npy.h"
#include "core/project/launch_json.h"
#include "core/project/project_file.h"
#include "core/run/bind_argument.h"
#include "core/run/values.h"
#include "core/sources/file_tree.h"
#include "core/sources/gather.h"
#include "core/sources/header_files.h"

#include <QFileInfo>
#include <QJsonArray>

namespace kiln {
namespace {

/// Stores each argument in the shortest form that gives back the very same bytes.
class CapturedLaunchWriter {
public:
    explicit CapturedLaunchWriter(CapturedProject &project) : m_project(project) {}

    Launch write(const CapturedLaunch &captured, const Kernel &kernel)
    {
        m_project.notes << captured.notes;
        Launch launch{.kernel = kernel.name};
        for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
            const Argument &argument = kernel.arguments[index];
            const std::optional<CapturedArgument> &given = captured.arguments[index];
            if (!given)
                continue;
            if (const Expected<LaunchArgument> value = valueOf(*given, argument)) {
                launch.arguments[argument.name] = *value;
            } else {
                m_project.notes << notCarriedOver(argument.name, value.error());
            }
        }
        const auto written = [](const QList<qint64> &sizes) {
            return sizes.isEmpty() ? Written() : extentsJson(sizes);
        };
        launch.global = written(captured.global);
        launch.local = written(captured.local);
        launch.offset = written(captured.offset);
        return launch;
    }

private:
    Expected<LaunchArgument> valueOf(const CapturedArgument &given, const Argument &argument)
    {
        using Kind = BoundArgument::Kind;
        const Kind kind = kindOf(argument);
        LaunchArgument described = given.described;
        if (given.isNull || kind == Kind::Sampler || described.sameAs)
            return given.isNull ? LaunchArgument{.value = QJsonValue()} : described;
        if (given.bytes.isEmpty() && given.localBytes == 0)
            return failure(Tr::tr("It is empty."));

        DataType type = ImageFormat{described.order.value_or(""), described.channel.value_or("")}.pixelType();
        if (kind != Kind::Image) {
            if (!argument.data && kind != Kind::Value && !described.type)
                described.type = "uchar";
            KILN_TRY(type, dataTypeOf(argument, kind == Kind::Value ? LaunchArgument() : described));
        }
        const qint64 size = kind == Kind::Local ? given.localBytes : given.bytes.size();
        const qint64 count = kind == Kind::Value ? 1 : (size - 1) / type.size + 1;
        if (kind == Kind::Local) {
            described.count = count;
            return described;
        }
        if (size != count * type.size) {
            m_project.notes << subst(Tr::tr("%1 had %2 bytes, and has %3 now to fit its type %4. New bytes are zero."),
                                     argument.name, size, count * type.size, type.name);
        }
        Buffer buffer{.name = argument.name, .type = type, .shape = {count}};
        buffer.bytes = given.bytes.leftJustified(count * type.size, '\0', true);
        if (kind == Kind::Value)
            return argumentOfJson(decodeValue(buffer.element(0), type));

        const bool fits = size == buffer.bytes.size();
        describeContents(buffer, fits ? given.bytesFile : QString(), described);
        if (given.expected.size() == size) {
            buffer.name += "_expected";
            buffer.bytes = given.expected.leftJustified(count * type.size, '\0');
            described.expect = listOrFile(buffer, fits ? given.expectedFile : QString());
        } else if (!given.expected.isEmpty()) {
            m_project.notes << subst(Tr::tr("%1 has %2 bytes before the launch and %3 after it, so nothing is "
                                            "expected of it."),
                                     argument.name, size, given.expected.size());
        }
        return described;
    }

    void describeContents(const Buffer &buffer, const QString &rawFile, LaunchArgument &described)
    {
        const auto describe = [&](const Fill &fill, const QJsonValue &word) {
            const auto gives = [&](qint64 count) { return buffer.bytes.startsWith(filled(fill, buffer.type, count)); };
            if (!checkFill(fill, buffer.type) || !gives(qMin<qint64>(buffer.count(), 16)) || !gives(buffer.count()))
                return false;
            if (!described.fill.isGiven())
                described.fill = word;
            if (!described.size.isGiven())
                described.count = buffer.count();
            return true;
        };
        const Lane lane = lanesOf(buffer.type).value(0);
        const Number first = lane.in(buffer.element(0));
        if (describe({}, "zero") || describe({.kind = Fill::Kind::Ramp}, "ramp") ||
            describe({.kind = Fill::Kind::Constant, .value = numberText(lane.scalar, first)},
                     numberJson(lane.scalar, first)))
            return;
        const QJsonValue contents = listOrFile(buffer, rawFile);
        if (contents.isArray())
            described.values = contents;
        else
            described.file = contents.toString();
    }

    QJsonValue listOrFile(const Buffer &buffer, const QString &rawFile)
    {
        constexpr qsizetype mostListedBytes = 128;
        if (buffer.bytes.size() <= mostListedBytes) {
            QJsonArray values;
            for (qint64 index = 0; index < buffer.count(); ++index)
                values << decodeValue(buffer.element(index), buffer.type);
            if (encodeValues(values, buffer.type, {}) == buffer.bytes)
                return values;
        }
        if (!rawFile.isEmpty() && !buffer.bytes.startsWith("\x93NUMPY"))
            return rawFile;
        // Raw bytes keep what lies in the padding too.
        const bool isPlain = buffer.type.kind == DataType::Kind::Scalar;
        const QString file =
            "data/" + claimName(identifierOf(buffer.name), m_project.dataNames) + (isPlain ? ".npy" : ".bin");
        m_project.files[file] = isPlain ? encodeNpy(buffer).join() : buffer.bytes;
        return file;
    }

    CapturedProject &m_project;
};

void noteAbsentFolders(const QString &options, const Project &project, const UnsavedFiles &unsaved, QStringList &notes)
{
    const FileTree tree(unsaved);
    for (const QString &folder : OptionLine(options).includeFolders()) {
        if (!tree.isFolder(absolutePath(folder, project.folder))) {
            notes << subst(Tr::tr("The include folder %1 is not on this machine, so it is left out of the "
                                  "options. Add its headers to the project."),
                           folder);
        }
    }
}

Expected<Unit> unitToCopy(const QString &source, const Project &project, const QString &options,
                          const UnsavedFiles &unsaved)
{
    if (!isBinaryFile(source))
        return gatherUnit(source, project, options, unsaved).map([](const GatheredUnit &all) { return all.unit; });
    KILN_TRY(const QByteArray bytes,
             unsaved.contains(source) ? unsaved[source] : readFile(source, limits::binaryBytes));
    return Unit{.source = {source, bytes}, .isBinary = true, .options = options};
}

} // namespace

std::optional<LaunchArgument> imageOfCodes(const QJsonArray &size, qint64 order, qint64 channel)
{
    for (const QString &orderName : ImageFormat::orders()) {
        for (const QString &channelName : ImageFormat::channels()) {
            if (const ImageFormat format{orderName, channelName};
                format.orderCode() == order && format.channelCode() == channel)
                return LaunchArgument{.size = size, .order = orderName, .channel = channelName};
        }
    }
    return std::nullopt;
}

QString notCarriedOver(const QString &argument, const QString &reason)
{
    return subst(Tr::tr("%1 is not carried over, so give it a value in the launch. %2"), argument, reason);
}

QString overlapNote(const QString &one, const QString &other)
{
    return subst(
        Tr::tr("%1 and %2 overlap in the application. In Kiln each has its own copy, so the result may differ."), one,
        other);
}

Expected<Project> copyProgram(Project original, const UnsavedFiles &unsaved, CapturedProject &made)
{
    QList<Unit> units;
    for (const OptionSet &set : std::as_const(original.optionSets)) {
        for (const QString &source : std::as_const(original.sources)) {
            KILN_TRY(units.emplace_back(), unitToCopy(source, original, set.options, unsaved));
        }
        noteAbsentFolders(set.options, original, unsaved, made.notes);
    }
    const HeaderFiles headers = headerFilesOf(units);
    made.files.add(headers.files);

    // The sources share their options, and one of them may need an include folder more than the others.
    const qsizetype sources = original.sources.size();
    for (qsizetype set = 0; set < original.optionSets.size(); ++set) {
        const auto first = units.cbegin() + set * sources;
        const auto widest =
            std::ranges::max_element(first, first + sources, {}, [](const Unit &unit) { return unit.folders.size(); });
        original.optionSets[set].options = headers.options.value(widest - units.cbegin());
    }

    const auto copy = [&](QString &path, const QString &name, const QByteArray &bytes) {
        made.files[name] = bytes;
        path = absolutePath(name, original.folder);
    };
    QSet<QString> stems;
    for (qsizetype index = 0; index < sources; ++index) {
        const QFileInfo file(original.sources[index]);
        const QString ending = file.fileName().mid(file.completeBaseName().size());
        copy(original.sources[index], claimName(file.completeBaseName(), stems) + ending, units[index].textForDriver());
    }
    for (EmbeddedHeader &header : original.headers) {
        KILN_TRY(const SourceText text, readSource(header.path, unsaved));
        copy(header.path, "embedded/" + header.name, text.bytes);
    }
    return original;
}

Launch launchOfCapture(const CapturedLaunch &captured, const Kernel &kernel, CapturedProject &made)
{
    return CapturedLaunchWriter(made).write(captured, kernel);
}

Expected<CapturedProject> projectOfCapture(const Capture &capture, const std::optional<Kernel> &kernel)
{
    CapturedProject made{.projectFile = capture.name + ".kiln.json", .notes = capture.notes};
    const Project original{.folder = capture.folder, .sources = {capture.source}, .optionSets = capture.optionSets};
    KILN_TRY(Project project, copyProgram(original, {}, made));
    if (kernel) {
        KILN_TRY(const CapturedLaunch launch, capture.readLaunch(*kernel));
        project.launches << launchOfCapture(launch, *kernel, made);
    }
    made.files[made.projectFile] = serializeProject(project);
    made.notes.removeDuplicates();
    return made;
}

} // namespace kiln
