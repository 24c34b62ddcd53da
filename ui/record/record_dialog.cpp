#include "ui/record/record_dialog.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form_dialog.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace kiln::ui {
namespace {

QSpinBox *recordNumberBox(const QString &name, int &number, int least)
{
    auto *box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(least, 9'999'999);
    box->setValue(number);
    QObject::connect(box, &QSpinBox::valueChanged, box, [&number](int value) { number = value; });
    return box;
}

QLineEdit *editing(QString &text, QLineEdit *line)
{
    QObject::connect(line, &QLineEdit::textChanged, line, [&text](const QString &edited) { text = edited; });
    return line;
}

void addChoiceOfLaunches(FormDialog &dialog, RecordSetup &setup)
{
    QLineEdit *kernels = editing(setup.kernels, new QLineEdit(setup.kernels));
    kernels->setAccessibleName(Tr::tr("Kernels"));
    kernels->setPlaceholderText(Tr::tr("all, or the names of those whose launches to keep"));
    dialog.addRow(Tr::tr("Kernels"), {kernels});
    dialog.addRow(Tr::tr("Launches to skip"), {recordNumberBox(Tr::tr("Launches to skip"), setup.skip, 0),
                                               new QLabel(Tr::tr("of each kernel")), nullptr});
    dialog.addRow(Tr::tr("Launches to keep"), {recordNumberBox(Tr::tr("Launches to keep"), setup.count, 0),
                                               new QLabel(Tr::tr("of each kernel")), nullptr});
    dialog.addRow(Tr::tr("Limit of data"),
                  {recordNumberBox(Tr::tr("Limit of data"), setup.limitMebibytes, 1), new QLabel("MiB"), nullptr});
}

} // namespace

std::optional<RecordSetup> askWhatToRecord(QWidget &parent, RecordSetup setup, const QString &edit)
{
    const bool records = edit.isEmpty();
    const RecordSetup example = RecordSetup::example();
    // Else the user's own application would start in Kiln's folder, and be recorded among the examples.
    if (records && setup.command == example.command && setup.output == example.output)
        setup.command = setup.folder = setup.output = QString();
    if (setup.folder.isEmpty())
        setup.folder = QDir::homePath();
    if (setup.output.isEmpty())
        setup.output = "kiln-recorded";
    FormDialog dialog(
        parent, records ? Tr::tr("Record an Application") : Tr::tr("Run the Application with This Edit"),
        records ? Tr::tr("Runs an application, and makes a project of each OpenCL program in it, with its real data.")
                : subst(Tr::tr("Runs the application that %1 was recorded from, with this project's "
                               "sources and options in place of its own."),
                        edit),
        records ? Tr::tr("Record") : Tr::tr("Run"));

    dialog.setMinimumWidth(dialog.minimumWidth() * 4 / 3); // commands are long
    QLineEdit *folder = nullptr;
    QLineEdit *output = nullptr;
    QList<FormDialog::Chooser> choosers{{Tr::tr("File…"), [&](const QString &) {
                                             const QString file = QFileDialog::getOpenFileName(
                                                 &dialog, dialog.windowTitle(), setup.folder);
                                             if (file.isEmpty())
                                                 return file;
                                             folder->setText(folderOf(file));
                                             return quotedWord(file);
                                         }}};
    if (records && !example.command.isEmpty()) {
        choosers.emplaceBack(Tr::tr("Example"), [&](const QString &) {
            folder->setText(example.folder);
            output->setText(example.output);
            return example.command;
        });
    }
    QLineEdit *command = editing(setup.command, dialog.addLine(Tr::tr("Command"), setup.command, choosers));
    command->setPlaceholderText(Tr::tr("such as ./app --size 64, or THREADS=4 ./app"));
    folder = editing(setup.folder, dialog.addPath(Tr::tr("Start in"), setup.folder));
    if (records) {
        output = editing(setup.output, dialog.addPath(Tr::tr("To folder"), setup.output));
        output->setToolTip(Tr::tr("Where the projects go. A relative path starts where the application does."));
        addChoiceOfLaunches(dialog, setup);
    }
    command->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(setup) : std::nullopt;
}

} // namespace kiln::ui
