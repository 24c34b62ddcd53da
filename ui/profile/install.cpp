#include "core/base/tr.h"
#include "ui/profile/profile_margin.h"
#include "ui/profile/profile_panel.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace kiln::ui {
namespace {

const Preference<int> lanesInStep{"profile/lanes", ProfileOptions().lanes};

int chosenLanes(const Shell &shell)
{
    return std::clamp(shell.preferences.get(lanesInStep), 1, mostLanes);
}

Place cursorPlaceIn(const EditorTabs &editors)
{
    const CodeEditor *editor = editors.currentEditor();
    return editor ? editor->file().placeOf(editor->textCursor().position()) : Place();
}

/// Else a long file would show an empty margin beside its first lines.
void bringFiguresIntoView(EditorTabs &editors, Profiling &profiling)
{
    const CodeEditor *editor = editors.currentEditor();
    if (!editor || !editor->isVisible() || !profiling.profile() || profiling.profile()->lines.isEmpty())
        return;
    const QHash<int, const LineProfile *> lines = profiling.linesIn(editor->file());
    const auto hasFigures = [&lines](const CodeEditor::VisibleLine &line) {
        return lines.contains(line.block.blockNumber() + 1);
    };
    if (const Place worst = profiling.profile()->lines.first().place;
        worst.file.startsWith('/') && std::ranges::none_of(editor->visibleLines(), hasFigures))
        editors.goTo(profiling.presentPlaceOf(worst));
}

QFuture<void> startProfile(ProfilePanel &panel, Shell shell, std::optional<qint64> groups)
{
    const Place cursor = cursorPlaceIn(shell.editors);
    const Program *program = &shell.program();
    const ProfileOptions options{.lanes = chosenLanes(shell), .groups = groups};
    const Expected<bool> finished = co_await Profiling::of(shell.program()).start(options, cursor);
    if (program != &shell.program())
        co_return;
    if (!finished)
        shell.notices.post(Severity::Note, finished.error());
    if (!finished.value_or(false))
        co_return;
    shell.panels.show(&panel);
    if (cursorPlaceIn(shell.editors) == cursor) // else the user has gone on working
        bringFiguresIntoView(shell.editors, Profiling::of(shell.program()));
}

void addLaneChoices(const Shell &shell, QMenu *menu, ProfilePanel *panel)
{
    auto *group = new QActionGroup(panel);
    for (const int lanes : {8, 16, 32, 64}) {
        const ActionSpec spec{"profile.lanes" + QString::number(lanes),
                              subst(Tr::tr("Profile with %1 Work-Items in Step"), lanes)};
        QAction *action = shell.actions.add(menu, spec, panel, [&shell, panel, lanes] {
            shell.preferences.set(lanesInStep, lanes);
            startProfile(*panel, shell, {});
        });
        action->setCheckable(true);
        action->setChecked(lanes == chosenLanes(shell));
        group->addAction(action);
    }
}

void addProfileActions(const Shell &shell, ProfilePanel *panel)
{
    Actions &actions = shell.actions;
    actions.toolBar()->addAction(actions.add(Menu::Run,
                                             {"profile.profile", Tr::tr("Pro&file"), {"Shift+F6"}, "profile"}, panel,
                                             [&shell, panel] { startProfile(*panel, shell, {}); }));
    QMenu *more = actions.menu(Menu::Run)->addMenu(Tr::tr("Profiling"));
    actions.add(more, {"profile.allGroups", Tr::tr("Profile Every Work-Group")}, panel,
                [&shell, panel] { startProfile(*panel, shell, std::numeric_limits<qint64>::max()); });
    more->addSeparator();
    addLaneChoices(shell, more, panel);
    more->addSeparator();
    panel->addButton(
        actions.add(more, {"profile.close", Tr::tr("Close the Profile"), {}, "close"}, panel, [&shell, panel] {
            Profiling::of(shell.program()).close();
            shell.panels.hide(panel);
        }));
    panel->setContextMenuPolicy(Qt::ActionsContextMenu);
    panel->addActions(more->actions());
}

} // namespace

void installProfile(const Shell &shell)
{
    auto *panel = new ProfilePanel(shell);
    shell.panels.add("profile", Tr::tr("Line Profile"), panel, PanelArea::BottomWhenUsed);
    addProfileActions(shell, panel);

    // Each editor shows the profile of the program in front or, if that does not reach its file, of its own.
    const auto showMargin = [&shell](CodeEditor *editor) {
        const QString path = editor->file().path();
        ProfileMargin::showIn(
            *editor, Profiling::of(shell.program().reaches(path) ? shell.program() : shell.workspace.programOf(path)));
    };
    const auto showAll = [&shell, panel, showMargin] {
        panel->refresh();
        for (QWidget *tab : shell.editors.recentTabs()) {
            if (const auto *page = qobject_cast<EditorPage *>(tab))
                showMargin(&page->editor());
        }
    };
    const auto followProgram = [&shell, panel, showAll] {
        Profiling &profiling = Profiling::of(shell.program());
        profiling.disconnect(panel);
        QObject::connect(&profiling, &Profiling::changed, panel, showAll);
        showAll();
    };
    QObject::connect(&shell.editors, &EditorTabs::editorOpened, panel, showMargin);
    QObject::connect(&shell.workspace, &Workspace::programSwitched, panel, followProgram);
    followProgram();
}

} // namespace kiln::ui
