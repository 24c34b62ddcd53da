#include "ui/exchange/exchange_commands.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/import/importer.h"
#include "core/model/names.h"
#include "core/project/risky_flags.h"
#include "ui/widgets/form_dialog.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMessageBox>

namespace kiln::ui {

void ExchangeCommands::askToImport()
{
    FormDialog dialog(m_shell.window, Tr::tr("Import"),
                      Tr::tr("Makes a project of an Oclgrind .sim file, or of a dumped program or a captured launch "
                             "of the Intercept Layer for OpenCL Applications. The originals stay as they are."),
                      Tr::tr("Import"));
    QLineEdit *from = dialog.addPath(Tr::tr("From"), {},
                                     Tr::tr("Simulations and dumps (*.sim CLI_*_source.cl kernel.cl);;All files (*)"));
    QLineEdit *to = dialog.addPath(Tr::tr("To folder"), {});
    connect(from, &QLineEdit::textChanged, to, [to, proposed = QString()](const QString &path) mutable {
        if (to->text() != proposed)
            return;
        const QFileInfo file(absolutePath(path));
        proposed = path.isEmpty() ? QString() : absolutePath(file.completeBaseName() + "-kiln", file.path());
        to->setText(proposed);
    });
    from->setFocus();
    if (dialog.exec() == QDialog::Accepted)
        importFrom(from->text(), absolutePath(to->text()));
}

void ExchangeCommands::askToExport()
{
    const Project project = m_shell.program().project();
    if (project.launches.isEmpty()) {
        post(Severity::Note,
             Tr::tr("A host program is made from a launch, and there is none yet. Run a kernel first."));
        return;
    }
    FormDialog dialog(m_shell.window, Tr::tr("Export Host Program"),
                      subst(Tr::tr("Writes a program that runs the launch without Kiln, with the sources as they "
                                   "are now and the option set '%1'."),
                            m_shell.program().optionSet().name),
                      Tr::tr("Export"));
    QComboBox *launch = dialog.addChoice(Tr::tr("Launch"), launchNamesOf(project));
    const QComboBox *language =
        dialog.addChoice(Tr::tr("Language"), {"C11", Tr::tr("C++17 with opencl.hpp"), Tr::tr("Python with PyOpenCL")});
    const QLineEdit *to = dialog.addPath(Tr::tr("To folder"), absolutePath("host", project.folder));
    launch->setCurrentIndex(int(m_shell.program().launches().chosenIndex()));
    launch->setFocus();
    if (dialog.exec() == QDialog::Accepted) {
        Launches &launches = m_shell.program().launches();
        launches.choose(launch->currentText());
        exportTo(absolutePath(to->text(), project.folder), launches.choice().value_or(LaunchChoice()),
                 HostLanguage(language->currentIndex()));
    }
}

QFuture<void> ExchangeCommands::importFrom(QString path, QString folder, QStringList approvedFlags)
{
    const Activity activity(m_shell.activities, subst(Tr::tr("Importing %1…"), fileNameOf(path)));
    const auto find = [path] { return findCaptures(path); };
    const Expected<FoundCaptures> found = co_await inBackground(find);
    const Expected<QList<Device>> devices = m_shell.workspace.runnableDevices();
    if (!found || (found->needsDevice() && !devices)) {
        post(Severity::Error, found ? devices.error() : found.error());
        co_return;
    }
    // A launch is read by building its program, with the options that came with it.
    Project built;
    for (const Capture &capture : found->captures)
        built.optionSets << (capture.kernel.isEmpty() ? QList<OptionSet>() : capture.optionSets);
    if (const QStringList flags = riskyFlagsIn(built); flags != approvedFlags && !flags.isEmpty()) {
        m_shell.notices.post(
            Severity::Warning, describeRiskyFlags(fileNameOf(path), flags),
            {{Tr::tr("Allow These Flags"), [this, path, folder, flags] { importFrom(path, folder, flags); }}});
        co_return;
    }
    const Device device = devices ? devices->first() : Device();
    const Expected<Import> imported =
        co_await importCaptures(m_shell.workspace.builder(), *found, device, activity.stopToken());
    if (!imported) {
        post(Severity::Error, imported.error());
        co_return;
    }
    const QString summary =
        imported->projects.size() == 1
            ? subst(Tr::tr("Imported to %1."), folder)
            : subst(Tr::tr("Imported %1 projects to %2. This is the first."), imported->projects.size(), folder);
    const Delivery delivery{folder, imported->files, summary, imported->notes,
                            absolutePath(imported->projects.first(), folder)};
    co_await deliver(delivery);
}

QFuture<void> ExchangeCommands::exportTo(QString folder, LaunchChoice launch, HostLanguage language)
{
    const Expected<QList<Device>> devices = m_shell.program().devicesToRunOn();
    if (!devices) {
        post(Severity::Error, devices.error());
        co_return;
    }
    const Activity activity(m_shell.activities, Tr::tr("Exporting…"));
    const BuildRequest request = m_shell.program().request(devices->first());
    const QPointer<Program> program = &m_shell.program();
    const Revision revision = program->revision();
    Runner runner(m_shell.workspace.builder());
    const RunRequest run{request, launch};
    const PreparedRun prepared = co_await runner.prepare(run, activity.stopToken());
    const BuildResult &build = prepared.result.build;
    if (build.status == Status::Cancelled)
        co_return;
    if (build.status != Status::Success) {
        if (program)
            program->builds().publish(build, revision);
        post(Severity::Error,
             subst(Tr::tr("Nothing is exported, since the project does not build on %1."), build.device.label()));
        co_return;
    }
    const auto generate = [prepared, request, language] { return exportLaunch(prepared, request, language); };
    const Expected<Export> made = co_await inBackground(generate);
    if (!made) {
        post(Severity::Error, made.error());
        co_return;
    }
    const Delivery delivery{folder, made->files, subst(Tr::tr("Exported %1."), absolutePath(made->program, folder)),
                            made->notes};
    co_await deliver(delivery);
}

QFuture<void> ExchangeCommands::deliver(Delivery delivery, bool mayReplace)
{
    const auto compare = [delivery] { return clashingFiles(delivery.folder, delivery.files); };
    const QStringList clashing = co_await inBackground(compare);
    if (!clashing.isEmpty() && !mayReplace) {
        constexpr qsizetype mostNamed = 6;
        const QString names = clashing.mid(0, mostNamed).join(", ") + (clashing.size() > mostNamed ? ", …" : "");
        m_shell.notices.post(
            Severity::Warning,
            subst(Tr::tr("Nothing is written yet, since %1 already has another %2."), delivery.folder, names),
            {{Tr::tr("Replace"), [this, delivery] { deliver(delivery, true); }}});
        co_return;
    }
    const auto write = [delivery] { return writeFolder(delivery.folder, delivery.files); };
    const Expected<> written = co_await inBackground(write);
    if (!written) {
        post(Severity::Error, written.error());
        co_return;
    }
    if (!delivery.projectToOpen.isEmpty())
        co_await m_shell.files.openProject(delivery.projectToOpen);
    post(delivery.notes.isEmpty() ? Severity::Note : Severity::Warning,
         (QStringList(delivery.summary) + delivery.notes).join('\n'));
}

void ExchangeCommands::post(Severity severity, const QString &text)
{
    const QString start = text.section('\n', 0, 3).left(600);
    if (start == text) {
        m_shell.notices.post(severity, text);
        return;
    }
    const auto showAll = [this, text] {
        QMessageBox box(QMessageBox::Information, "Kiln", text, QMessageBox::Ok, &m_shell.window);
        box.setTextFormat(Qt::PlainText);
        if (constexpr int mostLines = 12; text.count('\n') > mostLines) {
            box.setText(text.section('\n', 0, 0));
            box.setDetailedText(text);
        }
        box.exec();
    };
    m_shell.notices.post(severity, start + " …", {{Tr::tr("Show All"), showAll}});
}

} // namespace kiln::ui
