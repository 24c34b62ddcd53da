#include "core/base/tr.h"
#include "core/model/names.h"
#include "ui/shell/shell.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace kiln::ui {
namespace {

/// A labelled list in the toolbar, and the command that opens it.
QComboBox *addToolBarChoice(const Shell &shell, const QString &label, const ActionSpec &spec, int characters)
{
    QComboBox *box = narrowComboBox(bareTitle(spec.title), characters);
    box->setObjectName(spec.id);
    box->setFocusPolicy(Qt::TabFocus); // a click leaves the cursor in the editor
    auto *title = new QLabel(label);
    title->setContentsMargins(10, 0, 4, 0);
    shell.actions.toolBar()->addWidget(title);
    shell.actions.toolBar()->addWidget(box);
    shell.actions.add(Menu::Project, spec, box, [box] { box->showPopup(); });
    return box;
}

void showChoices(QComboBox *box, const QStringList &names, qsizetype chosen)
{
    box->clear();
    box->addItems(names);
    box->setCurrentIndex(int(chosen));
    box->setEnabled(!names.isEmpty());
}

void listPrograms(const Shell &shell, QComboBox *box)
{
    const QList<Program *> &programs = shell.workspace.programs();
    QStringList titles;
    for (const Program *program : programs)
        titles << program->title();
    QStringList shown = shell.program().isBlank() && programs.size() == 1 ? QStringList() : titles;
    for (qsizetype index = 0; index < shown.size(); ++index) {
        if (titles.count(titles[index]) > 1)
            shown[index] += " — " + programs[index]->project().folder;
    }
    showChoices(box, shown, programs.indexOf(&shell.program()));
    box->setToolTip(plainToolTip(keyOf(shell.program().project())));
}

} // namespace

/// The toolbar always says what a command will act on.
void installPrograms(const Shell &shell)
{
    Workspace &workspace = shell.workspace;
    shell.actions.toolBar()->addSeparator();
    shell.actions.menu(Menu::Project)->addSeparator();
    QComboBox *programs =
        addToolBarChoice(shell, Tr::tr("Program"), {"program.choose", Tr::tr("Choose Program…"), {"Ctrl+Alt+P"}}, 22);
    QComboBox *launches = addToolBarChoice(shell, Tr::tr("Launch"), {"launch.choose", Tr::tr("Choose Launch…")}, 14);
    QComboBox *sets = addToolBarChoice(shell, Tr::tr("Options"), {"options.choose", Tr::tr("Choose Option Set…")}, 12);
    programs->setPlaceholderText(Tr::tr("None yet"));
    launches->setPlaceholderText(Tr::tr("None yet"));

    const auto refresh = [&shell, programs, launches, sets] {
        Program &program = shell.program();
        listPrograms(shell, programs);
        showChoices(launches, program.launches().names(), program.launches().chosenIndex());
        showChoices(sets, optionSetNamesOf(program.project()), program.optionSetIndex());
    };
    refresh();
    QObject::connect(&workspace, &Workspace::programsChanged, programs, refresh);
    QObject::connect(programs, &QComboBox::activated, &shell.owner,
                     [&shell](int index) { shell.editors.showProgram(*shell.workspace.programs().at(index)); });
    QObject::connect(launches, &QComboBox::textActivated, &shell.owner,
                     [&shell](const QString &name) { shell.program().launches().choose(name); });
    QObject::connect(sets, &QComboBox::activated, &shell.owner,
                     [&shell](int index) { shell.program().chooseOptionSet(index); });
}

} // namespace kiln::ui
