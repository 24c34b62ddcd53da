#include "core/base/tr.h"
#include "ui/record/recording_panel.h"
#include "ui/widgets/lazy_panel.h"

#include <QMenu>

namespace kiln::ui {

void installRecord(const Shell &shell)
{
    auto *recorder = new Recorder(shell);
    RecordActions actions;
    actions.record = shell.actions.add(Menu::File, {"record.record", Tr::tr("Recor&d an Application…"), {}, "record"},
                                       recorder, [recorder] { recorder->askToRecord(); });
    shell.actions.menu(Menu::File)->insertAction(shell.actions.find("file.import"), actions.record);
    shell.actions.menu(Menu::Run)->addSeparator();
    actions.handBack = shell.actions.add(
        Menu::Run, {"record.handBack", Tr::tr("Run the Application with This Edit"), {"Ctrl+Alt+R"}, "run"}, recorder,
        [recorder] { recorder->handBack(); });
    actions.stop = shell.actions.add(Menu::Run, {"record.stop", Tr::tr("Stop the Recording"), {}, "stop"}, recorder,
                                     [recorder] { recorder->stop(); });
    actions.record->setIconText(Tr::tr("Record…"));
    actions.handBack->setIconText(Tr::tr("Run with the Edit"));
    actions.stop->setIconText(Tr::tr("Stop"));
    actions.stop->setEnabled(false);
    QObject::connect(recorder, &Recorder::changed, actions.stop,
                     [recorder, stop = actions.stop] { stop->setEnabled(recorder->state() != Recorder::State::Idle); });

    auto *panel = new LazyPanel<RecordingPanel>(
        [&shell, recorder, actions] { return new RecordingPanel(shell, *recorder, actions); });
    recorder->setParent(panel); // which still reads it while the window is taken apart
    shell.panels.add("recording", Tr::tr("Recording"), panel, PanelArea::Editor);
    QObject::connect(recorder, &Recorder::started, panel, [panel] { panel->panel(); }); // before any output
    QObject::connect(recorder, &Recorder::wantsToBeSeen, panel, [&shell, panel] { shell.panels.enter(panel); });
}

} // namespace kiln::ui
