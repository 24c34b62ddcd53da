#include "ui/widgets/wrapping_delegate.h"

#include <QHeaderView>
#include <QTreeView>

namespace kiln::ui {

WrappingDelegate::WrappingDelegate(QTreeView &view, int column, int mostLines)
    : QStyledItemDelegate(&view), m_view(view), m_mostLines(mostLines)
{
    view.setUniformRowHeights(false);
    view.setItemDelegateForColumn(column, this);
    connect(view.header(), &QHeaderView::sectionResized, this, [this, column](int section) {
        if (section == column)
            emit sizeHintChanged({});
    });
}

void WrappingDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->features |= QStyleOptionViewItem::WrapText;
}

QSize WrappingDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem placed = option;
    const bool spans = m_view.isFirstColumnSpanned(index.row(), index.parent());
    placed.rect = QRect(0, 0, spans ? m_view.header()->length() : m_view.columnWidth(index.column()), 1);
    for (QModelIndex level = index; level.isValid() && index.column() == 0; level = level.parent())
        placed.rect.adjust(m_view.indentation(), 0, 0, 0);
    const QSize size = QStyledItemDelegate::sizeHint(placed, index);
    return {size.width(), std::min(size.height(), m_mostLines * option.fontMetrics.lineSpacing()) + 1};
}

} // namespace kiln::ui
