#include "ui/widgets/wrapping_row.h"

#include <QWidget>

namespace kiln::ui {
namespace {

constexpr int rowGap = 4; ///< Between controls and lines. The margins are as in row().

bool takesSpareRoom(const QLayoutItem *item)
{
    return item->expandingDirections().testFlag(Qt::Horizontal) &&
           item->maximumSize().width() > item->sizeHint().width();
}

} // namespace

WrappingRow::WrappingRow(std::initializer_list<QWidget *> widgets)
{
    for (QWidget *widget : widgets) {
        if (widget)
            addWidget(widget);
        else
            m_items << new QSpacerItem(0, 0, QSizePolicy::Expanding);
    }
}

void WrappingRow::prepend(QWidget *widget)
{
    addWidget(widget);
    m_items.move(m_items.size() - 1, 0);
}

QList<WrappingRow::Line> WrappingRow::linesIn(int width) const
{
    QList<Line> lines;
    for (QLayoutItem *item : m_items) {
        if (item->isEmpty() && !item->spacerItem())
            continue;
        const QSize size = item->sizeHint();
        if (lines.isEmpty() || (size.width() + rowGap > lines.last().spare && !item->spacerItem()))
            lines << Line{.spare = width - rowGap};
        Line &line = lines.last();
        line.items << item;
        line.spare -= size.width() + rowGap;
        line.height = std::max(line.height, size.height());
    }
    return lines;
}

int WrappingRow::heightForWidth(int width) const
{
    int height = 0;
    for (const Line &line : linesIn(width))
        height += line.height + rowGap;
    return height;
}

void WrappingRow::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    int top = rect.top() + rowGap / 2;
    for (const Line &line : linesIn(rect.width())) {
        const int takers = std::max(1, int(std::ranges::count_if(line.items, takesSpareRoom)));
        int left = rect.left() + rowGap;
        for (QLayoutItem *item : line.items) {
            const int wanted = item->sizeHint().width() + (takesSpareRoom(item) ? std::max(0, line.spare) / takers : 0);
            item->setGeometry({left, top, std::min(wanted, rect.right() + 1 - rowGap - left), line.height});
            left += wanted + rowGap;
        }
        top += line.height + rowGap;
    }
}

} // namespace kiln::ui
