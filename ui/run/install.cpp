#include "core/base/tr.h"
#include "ui/run/buffers_panel.h"
#include "ui/run/launch_panel.h"
#include "ui/run/output_panel.h"

#include <QMenu>
#include <QToolBar>

namespace kiln::ui {
namespace {

constexpr auto uninitializedKey = "check/uninitialized";

struct RunPanels {
    LaunchPanel *launch;
    OutputPanel *output;
    BuffersPanel *buffers;
};

QFuture<void> startRun(QObject &owner, Shell shell, RunPanels panels, Runs::Order order)
{
    if (const CodeEditor *editor = shell.editors.currentEditor())
        order.cursor = editor->file().placeOf(editor->textCursor().position());
    const Program *program = &shell.program();
    const Runs::Ending ending = co_await shell.program().runs().start(order);
    using Kind = Runs::Ending::Kind;
    if (ending.kind == Kind::Superseded || program != &shell.program())
        co_return;
    if (ending.kind == Kind::Refused) {
        shell.notices.post(Severity::Note, ending.reason);
    } else if (ending.kind == Kind::TooLarge) {
        order.anySize = true;
        shell.notices.post(Severity::Warning, ending.reason, {{Tr::tr("Check Anyway"), [&owner, shell, panels, order] {
                                                                   startRun(owner, shell, panels, order);
                                                               }}});
    }
    // The notice is about this program, and its button would act on whichever is in front.
    const auto withdraw = [&notices = shell.notices, reason = ending.reason] {
        if (notices.text() == reason)
            notices.hide();
    };
    if (ending.kind != Kind::Finished)
        QObject::connect(&shell.workspace, &Workspace::programSwitched, &owner, withdraw, Qt::SingleShotConnection);

    const QList<RunResult> &results = shell.program().runs().results();
    if (results.isEmpty())
        co_return;
    shell.panels.show(panels.output);
    if (results.first().wasLaunched)
        panels.launch->presentAfterRun(results.first().badInput);
}

void addRunActions(const Shell &shell, const RunPanels &panels)
{
    Actions &actions = shell.actions;
    OutputPanel *output = panels.output;
    BuffersPanel *buffers = panels.buffers;
    const auto start = [&shell, panels](const Runs::Order &order) { startRun(shell.owner, shell, panels, order); };
    actions.toolBar()->addAction(
        actions.add(Menu::Run, {"run.run", Tr::tr("&Run"), {"F5"}, "run"}, &shell.owner, [start] { start({}); }));
    actions.add(Menu::Run, {"run.atCursor", Tr::tr("Run the Kernel at the C&ursor"), {"Ctrl+F5"}}, &shell.owner,
                [start] { start({.atCursor = true}); });
    actions.toolBar()->addAction(
        actions.add(Menu::Run, {"run.check", Tr::tr("&Check"), {"Shift+F5"}, "check"}, &shell.owner, [&shell, start] {
            start({{.check = true, .uninitialized = shell.preferences.store().value(uninitializedKey).toBool()}});
        }));
    QAction *uninitialized = actions.add(
        Menu::Run, {"run.uninitialized", Tr::tr("Check for Uninitialised &Values Too")}, &shell.owner, [&shell] {
            shell.preferences.store().setValue(uninitializedKey, shell.actions.find("run.uninitialized")->isChecked());
        });
    uninitialized->setCheckable(true);
    uninitialized->setChecked(shell.preferences.store().value(uninitializedKey).toBool());

    actions.menu(Menu::Run)->addSeparator();
    const auto addForBuffer = [&](const ActionSpec &spec, std::function<void()> act) {
        return actions.add(Menu::Run, spec, buffers, [&shell, buffers, act = std::move(act)] {
            shell.panels.show(buffers);
            act();
        });
    };
    QAction *keep = addForBuffer({"run.keepAsExpected", Tr::tr("&Keep This Result as Expected")},
                                 [buffers] { buffers->keepAsExpected(); });
    buffers->addBufferAction(keep);
    const QList<QAction *> forBuffer{
        keep, addForBuffer({"run.nextMismatch", Tr::tr("Next Mismatch")}, [buffers] { buffers->findNext(true); }),
        addForBuffer({"run.nextNonFinite", Tr::tr("Next NaN")}, [buffers] { buffers->findNext(false); }),
        addForBuffer({"run.saveBuffer", Tr::tr("Save Buffer…")}, [buffers] { buffers->askWhereToSave(); })};
    QAction *save = actions.add(Menu::Run, {"run.savePrinted", Tr::tr("Save &printf Output…")}, output,
                                [output] { output->savePrinted(); });
    actions.menu(Menu::Run)->addSeparator();

    const auto enable = [&shell, buffers, forBuffer, save] {
        for (QAction *action : forBuffer)
            action->setEnabled(buffers->current() != nullptr);
        save->setEnabled(
            !std::ranges::all_of(shell.program().runs().results(), &QString::isEmpty, &RunResult::printed));
    };
    QObject::connect(&shell.workspace, &Workspace::runsChanged, buffers, enable);
    enable();
}

} // namespace

void installRun(const Shell &shell)
{
    auto *editor = new LaunchPanel(shell);
    auto *output = new OutputPanel(shell);
    auto *buffers = new BuffersPanel(shell.workspace);
    shell.panels.add("launch", Tr::tr("Launch"), editor, PanelArea::Right, {"Alt+7"});
    shell.panels.add("output", Tr::tr("Output"), output, PanelArea::Bottom, {"Alt+8"});
    shell.panels.add("buffers", Tr::tr("Buffers"), buffers, PanelArea::Editor, {"Alt+9"});
    addRunActions(shell, {editor, output, buffers});

    QObject::connect(&shell.workspace, &Workspace::launchChosen, editor, [&shell, editor](const QString &name) {
        shell.program().launches().choose(name);
        shell.panels.show(editor);
        if (shell.program().launches().build().kernels.isEmpty())
            shell.program().builds().build();
    });
    QObject::connect(output, &OutputPanel::bufferChosen, buffers,
                     [&shell, buffers](qsizetype run, const QString &name) {
                         buffers->showRun(run, name);
                         shell.panels.enter(buffers);
                     });
}

} // namespace kiln::ui
