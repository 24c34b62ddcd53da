#include "ui/folder/files_panel.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QMenu>
#include <QScrollBar>

namespace kiln::ui {

FilesPanel::FilesPanel(const Shell &shell)
    : m_shell(shell), m_model(new FilesModel(shell.workspace.folder(), this)),
      m_view(new ItemView(Tr::tr("Files"), {})), m_title(plainLabel()), m_summary(plainLabel()), m_top(row({m_title}))
{
    m_view->setModel(m_model);
    m_view->setHeaderHidden(true);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setExpandsOnDoubleClick(false);
    m_view->setIndentation(12);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_top->setStretch(0, 1);
    m_summary->setObjectName("folderSummary");
    m_summary->setContentsMargins(6, 2, 6, 2);
    QVBoxLayout *layout = column(this);
    layout->addLayout(m_top);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_summary);
    setFocusProxy(m_view);

    connect(m_view, &QTreeView::clicked, this, [this](const QModelIndex &index) { open(index, false); });
    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex &index) { open(index, true); });
    connect(m_view, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { m_expanded << m_model->pathAt(index); });
    connect(m_view, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_expanded.remove(m_model->pathAt(index)); });
    connect(m_model, &FilesModel::modelAboutToBeReset, this, [this] {
        m_current = m_model->pathAt(m_view->currentIndex());
        m_scrolled = m_view->verticalScrollBar()->value();
    });
    connect(m_model, &FilesModel::modelReset, this, [this] {
        for (const QString &path : QSet(m_expanded))
            m_view->expand(m_model->indexOf(path));
        m_view->setCurrentIndex(m_model->indexOf(m_current));
        m_view->doItemsLayout();
        m_view->verticalScrollBar()->setValue(m_scrolled);
    });
    connect(m_model, &FilesModel::statesChanged, this, [this] {
        m_summary->setText(m_model->summary());
        m_view->viewport()->update();
    });
    connect(&shell.workspace.folder(), &OpenFolder::changed, this, &FilesPanel::followFolder);
    connect(&shell.editors, &EditorTabs::currentFileChanged, this, [this, shown = QString()]() mutable {
        const Document *document = m_shell.editors.currentDocument();
        if (document && std::exchange(shown, document->path()) != document->path())
            reveal(document->path());
    });
    shell.panels.add("files", Tr::tr("Files"), this, PanelArea::TopLeft, {"Ctrl+Shift+E"});
    m_view->setEmptyText(Tr::tr("No folder is open. File > Open Folder opens one."));
}

void FilesPanel::setActions(const QList<QAction *> &buttons, const QList<QAction *> &menu)
{
    for (QAction *action : buttons)
        m_top->addWidget(actionButton(action));
    for (QAction *action : menu) {
        if (!action) {
            action = new QAction(this);
            action->setSeparator(true);
        }
        m_view->addAction(action);
    }
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void FilesPanel::followFolder()
{
    const QString path = m_shell.workspace.folder().contents().path;
    if (std::exchange(m_shownFolder, path) == path)
        return;
    m_title->setText(fileNameOf(path));
    m_title->setToolTip(plainToolTip(path));
    m_view->setEmptyText(path.isEmpty() ? Tr::tr("No folder is open. File > Open Folder opens one.")
                                        : Tr::tr("This folder is empty."));
    if (!path.isEmpty())
        m_shell.panels.show(this);
}

QString FilesPanel::chosenPath() const
{
    if (window()->focusWidget() == m_view)
        return m_view->selectionModel()->hasSelection() ? m_model->pathAt(m_view->currentIndex()) : QString();
    const Document *document = m_shell.editors.currentDocument();
    return document && m_shell.workspace.folder().contains(document->path()) ? document->path() : QString();
}

QString FilesPanel::chosenFolder() const
{
    const QModelIndex index = m_model->indexOf(chosenPath());
    return m_model->pathAt(m_model->isFolder(index) ? index : index.parent());
}

void FilesPanel::reveal(const QString &path)
{
    if (const QModelIndex index = m_model->indexOf(path); index.isValid()) {
        m_view->setCurrentIndex(index);
        m_view->scrollTo(index);
    }
}

void FilesPanel::open(const QModelIndex &index, bool takesFocus)
{
    if (m_model->isFolder(index))
        m_view->setExpanded(index, !m_view->isExpanded(index));
    else
        openPath(m_model->pathAt(index), takesFocus);
}

/// After a single click the tree keeps the focus, for F2 and Del.
QFuture<void> FilesPanel::openPath(QString path, bool takesFocus)
{
    const Place place{path};
    co_await m_shell.files.openInFolder(place);
    if (!takesFocus)
        m_view->setFocus();
}

} // namespace kiln::ui
