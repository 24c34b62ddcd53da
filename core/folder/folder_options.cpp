#include "core/folder/folder_options.h"

#include "core/base/disk_record.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/options/option_line.h"
#include "core/project/project_file.h"

namespace kiln {
namespace {

QString withRelativeIncludeFolders(const QString &options, const QString &folder)
{
    OptionLine line(options);
    QStringList folders = line.includeFolders();
    for (QString &each : folders)
        each = each == folder ? "." : pathWithin(each, folder);
    if (folders == line.includeFolders())
        return options;
    line.setIncludeFolders(folders);
    return line.toString();
}

} // namespace

Project withOptionsOfFolder(const Project &lone, const Project &settings)
{
    Project project = relocated(lone, settings.path);
    project.path.clear();
    project.headers = settings.headers;
    project.optionSets = settings.optionSets;
    return project;
}

Expected<> saveOptionsForFolder(const QString &path, const Project &program)
{
    KILN_TRY(const DiskContents former, contentsOnDisk(path));
    Project settings{.path = path, .folder = folderOf(path)};
    if (former) {
        KILN_TRY(settings, parseProject(path, *former));
        KILN_CHECK(keepText(path, *former));
    }
    settings.headers = program.headers;
    for (OptionSet &set : relocated(program, path).optionSets) {
        set.options = withRelativeIncludeFolders(set.options, settings.folder);
        const auto same = std::ranges::find(settings.optionSets, set.name, &OptionSet::name);
        (same == settings.optionSets.end() ? settings.optionSets.emplace_back() : *same) = set;
    }
    KILN_TRY(const DiskContents theirs,
             saveUnlessChanged(path, serializeProject(settings), former ? DiskRecord(*former) : DiskRecord()));
    if (theirs)
        return failure(subst(Tr::tr("%1 is not saved, because another program is writing it."), path));
    return {};
}

} // namespace kiln
