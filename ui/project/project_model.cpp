#include "ui/project/project_model.h"

#include "core/base/tr.h"
#include "core/protocol/build_job.h"
#include "ui/look/icons.h"
#include "ui/widgets/controls.h"

#include <QDir>

namespace kiln::ui {
namespace {

QStandardItem *projectItem(ProjectModel::Kind kind, const QString &text, const QString &path)
{
    auto *item = new QStandardItem(icon(kind == ProjectModel::Kind::Launch ? "run" : "file"), text);
    item->setEditable(false);
    item->setData(int(kind), ProjectModel::KindRole);
    item->setData(path, ProjectModel::PathRole);
    item->setToolTip(plainToolTip(path));
    return item;
}

} // namespace

void ProjectModel::setProject(const Project &project)
{
    // Editing options or a launch's values must not disturb the selection.
    Project shown{.folder = project.folder, .sources = project.sources, .headers = project.headers};
    for (const Launch &launch : project.launches)
        shown.launches << Launch{launch.name};
    if (std::exchange(m_shown, shown) == shown)
        return;

    clear();
    QStandardItem *sources = addGroup(Tr::tr("Sources"), project.sources.isEmpty());
    for (const QString &source : project.sources)
        sources->appendRow(projectItem(Kind::Source, QDir(project.folder).relativeFilePath(source), source));
    QStandardItem *headers = addGroup(Tr::tr("Embedded headers"), project.headers.isEmpty());
    for (const EmbeddedHeader &header : project.headers)
        headers->appendRow(projectItem(Kind::Header, header.name, header.path));
    QStandardItem *launches = addGroup(Tr::tr("Launches"), project.launches.isEmpty());
    for (const Launch &launch : project.launches)
        launches->appendRow(projectItem(Kind::Launch, launch.name, {}));
}

void ProjectModel::markUnusedHeaders(const QList<BuildResult> &builds)
{
    bool isKnown = false;
    QSet<QString> included;
    for (const BuildResult &build : builds) {
        for (const Unit &unit : build.job ? build.job->units : QList<Unit>()) {
            isKnown = true;
            for (const SourceFile &header : unit.headers)
                included << header.includeName;
        }
    }
    for (const QModelIndex &row : match(index(0, 0), KindRole, int(Kind::Header), -1, Qt::MatchRecursive)) {
        QStandardItem *item = itemFromIndex(row);
        const bool isUnused = isKnown && !included.contains(item->text());
        const QString remark = isUnused ? Tr::tr("No source of the last build includes this name.") : QString();
        QFont font;
        font.setItalic(isUnused);
        item->setFont(font);
        item->setIcon(icon(isUnused ? "note" : "file"));
        item->setAccessibleDescription(remark);
        item->setToolTip(plainToolTip((row.data(PathRole).toString() + '\n' + remark).trimmed()));
    }
}

QStandardItem *ProjectModel::addGroup(const QString &title, bool isEmpty)
{
    auto *group = new QStandardItem(title);
    group->setFlags(Qt::ItemIsEnabled);
    QFont bold;
    bold.setBold(true);
    group->setFont(bold);
    if (isEmpty) {
        auto *none = new QStandardItem(Tr::tr("None yet"));
        none->setFlags({});
        group->appendRow(none);
    }
    appendRow(group);
    return group;
}

} // namespace kiln::ui
