#pragma once

#include "ui/folder/files_model.h"
#include "ui/shell/shell.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

namespace kiln::ui {

/// The tree of the open folder.
class FilesPanel : public QWidget {
    Q_OBJECT

public:
    explicit FilesPanel(const Shell &shell);

    /// They appear as buttons beside the folder's name, and in the tree's context menu, where null is a separator.
    void setActions(const QList<QAction *> &buttons, const QList<QAction *> &menu);

    /// The file or folder that commands act on: the tree's while that has the focus, else the editor's. It may be
    /// empty.
    QString chosenPath() const;
    /// That if it is a folder, else the one that it lies in, else the top.
    QString chosenFolder() const;
    void reveal(const QString &path);

private:
    void followFolder();
    void open(const QModelIndex &index, bool takesFocus);
    QFuture<void> openPath(QString path, bool takesFocus);

    const Shell &m_shell;
    FilesModel *m_model;
    ItemView *m_view;
    QLabel *m_title;
    QLabel *m_summary;
    QHBoxLayout *m_top;
    QString m_shownFolder;
    // What the view loses when the model is reset.
    QSet<QString> m_expanded;
    QString m_current;
    int m_scrolled = 0;
};

} // namespace kiln::ui
