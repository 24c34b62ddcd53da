#include "core/project/project_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/options/option_line.h"
#include "core/project/json_layout.h"
#include "core/project/launch_json.h"
#include "core/project/long_numbers.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace kiln {
namespace {

tl::unexpected<QString> mustBe(const QString &key, const QString &what)
{
    return failure(subst(Tr::tr("\"%1\" must be %2."), key, what));
}

/// Projects written on Windows have backslashes.
QString pathInProject(const Project &project, const QJsonValue &value)
{
    return absolutePath(value.toString().replace('\\', '/'), project.folder);
}

Expected<> readFormat(const QString &path, const QJsonValue &format)
{
    if (format.toInteger() < 1 && isFolderFile(path))
        return failure(subst(Tr::tr("A folder's options need \"format\": %1, as a number."), projectFormat));
    if (format.toInteger() < 1)
        return failure(subst(Tr::tr("This is no Kiln project: it needs \"format\": %1."), projectFormat));
    if (format.toInteger() > projectFormat)
        return failure(
            subst(Tr::tr("The project has format %1, and this Kiln reads up to format %2. Use a newer Kiln."),
                  format.toInteger(), projectFormat));
    return {};
}

Expected<> readSources(Project &project, const QJsonValue &sources)
{
    if (!sources.isArray())
        return mustBe("sources", Tr::tr("a list of file names"));
    for (const QJsonValue &source : sources.toArray()) {
        if (source.toString().isEmpty())
            return mustBe("sources", Tr::tr("a list of file names"));
        project.sources << pathInProject(project, source);
    }
    return {};
}

Expected<> readHeaders(Project &project, const QJsonValue &value)
{
    if (!value.isObject() && !value.isUndefined())
        return mustBe("headers", Tr::tr("an object that gives each include name a file name"));
    const QJsonObject headers = value.toObject();
    for (auto header = headers.begin(); header != headers.end(); ++header) {
        KILN_CHECK(checkIncludeName(header.key(), project.headers));
        if (header->toString().isEmpty())
            return mustBe("headers." + header.key(), Tr::tr("a file name"));
        project.headers << EmbeddedHeader{header.key(), pathInProject(project, *header)};
    }
    return {};
}

Expected<> readOutput(Project &project, const QJsonValue &output)
{
    for (const BinaryType type : {BinaryType::Executable, BinaryType::Object, BinaryType::Library}) {
        if (output.isUndefined() || output == keyOf(type)) {
            project.output = type;
            return {};
        }
    }
    return mustBe("output", Tr::tr("\"executable\", \"object\" or \"library\""));
}

/// Option sets and launches: a list of objects with distinct names. One with no name gets "default" or its number.
Expected<QList<QJsonObject>> readNamedList(const QString &key, const QJsonValue &value)
{
    if (!value.isArray() && !value.isUndefined())
        return mustBe(key, Tr::tr("a list of objects"));
    QList<QJsonObject> objects;
    QSet<QString> names;
    for (const QJsonValue &element : value.toArray()) {
        if (!element.isObject())
            return mustBe(key, Tr::tr("a list of objects"));
        QJsonObject object = element.toObject();
        if (!object.contains("name"))
            object["name"] = objects.isEmpty() ? "default" : QString::number(objects.size() + 1);
        const QString name = object.value("name").toString();
        if (name.isEmpty())
            return mustBe(subst("%1[%2].name", key, objects.size()), Tr::tr("a name"));
        if (names.contains(name))
            return failure(subst(Tr::tr("\"%1\" has the name \"%2\" twice."), key, name));
        names << name;
        objects << object;
    }
    return objects;
}

Expected<> readOptionSets(Project &project, const QJsonValue &value)
{
    KILN_TRY(QList<QJsonObject> sets, readNamedList("optionSets", value));
    for (QJsonObject &set : sets) {
        for (const QString key : {"options", "linkOptions"}) {
            if (set.contains(key) && !set.value(key).isString())
                return mustBe(subst("optionSets[%1].%2", project.optionSets.size(), key), Tr::tr("a string"));
        }
        project.optionSets << OptionSet{set.take("name").toString(), set.take("options").toString(),
                                        set.take("linkOptions").toString(), set};
    }
    if (sets.isEmpty())
        project.optionSets << defaultOptionSet();
    return {};
}

Expected<Project> readProject(const QString &path, QJsonObject root)
{
    Project project{.path = absolutePath(path), .folder = folderOf(absolutePath(path))};
    KILN_CHECK(readFormat(path, root.take("format")));
    if (!isFolderFile(path)) {
        KILN_CHECK(readSources(project, root.take("sources")));
    }
    KILN_CHECK(readHeaders(project, root.take("headers")));
    KILN_CHECK(readOutput(project, root.take("output")));
    KILN_CHECK(readOptionSets(project, root.take("optionSets")));
    KILN_TRY(const QList<QJsonObject> launches, readNamedList("launches", root.take("launches")));
    for (const QJsonObject &launch : launches)
        project.launches << launchOfJson(launch);
    project.unknown = root;
    return project;
}

/// Where it is, and what. Qt's own words for the two commonest slips name something else.
std::pair<qsizetype, QString> syntaxErrorIn(const QByteArray &json, const QJsonParseError &error)
{
    static const QRegularExpression slip(R"re("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|(?<comma>,)\s*+[\]}]|//|/\*|#)re");
    const QRegularExpressionMatch match = slip.match(QString::fromLatin1(json));
    // The offset lies just past the offending character.
    if (!match.hasMatch() ||
        (match.hasCaptured("comma") ? match.capturedEnd() - 1 : match.capturedStart()) > error.offset)
        return {qMax(0, error.offset - 1), error.errorString()};
    return {match.capturedStart(), match.hasCaptured("comma")
                                       ? Tr::tr("a trailing comma, which JSON does not allow. Remove it")
                                       : Tr::tr("a comment, which JSON does not allow. Write it as the value of a "
                                                "key such as \"comment\"")};
}

} // namespace

bool isFolderFile(const QString &path)
{
    return fileNameOf(path).compare(folderFileName, Qt::CaseInsensitive) == 0;
}

Expected<Project> parseProject(const QString &path, const QByteArray &bytes)
{
    KILN_TRY(const TextFile file, decodeText(path, bytes));
    if (file.garbled)
        return failure(subst(Tr::tr("%1 is not valid UTF-8, which a project file must be."), path));
    if (file.text.trimmed().isEmpty())
        return failure(
            subst(Tr::tr("%1 is empty. It must hold a JSON object with \"format\": %2."), path, projectFormat));
    // Qt tells a key that starts with a byte order mark from the plain one when it reads, but not when it writes.
    static const QRegularExpression leadingMarks(R"re((?<!\\)"\K(\x{FEFF}|\\u(?i:feff))+)re");
    const QByteArray json = withLongNumbersMarked(QString(file.text).remove(leadingMarks)).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        const auto [offset, cause] = syntaxErrorIn(json, error);
        const qsizetype line = json.left(offset).count('\n') + 1;
        return failure(subst(Tr::tr("%1:%2: syntax error in line %2: %3."), path, line, cause));
    }
    return readProject(path, document.object()).map_error([&](const QString &cause) { return path + ": " + cause; });
}

Expected<Project> loadProject(const QString &path)
{
    KILN_TRY(const QByteArray bytes, readFile(path, limits::projectBytes));
    return parseProject(path, bytes);
}

QByteArray serializeProject(const Project &project)
{
    const QDir folder(project.folder);
    QJsonArray sources;
    for (const QString &source : project.sources)
        sources << folder.relativeFilePath(source);
    QJsonObject headers;
    for (const EmbeddedHeader &header : project.headers)
        headers[header.name] = folder.relativeFilePath(header.path);
    QJsonArray sets;
    for (const OptionSet &set : project.optionSets) {
        QJsonObject object = set.unknown;
        object["name"] = set.name;
        object["options"] = set.options;
        if (!set.linkOptions.isEmpty())
            object["linkOptions"] = set.linkOptions;
        sets << object;
    }
    QJsonArray launches;
    for (const Launch &launch : project.launches)
        launches << toJson(launch);

    QJsonObject root = project.unknown;
    root["format"] = projectFormat;
    if (!isFolderFile(project.path))
        root["sources"] = sources;
    root["optionSets"] = sets;
    if (!headers.isEmpty())
        root["headers"] = headers;
    if (project.output != BinaryType::Executable)
        root["output"] = keyOf(project.output);
    if (!launches.isEmpty())
        root["launches"] = launches;
    return layOutJson(root, {"$schema", "format",      "name",     "sources", "headers", "output", "optionSets",
                             "options", "linkOptions", "launches", "kernel",  "global",  "local",  "offset",
                             "args",    "count",       "size",     "file",    "fill",    "min",    "max"});
}

Project relocated(Project project, const QString &path)
{
    const QString from = project.folder;
    project.path = absolutePath(path);
    project.folder = folderOf(project.path);
    if (from == project.folder)
        return project;

    const auto moved = [&](const QString &file) {
        return QDir::isAbsolutePath(file) ? file : QDir(project.folder).relativeFilePath(absolutePath(file, from));
    };
    for (OptionSet &set : project.optionSets) {
        OptionLine line(set.options);
        QStringList folders = line.includeFolders();
        std::ranges::transform(folders, folders.begin(), moved);
        line.setIncludeFolders(folders);
        set.options = line.toString();
    }
    for (Launch &launch : project.launches)
        launch.changeFiles(moved);
    return project;
}

Expected<Project> projectOfInputs(const QStringList &inputs, const QString &folder)
{
    if (const auto options = std::ranges::find_if(inputs, isFolderFile); options != inputs.end())
        return failure(
            subst(Tr::tr("%1 holds the options of a folder, and is no program. Give the folder."), *options));
    if (std::ranges::any_of(inputs, isProjectFile)) {
        if (inputs.size() > 1)
            return failure(Tr::tr("Give one project file, or source files, but not both."));
        return loadProject(inputs.first());
    }
    Project project{.folder = folder, .optionSets = {defaultOptionSet()}};
    for (const QString &input : inputs)
        project.sources << absolutePath(input);
    project.sources.removeDuplicates();
    return project;
}

} // namespace kiln
