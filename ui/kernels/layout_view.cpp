#include "ui/kernels/layout_view.h"

#include "core/base/tr.h"
#include "core/report/kernel_report.h"
#include "ui/look/theme.h"

#include <QHeaderView>

namespace kiln::ui {

LayoutView::LayoutView()
    : m_summary(plainLabel()), m_diagram(new ByteDiagram), m_table(new ItemView(Tr::tr("Layout"), {}))
{
    m_summary->setMargin(3);
    m_model.setHorizontalHeaderLabels({Tr::tr("Field"), Tr::tr("Offset"), Tr::tr("Size")});
    m_table->setModel(&m_model);
    m_table->setRootIsDecorated(false);
    m_table->setEditTriggers({});
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QVBoxLayout *layout = column(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_diagram);
    layout->addWidget(m_table, 1);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, m_diagram,
            [this](const QModelIndex &current) { m_diagram->highlight(current.row()); });
}

void LayoutView::setRecord(const DataType &record)
{
    if (const QByteArray key = digest(pack(record)); std::exchange(m_shown, key) == key)
        return;
    m_summary->setText(summaryOfLayout(record));
    m_model.setRowCount(0);
    m_diagram->setRecord(record);
    for (const LayoutRow &row : layoutRows(record)) {
        const QList<QStandardItem *> cells{new QStandardItem(QString(4 * row.depth, ' ') + labelOf(row)),
                                           new QStandardItem(QString::number(row.offset)),
                                           new QStandardItem(QString::number(row.size))};
        for (QStandardItem *cell : cells) {
            cell->setTextAlignment((cell == cells[0] ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
            if (row.isPadding())
                cell->setForeground(dimTextColour());
        }
        m_model.appendRow(cells);
    }
}

} // namespace kiln::ui
