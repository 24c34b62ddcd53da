#include "ui/debug/values_view.h"

#include "core/base/tr.h"
#include "ui/widgets/wrapping_delegate.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace kiln::ui {

ValuesView::ValuesView(DebugFront &front, const QString &title, bool isOfLine)
    : ItemView(title, {}), m_front(front), m_model(new ValuesModel(title, isOfLine, this))
{
    setModel(m_model);
    setIndentation(12);
    setIconSize(QSize(1, 1) * fontMetrics().height()); // a larger one would spread all rows
    setMouseTracking(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(ValuesModel::ValueColumn, QHeaderView::Stretch);
    setColumnWidth(ValuesModel::NameColumn, 0); // fitNames() only widens it
    setColumnWidth(ValuesModel::TypeColumn, 9 * fontMetrics().horizontalAdvance('0'));
    header()->setSectionResizeMode(ValuesModel::WriterColumn, QHeaderView::ResizeToContents);
    header()->setResizeContentsPrecision(0); // each row looks for its writer
    setColumnHidden(ValuesModel::TypeColumn, isOfLine);
    // What is about to be written has no parts to open.
    if (isOfLine)
        new WrappingDelegate(*this, ValuesModel::ValueColumn, 2);

    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &index) {
        m_expanded << m_model->keyAt(index);
        fitNames();
    });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_expanded.remove(m_model->keyAt(index)); });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        if (isLink(index))
            goToWrite();
    });
}

bool ValuesView::isLink(const QModelIndex &index)
{
    return index.column() == ValuesModel::WriterColumn && !index.data().toString().isEmpty();
}

void ValuesView::showValues(const QList<ShownValue> &values)
{
    const QString currentKey = m_model->keyAt(currentIndex());
    const int scrolled = verticalScrollBar()->value();
    if (m_front.debugging().isActive())
        m_model->setValues(m_front.debugging(), values);
    else
        m_model->clear();
    restore({}, currentKey);
    executeDelayedItemsLayout();
    fitNames();
    verticalScrollBar()->setValue(scrolled);
}

/// The values get the room that the names do not need, but the column does not jump from step to step.
void ValuesView::fitNames()
{
    const int wanted =
        std::max(sizeHintForColumn(ValuesModel::NameColumn), header()->sectionSizeHint(ValuesModel::NameColumn));
    const int widest = 18 * fontMetrics().horizontalAdvance('0');
    const int present = m_front.debugging().isActive() ? columnWidth(ValuesModel::NameColumn) : 0;
    setColumnWidth(ValuesModel::NameColumn, std::max(present, std::min(wanted + 4, widest)));
}

void ValuesView::restore(const QModelIndex &parent, const QString &currentKey)
{
    for (int row = 0; row < m_model->rowCount(parent); ++row) {
        const QModelIndex index = m_model->index(row, 0, parent);
        if (m_model->keyAt(index) == currentKey)
            setCurrentIndex(index);
        if (m_expanded.contains(m_model->keyAt(index))) {
            expand(index);
            restore(index, currentKey);
        }
    }
}

void ValuesView::goToWrite()
{
    const ShownValue *shown = m_model->valueAt(currentIndex());
    if (shown && shown->role != ShownValue::Role::Written && shown->role != ShownValue::Role::FailedWatch)
        m_front.debugging().goToWriteOf(shown->value, shown->write);
}

QString ValuesView::currentWatch() const
{
    const ShownValue *shown = m_model->valueAt(currentIndex());
    return shown && shown->isWatch() ? shown->value.name : QString();
}

void ValuesView::removeWatch(bool toEdit)
{
    const QString watch = currentWatch();
    QStringList watches = m_front.debugging().watches();
    if (!watches.removeOne(watch))
        return;
    m_front.debugging().setWatches(watches);
    if (toEdit)
        emit editRequested(watch);
}

void ValuesView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        goToWrite();
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_F2)
        removeWatch(event->key() == Qt::Key_F2);
    else
        ItemView::keyPressEvent(event);
}

void ValuesView::mouseMoveEvent(QMouseEvent *event)
{
    viewport()->setCursor(isLink(indexAt(event->pos())) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    ItemView::mouseMoveEvent(event);
}

void ValuesView::contextMenuEvent(QContextMenuEvent *event)
{
    const ShownValue *shown = m_model->valueAt(currentIndex());
    if (!shown)
        return;
    const QString expression = shown->value.expression;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (shown->role != ShownValue::Role::Written && shown->role != ShownValue::Role::FailedWatch) {
        menu->addAction(Tr::tr("Go to the Write of This Value"), this, &ValuesView::goToWrite);
        menu->addAction(Tr::tr("Show Across the Work-Group"), this,
                        [this, expression] { emit acrossGroupRequested(expression); });
    }
    if (shown->isWatch()) {
        menu->addAction(Tr::tr("Edit Watch") + "\tF2", this, [this] { removeWatch(true); });
        menu->addAction(Tr::tr("Remove Watch") + "\tDel", this, [this] { removeWatch(false); });
    } else {
        menu->addAction(Tr::tr("Add Watch"), this, [this, expression] { m_front.debugging().addWatch(expression); });
    }
    menu->addAction(Tr::tr("Copy"), this, &ItemView::copy);
    menu->popup(event->globalPos());
}

} // namespace kiln::ui
