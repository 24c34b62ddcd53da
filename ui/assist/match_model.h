#pragma once

#include "core/codebase/matches.h"

#include <QAbstractItemModel>
#include <QStyledItemDelegate>

namespace kiln::ui {

/// Files, and below each its matches. With a replacement it is a preview, whose rows can be unticked.
class MatchModel : public QAbstractItemModel {
    Q_OBJECT
public:
    using Replacement = std::function<QString(const Match &)>;

    /// Paths are shown from `folder`, where they lie in it.
    void setFiles(const QList<FileMatches> &files, const QString &folder);
    const QList<FileMatches> &files() const { return m_files; }
    qsizetype matchCount(bool chosenOnly = false) const;

    void setReplacement(Replacement replacement);
    const Replacement &replacement() const { return m_replacement; }

    /// Null for a file's row.
    const Match *matchAt(const QModelIndex &index) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    QList<FileMatches> m_files;
    QString m_folder;
    Replacement m_replacement;
};

/// Marks the match within its line and, in a preview, what takes its place.
class MatchDelegate : public QStyledItemDelegate {
public:
    explicit MatchDelegate(MatchModel &model) : QStyledItemDelegate(&model), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const MatchModel &m_model;
};

} // namespace kiln::ui
