#include "ui/window/session.h"

#include "core/project/project_file.h"

#include <QFileInfo>

namespace kiln::ui {

void saveSession(const Shell &shell)
{
    QStringList files;
    for (int index = 0; index < shell.editors.count(); ++index)
        files << static_cast<EditorPage *>(shell.editors.widget(index))->editor().file().path();
    const Project &project = shell.workspace.project();
    QSettings &store = shell.preferences.store();
    store.setValue("session/files", files);
    store.setValue("session/current", files.value(shell.editors.currentIndex()));
    store.setValue("session/project", project.path);
    store.setValue("session/optionSet", shell.workspace.optionSet().name);
    // Loose files have options, headers and launches too, and no file of their own to keep them in.
    store.setValue("session/looseFolder", project.folder);
    store.setValue("session/looseProject",
                   project.path.isEmpty() ? QString::fromUtf8(serializeProject(project)) : QString());
}

QFuture<void> restoreSession(QObject & /*owner*/, Shell shell)
{
    const auto stored = [&](const char *key) { return shell.preferences.store().value(key); };
    const QString path = stored("session/project").toString();
    const QString loosePath = stored("session/looseFolder").toString() + "/loose.kiln.json";
    if (QFileInfo::exists(path)) {
        co_await shell.files.openProject(path);
    } else if (Expected<Project> loose = parseProject(loosePath, stored("session/looseProject").toString().toUtf8())) {
        loose->path.clear();
        loose->sources.removeIf([](const QString &source) { return !QFileInfo::exists(source); });
        loose->headers.removeIf([](const EmbeddedHeader &header) { return !QFileInfo::exists(header.path); });
        shell.workspace.replaceProject(*loose);
    }
    const QList<OptionSet> sets = shell.workspace.project().optionSets;
    shell.workspace.chooseOptionSet(std::ranges::find(sets, stored("session/optionSet").toString(), &OptionSet::name) -
                                    sets.begin());

    const QStringList files = stored("session/files").toStringList() << stored("session/current").toString();
    for (const QString &file : files) {
        const Place place{file};
        if (QFileInfo::exists(file))
            co_await shell.editors.goTo(place);
    }
}

} // namespace kiln::ui
