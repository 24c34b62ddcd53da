#pragma once

#include "ui/editor/editor_page.h"
#include "ui/editor/tab_part.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {

class SplitView;

/// The editor area: parts side by side or above each other, each with a row of tabs. A tab is a page of a document,
/// or a tool. Every open document has a page in one part at least. The program in front follows the current page.
class EditorTabs : public QWidget {
    Q_OBJECT
public:
    EditorTabs(Workspace &workspace, Preferences &preferences);
    ~EditorTabs() override;

    /// The page that was used last. It stays current while a tool has the focus, and even while a tool covers it.
    /// Null while no file is open.
    EditorPage *currentPage() const { return m_page; }
    CodeEditor *currentEditor() const { return m_page ? &m_page->editor() : nullptr; }
    Document *currentDocument() const { return documentOf(m_page); }
    /// Of several, the one used last.
    EditorPage *pageOf(const Document *document) const { return pagesOf(document).value(0); }
    QList<EditorPage *> pagesOf(const Document *document) const;
    /// Null for a tool.
    static Document *documentOf(QWidget *tab);

    /// Opens the place's file and puts the cursor there; if a mark was made there, wherever that has moved to.
    /// With no line, the cursor stays. It covers a tool only if every part shows one. Emits openFailed() if it cannot.
    QFuture<void> goTo(Place place);

    /// Brings a program to the front, with one of its tabs.
    QFuture<void> showProgram(Program &program);

    void zoom(int steps);

    /// Takes the widget, whose window title names its tab. Closing the tab only hides it. Features call Panels::add().
    void addTool(const QString &id, QWidget *tool);
    const QMap<QString, QWidget *> &tools() const { return m_tools; }
    /// Leaves the focus where it is, unless that gets covered. A closed tool opens in another part than the current
    /// page's. If there is none it opens in that part or, if `beside`, in a new one.
    void showTool(QWidget *tool, bool beside = false);

    /// The page or tool that was used last, or null.
    QWidget *currentTab() const { return m_recent.value(0); }
    /// The latest first.
    const QList<QWidget *> &recentTabs() const { return m_recent; }
    /// As they stand, part by part.
    QList<QWidget *> tabs() const;
    qsizetype count() const { return m_recent.size(); }
    /// Makes an open tab current, and gives it the focus.
    void enter(QWidget *tab);
    /// For the last page of a document, it only emits closeRequested().
    void close(QWidget *tab);

    QList<TabPart *> parts() const;
    /// Null for a closed tool.
    static TabPart *partOf(const QWidget *tab);
    /// Shows a page a second time, or moves a tool, in a new part at that edge of its own.
    void split(QWidget *tab, Qt::Edge edge);
    /// Into that part or, with an edge, into a new one there. A part that is left empty goes away.
    void move(QWidget *tab, TabPart *part, std::optional<Qt::Edge> edge = {});
    void unsplit();

    /// The parts, their sizes and their tabs.
    QJsonObject arrangement() const;
    /// For the documents that are open. One that it does not name stays in the first part.
    void arrange(const QJsonObject &arrangement);

    QSize minimumSizeHint() const override { return {240, 120}; }

signals:
    /// Once for each page, and so more than once for a document.
    void editorOpened(kiln::ui::CodeEditor *editor);
    /// Another page is current, or none.
    void currentChanged();
    /// The same, or a file's name or state has changed.
    void currentFileChanged();
    void cursorMoved();
    /// A tab has come, gone or moved, or another is current.
    void tabsChanged();
    /// Before goTo() leaves a place, for "Back".
    void leaving(const kiln::Place &place);
    void closeRequested(kiln::ui::Document *document);
    void aboutToClose(QWidget *tab);
    void openFailed(const QString &reason);
    /// For the current tab.
    void menuRequested(const QPoint &global);
    void doubleClicked();
    void listRequested();

private:
    TabPart *makePart();
    TabPart *addPart(TabPart *beside, Qt::Edge edge);
    TabPart *partForPages() const;
    EditorPage *pageIn(const TabPart *part, const Document *document) const;
    EditorPage *pageToShow(Document &document);
    EditorPage *addPage(Document &document, TabPart *part);
    void put(QWidget *tab, TabPart *part);
    void takeOut(QWidget *tab);
    void remove(const QList<QWidget *> &tabs);
    void removeEmptyParts();
    void activate(QWidget *tab);
    void followFocus(const QWidget *focused);
    void showTitles();
    QJsonObject arrangementOf(QWidget *node) const;
    QWidget *arrangePart(TabPart *part, const QJsonObject &node, QList<QWidget *> &unplaced);

    Workspace &m_workspace;
    Preferences &m_preferences;
    SplitView *m_view = nullptr;
    QMap<QString, QWidget *> m_tools;
    QList<QWidget *> m_recent;
    EditorPage *m_page = nullptr;
    bool m_isNavigating = false; ///< The program is not to follow the page.
    bool m_isArranging = false;  ///< A change of the focus or of a part's tab is not the user's.
};

} // namespace kiln::ui
