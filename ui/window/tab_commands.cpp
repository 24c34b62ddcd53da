#include "ui/window/tab_commands.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/window/tab_list.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QMenu>

#include <ranges>

namespace kiln::ui {

TabCommands::TabCommands(const Shell &shell) : QObject(&shell.owner), m_shell(shell), m_editors(shell.editors)
{
    addClosing();
    addSplitting();
    addSwitching();
    enableCommands();
    connect(&m_editors, &EditorTabs::tabsChanged, this, &TabCommands::enableCommands);
    connect(&m_editors, &EditorTabs::currentFileChanged, this, &TabCommands::enableCommands);
    connect(&m_editors, &EditorTabs::menuRequested, this, &TabCommands::showMenu);
    connect(&m_editors, &EditorTabs::listRequested, this, [this] { new TabList(m_editors); });
    connect(&m_editors, &EditorTabs::aboutToClose, this, [this](QWidget *tab) {
        const Document *document = EditorTabs::documentOf(tab);
        if (!document)
            m_closed << ClosedTab{.tool = tab};
        else if (!m_shell.workspace.documents().find(document->path()))
            m_closed << ClosedTab{.file = document->path()};
    });
}

void TabCommands::add(QMenu *menu, const ActionSpec &spec, std::function<void()> act, Condition applies)
{
    m_commands.emplace_back(m_shell.actions.add(menu, spec, this, std::move(act)), std::move(applies));
}

void TabCommands::enableCommands()
{
    for (const auto &[action, applies] : std::as_const(m_commands))
        action->setEnabled(m_editors.currentTab() && (!applies || applies()));
    m_shell.actions.find("tab.reopen")->setEnabled(!m_closed.isEmpty());
}

void TabCommands::addClosing()
{
    QMenu *file = m_shell.actions.menu(Menu::File);
    QAction *next = m_shell.actions.find("file.closeProject");
    add(file, {"file.close", Tr::tr("&Close"), {"Ctrl+W"}}, [this] { m_editors.close(m_editors.currentTab()); });
    file->insertAction(next, m_shell.actions.find("file.close"));
    auto *menu = new QMenu(Tr::tr("Tabs"), file);
    file->insertMenu(next, menu);

    const auto addFor = [&](const ActionSpec &spec, const std::function<QList<QWidget *>()> &tabs) {
        add(menu, spec, [this, tabs] { close(tabs()); }, [tabs] { return !tabs().isEmpty(); });
    };
    addFor({"tab.closeOthers", Tr::tr("Close Other Tabs")}, [this] {
        QList<QWidget *> tabs = currentPart()->tabs();
        tabs.removeOne(m_editors.currentTab());
        return tabs;
    });
    addFor({"tab.closeRight", Tr::tr("Close Tabs to the Right")},
           [this] { return currentPart()->tabs().mid(currentPart()->currentIndex() + 1); });
    addFor({"tab.closeSaved", Tr::tr("Close Saved Tabs")}, [this] {
        QList<QWidget *> tabs = m_editors.tabs();
        tabs.removeIf([](QWidget *tab) {
            const Document *document = EditorTabs::documentOf(tab);
            return !document || document->isUnsaved();
        });
        return tabs;
    });
    addFor({"tab.closeAll", Tr::tr("Close All Tabs")}, [this] { return m_editors.tabs(); });
    m_shell.actions.add(menu, {"tab.reopen", Tr::tr("Reopen Closed Tab"), {"Ctrl+Shift+T"}}, this,
                        [this] { reopen(); });

    menu->addSeparator();
    const auto isPage = [this] { return m_editors.currentTab() == m_editors.currentPage(); };
    add(
        menu, {"tab.copyPath", Tr::tr("Copy Path")},
        [this] { QApplication::clipboard()->setText(m_editors.currentDocument()->path()); }, isPage);
    const auto openFolder = [this] {
        const QString folder = folderOf(m_editors.currentDocument()->path());
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
            m_shell.notices.post(Severity::Warning, subst(Tr::tr("No file manager could open %1."), folder));
    };
    add(menu, {"tab.openFolder", Tr::tr("Open Containing Folder")}, openFolder, isPage);
}

void TabCommands::addSplitting()
{
    QMenu *view = m_shell.actions.menu(Menu::View);
    const auto hasCompany = [this] { return currentPart()->count() > 1; };
    const auto canSplit = [this, hasCompany] {
        return m_editors.currentTab() == m_editors.currentPage() || hasCompany();
    };
    const auto isSplit = [this] { return m_editors.parts().size() > 1; };
    view->addSeparator();
    add(
        view, {"view.splitRight", Tr::tr("Split Right"), {"Ctrl+\\"}},
        [this] { m_editors.split(m_editors.currentTab(), Qt::RightEdge); }, canSplit);
    add(
        view, {"view.splitDown", Tr::tr("Split Down"), {"Ctrl+Alt+\\"}},
        [this] { m_editors.split(m_editors.currentTab(), Qt::BottomEdge); }, canSplit);
    const auto moveOn = [this] {
        const QList<TabPart *> parts = m_editors.parts();
        m_editors.move(m_editors.currentTab(), parts.value(parts.indexOf(currentPart()) + 1, parts.first()),
                       parts.size() > 1 ? std::nullopt : std::optional(Qt::RightEdge));
    };
    add(view, {"view.moveTab", Tr::tr("Move Tab to the Next Part"), {"Ctrl+Alt+Right"}}, moveOn,
        [isSplit, hasCompany] { return isSplit() || hasCompany(); });
    add(view, {"view.unsplit", Tr::tr("Remove All Splits")}, [this] { m_editors.unsplit(); }, isSplit);
    view->addSeparator();
}

void TabCommands::addSwitching()
{
    QMenu *menu = m_shell.actions.menu(Menu::Go)->addMenu(Tr::tr("Tabs"));
    const auto turn = [this](int step) {
        const QList<QWidget *> tabs = m_editors.tabs();
        m_editors.enter(tabs[(tabs.indexOf(m_editors.currentTab()) + step + tabs.size()) % tabs.size()]);
    };
    add(menu, {"go.nextTab", Tr::tr("Next Tab"), {"Ctrl+PgDown"}}, [turn] { turn(1); });
    add(menu, {"go.previousTab", Tr::tr("Previous Tab"), {"Ctrl+PgUp"}}, [turn] { turn(-1); });
    add(menu, {"go.recentTab", Tr::tr("Last Used Tab"), {"Ctrl+Tab"}}, [this] { cycle(1); });
    add(menu, {"go.oldestTab", Tr::tr("Longest Unused Tab"), {"Ctrl+Shift+Tab"}}, [this] { cycle(-1); });
    add(menu, {"go.tabList", Tr::tr("List of Tabs…"), {"Ctrl+Alt+E"}}, [this] { new TabList(m_editors); });
    menu->addSeparator();
    for (const int number : {1, 2, 3}) {
        add(
            menu, {subst("go.part%1", number), subst(Tr::tr("Editor Part %1"), number), {subst("Ctrl+%1", number)}},
            [this, number] { m_editors.enter(m_editors.parts().at(number - 1)->currentWidget()); },
            [this, number] { return m_editors.parts().size() >= number; });
    }
}

void TabCommands::cycle(int step)
{
    const QList<QWidget *> &tabs = m_editors.recentTabs();
    if (QGuiApplication::queryKeyboardModifiers() & Qt::ControlModifier)
        (new TabList(m_editors))->cycle(step);
    else
        m_editors.enter(tabs[(step + tabs.size()) % tabs.size()]);
}

void TabCommands::showMenu(const QPoint &global)
{
    auto *menu = new QMenu(&m_editors);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addGroup = [&](const QStringList &ids) {
        for (const QString &id : ids) {
            if (QAction *action = m_shell.actions.find(id))
                menu->addAction(action);
        }
        menu->addSeparator();
    };
    addGroup({"file.close", "tab.closeOthers", "tab.closeRight", "tab.closeSaved", "tab.closeAll", "tab.reopen"});
    if (m_editors.currentTab() == m_editors.currentPage())
        addGroup({"tab.copyPath", "tab.openFolder", "folder.reveal"});
    addGroup({"view.splitRight", "view.splitDown", "view.moveTab", "view.unsplit", "view.hidePanels"});
    menu->popup(global);
}

/// With one question for all that is unsaved.
QFuture<void> TabCommands::close(QList<QWidget *> tabs)
{
    QList<QPointer<OpenFile>> files;
    QList<QPointer<QWidget>> closing;
    // The current one goes last, or each would bring another program to the front.
    for (QWidget *tab : m_editors.recentTabs() | std::views::reverse) {
        if (!tabs.contains(tab))
            continue;
        closing << tab;
        Document *document = EditorTabs::documentOf(tab);
        const auto goes = [&](EditorPage *page) { return tabs.contains(page); };
        if (document && !files.contains(document) && std::ranges::all_of(m_editors.pagesOf(document), goes))
            files << document;
    }
    if (!co_await m_shell.saves.settle(files))
        co_return;
    for (QWidget *tab : std::as_const(closing)) {
        if (Document *document = EditorTabs::documentOf(tab); document && files.contains(document))
            m_shell.workspace.documents().close(document);
        else if (m_editors.recentTabs().contains(tab))
            m_editors.close(tab);
    }
}

void TabCommands::reopen()
{
    m_closed.removeIf([this](const ClosedTab &closed) {
        return closed.tool ? EditorTabs::partOf(closed.tool) != nullptr
                           : m_shell.workspace.documents().find(closed.file) || !QFileInfo::exists(closed.file);
    });
    const ClosedTab last = m_closed.isEmpty() ? ClosedTab() : m_closed.takeLast();
    if (last.tool)
        m_shell.panels.enter(last.tool);
    else if (isProjectFile(last.file))
        m_editors.goTo({last.file});
    else if (m_shell.workspace.folder().contains(last.file))
        m_shell.files.openInFolder({last.file});
    else if (!last.file.isEmpty())
        m_shell.files.open({last.file});
    enableCommands();
}

} // namespace kiln::ui
