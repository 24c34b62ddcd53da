#include "ui/widgets/wrapping_delegate.h"

#include <QHeaderView>
#include <QTreeView>

namespace kiln::ui {

WrappingDelegate::WrappingDelegate(QTreeView &view) : QStyledItemDelegate(&view), m_view(view)
{
    view.setUniformRowHeights(false);
    view.setItemDelegateForColumn(0, this);
    connect(view.header(), &QHeaderView::sectionResized, this, [this](int section) {
        if (section == 0)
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
    constexpr int mostLines = 6;
    QStyleOptionViewItem placed = option;
    const bool spans = m_view.isFirstColumnSpanned(index.row(), index.parent());
    placed.rect = QRect(0, 0, spans ? m_view.header()->length() : m_view.columnWidth(0), 1);
    for (QModelIndex level = index; level.isValid(); level = level.parent())
        placed.rect.adjust(m_view.indentation(), 0, 0, 0);
    const QSize size = QStyledItemDelegate::sizeHint(placed, index);
    return {size.width(), std::min(size.height(), mostLines * option.fontMetrics.lineSpacing()) + 1};
}

} // namespace kiln::ui
