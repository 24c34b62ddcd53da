#include "core/base/tr.h"
#include "ui/debug/debug_panels.h"
#include "ui/debug/source_overlay.h"
#include "ui/debug/symptoms.h"
#include "ui/shell/editor_action.h"

#include <QApplication>
#include <QMenuBar>
#include <QToolBar>

namespace kiln::ui {
namespace {

using debug::Direction;
using debug::Stride;
using Condition = std::function<bool(const Debugging &)>;

int cursorLineOf(const CodeEditor &editor)
{
    return editor.textCursor().blockNumber() + 1;
}

/// Adds a command that is on while the program in front is being debugged, and `isPossible` holds.
QAction *addWhileDebugging(DebugFront &front, QMenu *menu, const ActionSpec &spec, std::function<void(Debugging &)> act,
                           Condition isPossible = {})
{
    QAction *action =
        front.shell().actions.add(menu, spec, &front, [&front, act = std::move(act)] { act(front.debugging()); });
    action->setEnabled(false);
    QObject::connect(&front, &DebugFront::changed, action, [&front, action, isPossible = std::move(isPossible)] {
        action->setEnabled(front.debugging().isActive() && (!isPossible || isPossible(front.debugging())));
    });
    return action;
}

void addSteps(DebugFront &front, QMenu *menu)
{
    const auto add = [&](Stride stride, Direction direction, const ActionSpec &spec) {
        addWhileDebugging(front, menu, spec,
                          [stride, direction](Debugging &debugging) { debugging.step(stride, direction); });
    };
    // As in other debuggers, these also begin.
    const auto addOrBegin = [&](Stride stride, const ActionSpec &spec) {
        front.shell().actions.add(menu, spec, &front, [&front, stride] {
            if (front.debugging().isActive())
                front.debugging().step(stride, Direction::Forward);
            else if (!front.debugging().isRecording())
                front.start(front.debugging().orderToResume());
        });
    };
    constexpr Direction on = Direction::Forward;
    addOrBegin(Stride::Continue, {"debug.continue", Tr::tr("Continue"), {"F4"}, "continue"});
    addOrBegin(Stride::Over, {"debug.stepOver", Tr::tr("Step Over"), {"F10"}, "step-over"});
    addOrBegin(Stride::Into, {"debug.stepInto", Tr::tr("Step Into"), {"F11"}, "step-into"});
    add(Stride::Out, on, {"debug.stepOut", Tr::tr("Step Out"), {"Shift+F11"}, "step-out"});
    addEditorAction(front.shell(), menu, {"debug.runToCursor", Tr::tr("Run to the Cursor"), {"Ctrl+F10"}},
                    [&front](const CodeEditor &editor) {
                        if (front.debugging().isActive())
                            front.debugging().runTo(editor.file(), cursorLineOf(editor), Direction::Forward);
                        else
                            front.start({.stopsAtCursor = true, .item = front.debugging().orderToResume().item});
                    });
    add(Stride::ToBarrier, on, {"debug.nextBarrier", Tr::tr("Run to the Next Barrier"), {"Ctrl+F9"}, "barrier"});
    menu->addSeparator();
    constexpr Direction back = Direction::Backward;
    add(Stride::Continue, back, {"debug.continueBack", Tr::tr("Continue Backwards"), {"Shift+F4"}, "continue-back"});
    add(Stride::Over, back, {"debug.stepBackOver", Tr::tr("Step Back Over"), {"Shift+F10"}, "step-over-back"});
    add(Stride::Into, back, {"debug.stepBackInto", Tr::tr("Step Back Into"), {"Ctrl+F11"}, "step-into-back"});
    add(Stride::Out, back, {"debug.stepBackOut", Tr::tr("Step Back Out"), {"Ctrl+Shift+F11"}, "step-out-back"});
    addWhileDebugging(front, menu, {"debug.runBackToCursor", Tr::tr("Run Back to the Cursor"), {"Ctrl+Shift+F10"}},
                      [&editors = front.shell().editors](Debugging &debugging) {
                          if (const CodeEditor *editor = editors.currentEditor())
                              debugging.runTo(editor->file(), cursorLineOf(*editor), Direction::Backward);
                      });
    add(Stride::ToBarrier, back,
        {"debug.previousBarrier", Tr::tr("Run Back to the Last Barrier"), {"Ctrl+Shift+F9"}, "barrier-back"});
}

void addBreakpointCommands(DebugFront &front, QMenu *menu)
{
    const Shell &shell = front.shell();
    addEditorAction(shell, menu, {"debug.toggleBreakpoint", Tr::tr("Toggle Breakpoint"), {"F9"}},
                    [&front](CodeEditor &editor) { front.breakpoints().toggle(editor.file(), cursorLineOf(editor)); });
    addEditorAction(
        shell, menu, {"debug.condition", Tr::tr("Breakpoint Condition…"), {"Shift+F9"}},
        [](CodeEditor &editor) { editor.findChild<SourceOverlay *>()->editCondition(cursorLineOf(editor)); });
    shell.actions.add(menu, {"debug.removeBreakpoints", Tr::tr("Remove All Breakpoints")}, &front,
                      [&front] { front.breakpoints().removeAll(); });
}

/// The editor's, if it has the focus and something stands at its cursor.
QString expressionInEditor(const Shell &shell)
{
    const CodeEditor *editor = shell.editors.currentEditor();
    return editor && shell.window.focusWidget() == editor ? editor->findChild<SourceOverlay *>()->expressionAtCursor()
                                                          : QString();
}

void goToWriteOfChosen(DebugFront &front)
{
    if (auto *view = qobject_cast<ValuesView *>(QApplication::focusWidget())) {
        view->goToWrite();
        return;
    }
    const CodeEditor *editor = front.shell().editors.currentEditor();
    const QString expression = expressionInEditor(front.shell());
    const Expected<debug::Value> value =
        expression.isEmpty() ? failure(Tr::tr("Put the cursor on a value first, or choose one in Variables."))
                             : editor->findChild<SourceOverlay *>()->valueAt(cursorLineOf(*editor), expression);
    if (value)
        front.debugging().goToWriteOf(*value);
    else
        front.debugging().jumpTo({front.debugging().moment(), value.error()});
}

void goToNextFault(Debugging &debugging)
{
    const QList<debug::Fault> &faults = debugging.record().faults();
    qsizetype next = 0;
    for (qsizetype index = 0; index + 1 < faults.size(); ++index)
        next = faults[index].moment == debugging.moment() ? index + 1 : next;
    debugging.jumpTo({faults[next].moment});
}

void addCauseCommands(DebugFront &front, QMenu *menu)
{
    addWhileDebugging(front, menu, {"debug.originOfValue", Tr::tr("Go to the Write of This Value"), {"Ctrl+F12"}},
                      [&front](Debugging &) { goToWriteOfChosen(front); });
    addWhileDebugging(front, menu, {"debug.goBack", Tr::tr("Go Back from the Write"), {"Ctrl+Shift+F12"}},
                      &Debugging::goBack, &Debugging::canGoBack);
    addWhileDebugging(front, menu, {"debug.nextFault", Tr::tr("Next Fault")}, goToNextFault,
                      [](const Debugging &debugging) { return !debugging.record().faults().isEmpty(); });
    offerCauses(front, menu);
}

void addGroupCommands(DebugFront &front, QMenu *menu, DebugPanels *panels)
{
    addWhileDebugging(front, menu, {"debug.chooseItem", Tr::tr("Choose Work-Item…"), {"Ctrl+Alt+I"}},
                      [panels](Debugging &) { panels->showVariables().beginChoosingItem(); });
    addWhileDebugging(front, menu, {"debug.acrossGroup", Tr::tr("Show Across the Work-Group"), {"Ctrl+Alt+G"}},
                      [&front, panels](const Debugging &debugging) {
                          // The word at the cursor may well be `if`.
                          const QString expression = expressionInEditor(front.shell());
                          panels->showAcross(debugging.evaluate(expression) ? expression : QString());
                      });
    addWhileDebugging(front, menu, {"debug.localMemory", Tr::tr("Show Local Memory at Each Barrier")},
                      [panels](Debugging &) { panels->showLocalMemory(); });
    addWhileDebugging(
        front, menu, {"debug.withEarlierGroups", Tr::tr("Run the Earlier Groups Too")},
        [&front](Debugging &debugging) {
            DebugOrder order = debugging.orderToResume();
            order.withEarlierGroups = true;
            front.start(order);
        },
        [](const Debugging &debugging) { return !debugging.record().followsEarlierGroups(); });
}

} // namespace

void installDebug(const Shell &shell)
{
    auto *front = new DebugFront(shell);
    auto *menu = new QMenu(Tr::tr("&Debug"), &shell.window);
    shell.window.menuBar()->insertMenu(shell.actions.menu(Menu::Help)->menuAction(), menu);

    QAction *start = shell.actions.add(menu, {"debug.debug", Tr::tr("&Debug"), {"Ctrl+Shift+F5"}, "debug"}, front,
                                       [front] { front->start(front->debugging().orderToResume()); });
    const QList<QAction *> tools = shell.actions.toolBar()->actions();
    shell.actions.toolBar()->insertAction(tools.value(tools.indexOf(shell.actions.find("run.check")) + 1), start);
    QAction *stop = shell.actions.add(menu, {"debug.stop", Tr::tr("&Stop Debugging"), {"Ctrl+Shift+F4"}, "stop"}, front,
                                      [front] { front->debugging().stop(); });
    menu->addSeparator();
    addSteps(*front, menu);
    menu->addSeparator();
    addBreakpointCommands(*front, menu);

    auto *panels = new DebugPanels(*front);
    addWhileDebugging(*front, menu, {"debug.addWatch", Tr::tr("Add Watch"), {"Ctrl+Alt+W"}},
                      [&shell, panels](Debugging &debugging) {
                          const QString expression = expressionInEditor(shell);
                          if (debugging.evaluate(expression))
                              debugging.addWatch(expression);
                          else
                              panels->showVariables().beginWatch(expression);
                      });
    menu->addSeparator();
    addGroupCommands(*front, menu->addMenu(Tr::tr("Work-Group")), panels);
    addCauseCommands(*front, menu->addMenu(Tr::tr("Find the Cause")));

    QObject::connect(stop, &QAction::triggered, panels, [stop, panels] {
        stop->setEnabled(false);
        panels->close();
    });
    // It also closes the panel that the user has opened with nothing to show.
    const auto enableStop = [front, stop, panels] {
        stop->setEnabled(front->debugging().isActive() || front->debugging().isRecording() || panels->showsVariables());
    };
    stop->setEnabled(false);
    QObject::connect(front, &DebugFront::changed, stop, enableStop);
    QObject::connect(shell.actions.find("view.variables"), &QAction::triggered, front, enableStop);
    QObject::connect(&shell.editors, &EditorTabs::editorOpened, front,
                     [front](CodeEditor *editor) { new SourceOverlay(*editor, *front); });
}

} // namespace kiln::ui
