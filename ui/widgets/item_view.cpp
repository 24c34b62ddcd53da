#include "ui/widgets/item_view.h"

#include "ui/look/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

namespace kiln::ui {

ItemView::ItemView(const QString &accessibleName, QString emptyText) : m_emptyText(std::move(emptyText))
{
    setAccessibleName(accessibleName);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setFrameShape(NoFrame);
}

void ItemView::setEmptyText(const QString &text)
{
    if (std::exchange(m_emptyText, text) != text)
        viewport()->update();
}

void ItemView::setSortedModel(QAbstractItemModel *model)
{
    auto *sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(model);
    setModel(sorted);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void ItemView::setMainColumn(int column)
{
    m_mainColumn = column;
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(column, QHeaderView::Stretch);
    connect(header(), &QHeaderView::sectionCountChanged, this, &ItemView::fitColumns, Qt::QueuedConnection);
    connect(header(), &QHeaderView::sectionResized, this, [this](int section, int /*former*/, int width) {
        if (!m_isFitting)
            m_wishedWidths[section] = width;
    });
}

void ItemView::fitColumns()
{
    constexpr double mostForTheOthers = 0.55;
    QHash<int, int> widths;
    int total = 0;
    for (int column = 0; m_mainColumn && column < header()->count(); ++column) {
        if (column != m_mainColumn)
            total += widths[column] = m_wishedWidths.value(column, header()->defaultSectionSize());
    }
    const QScopedValueRollback fitting(m_isFitting, true);
    for (const auto &[column, width] : widths.asKeyValueRange())
        setColumnWidth(column, std::min(width, int(mostForTheOthers * viewport()->width() * width / total)));
}

void ItemView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    // Not for a scroll bar that comes or goes: it would take a column from under the pointer that drags it.
    if (std::exchange(m_fittedWidth, width()) != width())
        fitColumns();
}

void ItemView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (model() && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(dimTextColour());
    QFont prose = QApplication::font();
    prose.setResolveMask(QFont::AllPropertiesResolved); // or the view's font, which may be for code, fills it in
    painter.setFont(prose);
    painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void ItemView::keyPressEvent(QKeyEvent *event)
{
    if (event == QKeySequence::Copy)
        copy();
    else
        QTreeView::keyPressEvent(event);
}

void ItemView::copy() const
{
    QString text;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int line = range.top(); line <= range.bottom(); ++line) {
            QStringList cells;
            for (int cell = range.left(); cell <= range.right(); ++cell)
                cells << model()->index(line, cell, range.parent()).data().toString();
            text += cells.join('\t') + '\n';
        }
    }
    QApplication::clipboard()->setText(text);
}

} // namespace kiln::ui
