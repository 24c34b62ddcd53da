#include "ui/editor/editor_tabs.h"

#include "core/base/files.h"
#include "ui/editor/tab_drag.h"
#include "ui/editor/tab_titles.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/split_view.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTabBar>

namespace kiln::ui {

EditorTabs::EditorTabs(Workspace &workspace, Preferences &preferences)
    : m_workspace(workspace), m_preferences(preferences), m_view(new SplitView(makePart()))
{
    column(this)->addWidget(m_view);
    connect(&workspace.documents(), &Documents::opened, this, [this](Document *document) {
        const QScopedValueRollback navigating(m_isNavigating, true);
        connect(document, &Document::stateChanged, this, [this] {
            showTitles();
            emit currentFileChanged();
        });
        addPage(*document, partForPages());
        activate(currentTab());
    });
    connect(&workspace.documents(), &Documents::closed, this, [this](const Document *document) {
        const QList<EditorPage *> pages = pagesOf(document);
        remove({pages.begin(), pages.end()});
    });
    connect(qApp, &QApplication::focusChanged, m_view, [this](QWidget *, const QWidget *now) { followFocus(now); });
}

EditorTabs::~EditorTabs()
{
    m_isArranging = true;
    delete m_view;
}

Document *EditorTabs::documentOf(QWidget *tab)
{
    auto *page = qobject_cast<EditorPage *>(tab);
    return page ? &page->editor().file() : nullptr;
}

QList<EditorPage *> EditorTabs::pagesOf(const Document *document) const
{
    QList<EditorPage *> pages;
    for (QWidget *tab : m_recent) {
        if (document && documentOf(tab) == document)
            pages << static_cast<EditorPage *>(tab);
    }
    return pages;
}

EditorPage *EditorTabs::pageIn(const TabPart *part, const Document *document) const
{
    const QList<EditorPage *> pages = pagesOf(document);
    return pages.value(std::ranges::find(pages, part, &partOf) - pages.begin());
}

QList<TabPart *> EditorTabs::parts() const
{
    QList<TabPart *> all;
    for (QWidget *part : m_view->parts())
        all << static_cast<TabPart *>(part);
    return all;
}

TabPart *EditorTabs::partOf(const QWidget *tab)
{
    // Between them is the part's stack of widgets.
    return qobject_cast<TabPart *>(tab->parentWidget()->parentWidget());
}

QList<QWidget *> EditorTabs::tabs() const
{
    QList<QWidget *> all;
    for (const TabPart *part : parts())
        all << part->tabs();
    return all;
}

TabPart *EditorTabs::makePart()
{
    auto *part = new TabPart;
    new TabDrag(*this, *part);
    connect(part, &TabPart::clicked, this, &EditorTabs::enter);
    connect(part, &TabPart::closeRequested, this, &EditorTabs::close);
    connect(part, &TabPart::menuRequested, this, &EditorTabs::menuRequested);
    connect(part, &QTabWidget::tabBarDoubleClicked, this, &EditorTabs::doubleClicked);
    connect(part->tabBar(), &QTabBar::tabMoved, this, &EditorTabs::tabsChanged);
    connect(part, &TabPart::listRequested, this, &EditorTabs::listRequested);
    connect(part, &QTabWidget::currentChanged, this, [this, part] {
        if (!m_isArranging)
            activate(part->currentWidget());
    });
    return part;
}

TabPart *EditorTabs::addPart(TabPart *beside, Qt::Edge edge)
{
    const QScopedValueRollback arranging(m_isArranging, true);
    TabPart *part = makePart();
    SplitView::split(beside, part, edge);
    return part;
}

/// Of the parts that show a page, the one used last.
TabPart *EditorTabs::partForPages() const
{
    for (const QWidget *tab : m_recent) {
        if (documentOf(partOf(tab)->currentWidget()))
            return partOf(tab);
    }
    return m_page ? partOf(m_page) : parts().first();
}

EditorPage *EditorTabs::pageToShow(Document &document)
{
    const QList<EditorPage *> pages = pagesOf(&document);
    for (EditorPage *page : pages) {
        if (partOf(page)->currentWidget() == page)
            return page;
    }
    for (EditorPage *page : pages) {
        if (documentOf(partOf(page)->currentWidget()))
            return page;
    }
    TabPart *part = partForPages();
    return documentOf(part->currentWidget()) ? addPage(document, part) : pages.first();
}

EditorPage *EditorTabs::addPage(Document &document, TabPart *part)
{
    const EditorPage *const twin = pageOf(&document);
    auto *page = new EditorPage(document, m_preferences);
    CodeEditor *editor = &page->editor();
    put(page, part);
    connect(&page->diskNotice(), &DiskNotice::copyRequested, this, [this](const QString &path) { goTo({path}); });
    connect(editor, &CodeEditor::cursorPositionChanged, this, &EditorTabs::cursorMoved);
    connect(editor, &CodeEditor::zoomRequested, this, &EditorTabs::zoom);
    emit editorOpened(editor);
    if (twin) {
        editor->setTextCursor(twin->editor().textCursor());
        editor->verticalScrollBar()->setValue(twin->editor().verticalScrollBar()->value());
    }
    return page;
}

/// At the end of the part's row, from wherever it is.
void EditorTabs::put(QWidget *tab, TabPart *part)
{
    const QScopedValueRollback arranging(m_isArranging, true);
    if (m_recent.contains(tab))
        takeOut(tab);
    else
        m_recent << tab;
    part->addTab(tab, {});
    showTitles();
}

void EditorTabs::takeOut(QWidget *tab)
{
    TabPart *part = partOf(tab);
    const auto heir =
        std::ranges::find_if(m_recent, [&](const QWidget *it) { return it != tab && partOf(it) == part; });
    if (part->currentWidget() == tab && heir != m_recent.end())
        part->setCurrentWidget(*heir);
    part->removeTab(part->indexOf(tab));
    tab->setParent(this);
    tab->hide();
}

void EditorTabs::removeEmptyParts()
{
    const QScopedValueRollback arranging(m_isArranging, true);
    for (TabPart *part : parts()) {
        if (part->count() == 0)
            m_view->remove(part);
    }
}

void EditorTabs::close(QWidget *tab)
{
    if (Document *document = documentOf(tab); pagesOf(document).size() == 1)
        emit closeRequested(document);
    else
        remove({tab});
}

void EditorTabs::remove(const QList<QWidget *> &tabs)
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    // After a page comes the next of its part, and after a tool whatever was used before it.
    const TabPart *part = currentTab() == m_page ? partOf(m_page) : nullptr;
    for (QWidget *tab : tabs) {
        emit aboutToClose(tab);
        const QScopedValueRollback arranging(m_isArranging, true);
        takeOut(tab);
        m_recent.removeOne(tab);
    }
    QWidget *next = part && part->count() > 0 ? part->currentWidget() : currentTab();
    removeEmptyParts();
    showTitles();
    if (hadFocus && next)
        enter(next);
    else
        activate(next);
    for (QWidget *tab : tabs)
        delete qobject_cast<EditorPage *>(tab);
}

void EditorTabs::activate(QWidget *tab)
{
    if (tab) {
        const QScopedValueRollback arranging(m_isArranging, true);
        partOf(tab)->setCurrentWidget(tab);
        m_recent.move(m_recent.indexOf(tab), 0);
    }
    const QList<TabPart *> all = parts();
    for (TabPart *part : all)
        part->setMarked(all.size() > 1 && part->currentWidget() == tab);

    auto *page =
        static_cast<EditorPage *>(m_recent.value(std::ranges::find_if(m_recent, &documentOf) - m_recent.begin()));
    const bool isAnother = std::exchange(m_page, page) != page;
    if (const Document *document = currentDocument(); document && isAnother && !m_isNavigating) {
        m_workspace.switchToProgramOf(document->path());
        m_workspace.claim(document->path());
    }
    emit tabsChanged();
    if (isAnother) {
        emit currentChanged();
        emit currentFileChanged();
        emit cursorMoved();
    }
}

void EditorTabs::enter(QWidget *tab)
{
    activate(tab);
    if (!tab->isAncestorOf(window()->focusWidget()))
        tab->setFocus();
}

void EditorTabs::followFocus(const QWidget *focused)
{
    if (m_isArranging)
        return;
    for (const TabPart *part : parts()) {
        if (QWidget *tab = part->currentWidget(); tab && tab != currentTab() && tab->isAncestorOf(focused))
            activate(tab);
    }
}

void EditorTabs::showTitles()
{
    QStringList paths;
    for (const Document *document : m_workspace.documents().all())
        paths << document->path();
    const QHash<QString, QString> titles = distinctTitles(paths);
    for (TabPart *part : parts()) {
        for (int index = 0; index < part->count(); ++index) {
            QWidget *tab = part->widget(index);
            if (const Document *document = documentOf(tab)) {
                tab->setWindowTitle(titles.value(document->path()) + (document->isModified() ? " •" : ""));
                part->setTabToolTip(index, plainToolTip(document->path()));
            }
            // Each new text lays out the whole row.
            if (const QString text = withoutMnemonic(tab->windowTitle()); text != part->tabText(index))
                part->setTabText(index, text);
        }
    }
}

void EditorTabs::addTool(const QString &id, QWidget *tool)
{
    m_tools.insert(id, tool);
    tool->setParent(this);
    tool->hide();
    connect(tool, &QWidget::windowTitleChanged, this, &EditorTabs::showTitles);
}

void EditorTabs::showTool(QWidget *tool, bool beside)
{
    const QPointer<QWidget> focused = window()->focusWidget();
    if (!partOf(tool)) {
        QList<TabPart *> others = parts();
        others.removeOne(m_page ? partOf(m_page) : nullptr);
        if (others.isEmpty())
            others << (beside ? addPart(partOf(m_page), Qt::RightEdge) : partOf(m_page));
        put(tool, others.last());
    }
    const bool covers = partOf(tool) == partOf(currentTab());
    if (covers && isAncestorOf(focused)) {
        enter(tool);
        return;
    }
    {
        const QScopedValueRollback arranging(m_isArranging, true);
        partOf(tool)->setCurrentWidget(tool);
        if (focused && focused->isVisible())
            focused->setFocus(); // a split takes it away
    }
    activate(covers ? tool : currentTab());
}

void EditorTabs::split(QWidget *tab, Qt::Edge edge)
{
    if (Document *document = documentOf(tab))
        enter(addPage(*document, addPart(partOf(tab), edge)));
    else
        move(tab, partOf(tab), edge);
}

void EditorTabs::move(QWidget *tab, TabPart *part, std::optional<Qt::Edge> edge)
{
    if (edge)
        part = addPart(part, *edge);
    if (EditorPage *twin = pageIn(part, documentOf(tab)); twin && twin != tab) {
        put(tab, part);
        activate(tab);
        remove({twin});
    } else if (part != partOf(tab)) {
        put(tab, part);
    }
    removeEmptyParts();
    enter(tab);
}

void EditorTabs::unsplit()
{
    QWidget *current = currentTab();
    QList<QWidget *> twins;
    TabPart *first = parts().first();
    for (QWidget *tab : tabs()) {
        if (const Document *document = documentOf(tab); document && pageOf(document) != tab)
            twins << tab;
        else if (partOf(tab) != first)
            put(tab, first);
    }
    enter(current);
    remove(twins);
}

QFuture<void> EditorTabs::goTo(Place place)
{
    const Expected<Document *> document = co_await m_workspace.documents().open(place.file);
    if (!document)
        emit openFailed(document.error());
    if (!document || !pageOf(*document))
        co_return;
    if (const CodeEditor *editor = currentEditor())
        emit leaving(editor->file().placeOf(editor->textCursor().position()));

    const QScopedValueRollback navigating(m_isNavigating, true);
    // A file that a problem or a definition leads into is a part of the program, even if it is also one of its own.
    if (!m_workspace.program().reaches(place.file))
        m_workspace.switchToProgramOf(place.file);
    m_workspace.claim(place.file);
    EditorPage *page = pageToShow(**document);
    activate(page);
    page->setFocus();
    if (place.line <= 0)
        co_return;
    const QList<Mark> &marks = (*document)->marks();
    const auto mark = std::ranges::find(marks, place, [](const Mark &m) { return m.diagnostic.place; });
    page->editor().goTo(mark == marks.end() ? (*document)->positionOf(place.line, place.column)
                                            : mark->cursor.position());
}

QFuture<void> EditorTabs::showProgram(Program &program)
{
    m_workspace.switchTo(program);
    QStringList sources = program.project().sources;
    sources.removeIf(isBinaryFile);
    std::ranges::stable_partition(sources, [this](const QString &path) { return m_workspace.documents().find(path); });
    if (const Document *shown = currentDocument(); shown && program.lists(shown->path()))
        sources.prepend(shown->path());
    const Place top{sources.value(0)};
    if (!sources.isEmpty())
        co_await goTo(top);
}

void EditorTabs::zoom(int steps)
{
    m_preferences.set(preference::fontSize, std::clamp(m_preferences.get(preference::fontSize) + steps, 6, 48));
}

} // namespace kiln::ui
