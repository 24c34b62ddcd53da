#include "ui/workspace/set_ups.h"

#include "core/base/files.h"
#include "core/project/project_file.h"
#include "ui/workspace/setting_for.h"

namespace kiln::ui {
namespace {

constexpr QLatin1StringView programsGroup("programs");

/// The first release kept one list of {first source, folder, the project as JSON}.
QVariantMap releasedEntryOf(const QSettings &store, const QString &source)
{
    for (const QVariant &each : store.value("session/looseProjects").toList()) {
        if (const QStringList entry = each.toStringList(); entry.value(0) == source)
            return {{"folder", entry.value(1)}, {"project", entry.value(2)}};
    }
    return {};
}

} // namespace

Project plainProjectOf(const QString &source)
{
    return {.folder = folderOf(source), .sources = {source}, .optionSets = {defaultOptionSet()}};
}

SetUp storedSetUp(QSettings &store, const QString &key)
{
    store.sync();
    const QString setting = settingFor(programsGroup, key);
    const QVariantMap entry = store.contains(setting) ? store.value(setting).toMap() : releasedEntryOf(store, key);
    SetUp setUp{.choices = {entry["optionSet"].toString(), entry["launch"].toString(), entry["ticked"].toBool(),
                            entry.value("variation", -1).toInt(), entry["buildsOnly"].toBool()},
                .allowedFlags = entry["allowedFlags"].toStringList(),
                .overridesFolder = entry["overridesFolder"].toBool()};
    if (!isProjectFile(key)) {
        setUp.loose =
            parseLooseProject(entry["folder"].toString(), entry["project"].toString()).value_or(plainProjectOf(key));
    }
    return setUp;
}

void storeSetUp(QSettings &store, const QString &key, const SetUp &setUp)
{
    const Choices &choices = setUp.choices;
    QVariantMap entry{{"path", key},
                      {"optionSet", choices.optionSet},
                      {"launch", choices.launch},
                      {"ticked", choices.comparesTickedOnly},
                      {"variation", choices.comparedVariation},
                      {"buildsOnly", choices.comparesBuildsOnly},
                      {"allowedFlags", setUp.allowedFlags},
                      {"overridesFolder", setUp.overridesFolder}};
    if (setUp.loose) {
        entry["folder"] = setUp.loose->folder;
        entry["project"] = QString::fromUtf8(serializeProject(*setUp.loose));
    }
    store.setValue(settingFor(programsGroup, key), entry);
}

Project withMovedFiles(Project loose, const FileMove &moved)
{
    std::ranges::transform(loose.sources, loose.sources.begin(), moved);
    for (EmbeddedHeader &header : loose.headers)
        header.path = moved(header.path);
    loose.folder = moved(loose.folder);
    return loose;
}

void copySetUp(QSettings &store, const QString &key, const FileMove &moved)
{
    SetUp setUp = storedSetUp(store, key);
    if (setUp == SetUp() || setUp == SetUp{plainProjectOf(key)})
        return;
    if (setUp.loose)
        setUp.loose = withMovedFiles(*setUp.loose, moved);
    storeSetUp(store, moved(key), setUp);
}

Expected<Project> parseLooseProject(const QString &folder, const QString &json)
{
    KILN_TRY(Project project, parseProject(folder + "/loose.kiln.json", json.toUtf8()));
    project.path.clear();
    return project;
}

} // namespace kiln::ui
