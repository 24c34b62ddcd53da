#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace kiln::ui {

/// Gives the first column of a tree as many lines as its text needs, up to a few.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView &view);

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    QTreeView &m_view;
};

} // namespace kiln::ui
