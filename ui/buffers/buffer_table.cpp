#include "ui/buffers/buffer_table.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace kiln::ui {

BufferTable::BufferTable()
{
    m_view->setModel(&m_model);
    m_view->setAccessibleName(Tr::tr("Elements"));
    m_view->setFont(fixedFont());
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_view->verticalHeader()->setMinimumSectionSize(1);
    m_view->verticalHeader()->setDefaultSectionSize(m_view->fontMetrics().height() + 4);
    m_view->verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_view->installEventFilter(this);
    setFocusProxy(m_view);
    m_bar->setAccessibleName(Tr::tr("Position in the buffer"));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view);
    layout->addWidget(m_bar);

    connect(m_view, &QTableView::doubleClicked, this, &BufferTable::activated);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (!m_scrolling && !m_isGoingTo && currentElement() >= 0)
            emit picked(currentElement());
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentColumnChanged, this, [this] {
        if (!m_scrolling && !m_isGoingTo && currentElement() >= 0)
            emit columnPicked();
    });
    const QScrollBar *inner = m_view->verticalScrollBar();
    connect(m_bar, &QScrollBar::valueChanged, this, [this](int value) { scrollTo(value * m_elementsPerStep); });
    // Queued, since the view is in the middle of a move whose rows must keep their meaning until it is done.
    connect(inner, &QScrollBar::valueChanged, this, [this] { scrollTo(topElement()); }, Qt::QueuedConnection);
    connect(inner, &QScrollBar::rangeChanged, this, [this] { scrollTo(topElement()); }, Qt::QueuedConnection);
}

void BufferTable::setBuffers(const QList<ShownBuffer> &buffers, qsizetype chosen)
{
    const qint64 top = topElement();
    const qint64 formerCount = m_model.elementCount();
    m_model.setBuffers(buffers);
    m_elementsPerStep = m_model.elementCount() / INT_MAX + 1;

    const QFontMetrics metrics = m_view->fontMetrics();
    const qint64 last = std::max<qint64>(0, m_model.elementCount() - 1);
    const QString widest = m_model.headerData(0, Qt::Vertical, Qt::DisplayRole).toString() + QString::number(last);
    const ShownBuffer &first = buffers.first();
    const qint64 lastOfFirst = std::max<qint64>(0, first.buffer.count() - 1);
    const QString text = first.labels.value(lastOfFirst, widest + first.coordinatesOf(lastOfFirst));
    m_view->verticalHeader()->setFixedWidth(metrics.horizontalAdvance(text) + (first.labels.isEmpty() ? 8 : 16));
    fitColumns();
    m_chosenColumn = 0;
    while (m_chosenColumn + 1 < m_model.columnCount() && m_model.bufferOf(m_chosenColumn) < chosen)
        ++m_chosenColumn;
    scrollTo(m_model.elementCount() == formerCount ? top : 0);
}

void BufferTable::setHexadecimal(bool hexadecimal)
{
    m_model.setHexadecimal(hexadecimal);
    fitColumns();
}

/// To the numbers of a small table, and to what the types can hold in a large one.
void BufferTable::fitColumns()
{
    constexpr qint64 mostMeasuredCells = 16384;
    const bool isSmall = m_model.elementCount() == m_model.rowCount() &&
                         m_model.elementCount() * m_model.columnCount() <= mostMeasuredCells;
    for (int column = 0; column < m_model.columnCount(); ++column) {
        qsizetype digits = isSmall ? 4 : 5 + 5 * sizeOf(m_model.scalarOf(column)) / 2;
        for (int row = 0; isSmall && row < m_model.rowCount(); ++row)
            digits = std::max(digits, m_model.index(row, column).data().toString().size());
        m_view->setColumnWidth(column, std::max(m_view->fontMetrics().horizontalAdvance('0') * int(digits + 2),
                                                m_view->horizontalHeader()->sectionSizeHint(column) + 6));
    }
}

qint64 BufferTable::currentElement() const
{
    return m_view->currentIndex().isValid() ? m_model.firstElement() + m_view->currentIndex().row() : -1;
}

qsizetype BufferTable::currentBuffer() const
{
    return m_view->currentIndex().isValid() ? m_model.bufferOf(m_view->currentIndex().column()) : 0;
}

qint64 BufferTable::topElement() const
{
    return m_model.firstElement() + m_view->verticalScrollBar()->value();
}

void BufferTable::goTo(qint64 element)
{
    const QScopedValueRollback going(m_isGoingTo, true);
    if (const int page = m_view->verticalScrollBar()->pageStep();
        element < topElement() || element >= topElement() + page)
        scrollTo(element - page / 2);
    const int column = m_view->currentIndex().isValid() ? m_view->currentIndex().column() : m_chosenColumn;
    const QModelIndex index = m_model.index(int(element - m_model.firstElement()), column);
    m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void BufferTable::scrollTo(qint64 top)
{
    if (m_scrolling)
        return;
    const QScopedValueRollback guard(m_scrolling, true);
    QScrollBar *inner = m_view->verticalScrollBar();
    const qint64 lastTop = m_model.elementCount() - m_model.rowCount() + inner->maximum();
    top = std::clamp<qint64>(top, 0, lastTop);

    constexpr int margin = BufferModel::windowRows / 8;
    if (const qint64 row = top - m_model.firstElement(); row < margin || row > BufferModel::windowRows - margin) {
        const qint64 current = currentElement();
        const qint64 formerFirst = m_model.firstElement();
        m_model.setFirstElement(top - BufferModel::windowRows / 2);
        if (m_model.firstElement() != formerFirst) {
            const qint64 moved = std::clamp<qint64>(current - m_model.firstElement(), -1, BufferModel::windowRows);
            m_view->selectionModel()->setCurrentIndex(m_model.index(int(moved), m_view->currentIndex().column()),
                                                      QItemSelectionModel::ClearAndSelect);
        }
    }
    inner->setValue(int(top - m_model.firstElement()));
    m_bar->setRange(0, int((lastTop + m_elementsPerStep - 1) / m_elementsPerStep));
    m_bar->setPageStep(inner->pageStep());
    m_bar->setValue(int((top + m_elementsPerStep - 1) / m_elementsPerStep));
}

bool BufferTable::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || m_model.elementCount() == 0)
        return QWidget::eventFilter(watched, event);
    const auto *key = static_cast<QKeyEvent *>(event);
    if (key->matches(QKeySequence::Copy))
        copySelection();
    else if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)
        emit activated();
    else if (key->matches(QKeySequence::MoveToStartOfDocument))
        goTo(0);
    else if (key->matches(QKeySequence::MoveToEndOfDocument))
        goTo(m_model.elementCount() - 1);
    else
        return false;
    return true;
}

void BufferTable::copySelection() const
{
    QString text;
    for (const QItemSelectionRange &range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            for (int column = range.left(); column <= range.right(); ++column)
                text +=
                    m_model.index(row, column).data(Qt::EditRole).toString() + (column < range.right() ? '\t' : '\n');
        }
    }
    QApplication::clipboard()->setText(text);
}

} // namespace kiln::ui
