#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace kiln::ui {

/// Gives a column of a tree as many lines as its text needs, up to a few.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView &view, int column = 0, int mostLines = 6);

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    QTreeView &m_view;
    int m_mostLines;
};

} // namespace kiln::ui
