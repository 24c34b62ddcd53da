#include "ui/kernels/byte_diagram.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace kiln::ui {

ByteDiagram::ByteDiagram()
{
    setAccessibleName(Tr::tr("Byte diagram"));
}

void ByteDiagram::setRecord(const DataType &record)
{
    constexpr int mostLines = 6;
    m_rows = layoutRows(record);
    m_size = record.size;
    m_highlighted = -1;
    for (m_bytesPerLine = 16; m_bytesPerLine * mostLines < m_size;)
        m_bytesPerLine *= 2;
    setFixedHeight(int(alignedUp(m_size, m_bytesPerLine) / m_bytesPerLine) * lineHeight() + 2);
    update();
}

void ByteDiagram::highlight(int row)
{
    m_highlighted = row;
    update();
}

int ByteDiagram::marginWidth() const
{
    return fontMetrics().horizontalAdvance(QString::number(m_size)) + 10;
}

QList<QRectF> ByteDiagram::boxesOf(const LayoutRow &row) const
{
    const qreal byteWidth = qreal(width() - marginWidth() - 4) / qreal(m_bytesPerLine);
    QList<QRectF> boxes;
    for (qint64 start = row.offset, end = 0; start < row.offset + row.size; start = end) {
        const qint64 line = start / m_bytesPerLine;
        end = qMin(row.offset + row.size, (line + 1) * m_bytesPerLine);
        boxes << QRectF(marginWidth() + qreal(start % m_bytesPerLine) * byteWidth, 1 + qreal(line * lineHeight()),
                        qreal(end - start) * byteWidth, lineHeight());
    }
    return boxes;
}

void ByteDiagram::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(dimTextColour());
    for (qint64 line = 0; line * m_bytesPerLine < m_size; ++line)
        painter.drawText(QRect(0, 1 + int(line) * lineHeight(), marginWidth() - 4, lineHeight()),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(line * m_bytesPerLine));

    // Nested fields, and the later members of a union, are painted over the earlier.
    int hue = 140;
    for (const LayoutRow &row : std::as_const(m_rows)) {
        if (row.depth == 0 && !row.isPadding())
            hue = (hue + 67) % 360;
        for (const QRectF &box : boxesOf(row)) {
            painter.fillRect(box, row.isPadding() ? palette().base().color()
                                                  : tinted(QColor::fromHsv(hue, 200, 230), 0.35F));
            painter.setBrush(row.isPadding() ? QBrush(dimTextColour(), Qt::BDiagPattern) : QBrush());
            painter.setPen(palette().mid().color());
            painter.drawRect(box);
            painter.setPen(palette().text().color());
            const QString name = fontMetrics().elidedText(row.name, Qt::ElideRight, int(box.width()) - 2);
            painter.drawText(box, Qt::AlignCenter, name.size() > 1 ? name : row.name.left(1));
        }
    }
    painter.setPen(QPen(palette().accent(), 2));
    painter.setBrush({});
    painter.drawRects(boxesOf(m_rows.value(m_highlighted)));
}

bool ByteDiagram::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QStringList lines;
    for (const LayoutRow &row : std::as_const(m_rows)) {
        if (std::ranges::any_of(boxesOf(row), [&](const QRectF &box) { return box.contains(help->pos()); }))
            lines << subst(Tr::tr("Bytes %1 to %2: %3"), row.offset, row.offset + row.size - 1, labelOf(row));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

} // namespace kiln::ui
