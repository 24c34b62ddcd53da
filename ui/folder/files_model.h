#pragma once

#include "ui/workspace/open_folder.h"

#include <QAbstractItemModel>

namespace kiln::ui {

/// The open folder as a tree, folders first. A program's icon shows its state, and a folder's that something in it
/// fails.
class FilesModel : public QAbstractItemModel {
    Q_OBJECT

public:
    FilesModel(OpenFolder &folder, QObject *parent);

    /// The folder's own for the invalid index.
    QString pathAt(const QModelIndex &index) const { return nodeAt(index).path; }
    bool isFolder(const QModelIndex &index) const { return nodeAt(index).isFolder; }
    QModelIndex indexOf(const QString &path) const;
    /// Such as "40 programs: 2 fail, 5 not built".
    QString summary() const { return m_summary; }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override { return int(nodeAt(parent).children.size()); }
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    void statesChanged();

private:
    struct Node {
        QString path;
        bool isFolder = true;
        qsizetype parent = 0;
        int row = 0;
        QList<qsizetype> children;
    };

    const Node &nodeAt(const QModelIndex &index) const { return m_nodes[qsizetype(index.internalId())]; }
    QModelIndex indexOfNode(qsizetype node) const;
    void takeFiles();
    void takeStates();
    QString describeState(const FolderProgram &program) const;

    OpenFolder &m_folder;
    QStringList m_files;
    QStringList m_folders;
    QList<Node> m_nodes{Node()}; ///< The first is the folder itself.
    QHash<QString, qsizetype> m_nodeOfPath;
    QSet<QString> m_failingFolders;
    QString m_summary;
};

} // namespace kiln::ui
