#include "ui/widgets/picker.h"

#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace kiln::ui {

Picker::Picker(QWidget *window, const QString &name, const QString &placeholder)
    : QDialog(window, Qt::Popup), m_filter(new QLineEdit), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_filter->setPlaceholderText(placeholder);
    m_filter->setAccessibleName(placeholder);
    m_list->setAccessibleName(name);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setColumnWidth(0, 370);
    auto *outline = new QFrame; // a popup gets none from the window manager
    outline->setFrameShape(QFrame::Box);
    outline->setForegroundRole(QPalette::PlaceholderText);
    column(this)->addWidget(outline);
    auto *layout = new QVBoxLayout(outline);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    const QSize size(640, 360);
    setGeometry(QRect(window->mapToGlobal(QPoint((window->width() - size.width()) / 2, 60)), size));

    connect(m_filter, &QLineEdit::textChanged, this, &Picker::typed);
    connect(m_list, &QTreeWidget::clicked, this, &Picker::takeCurrent);
}

void Picker::start()
{
    m_filter->setFocus();
    emit typed({});
    show();
}

QString Picker::text() const
{
    return m_filter->text();
}

void Picker::setEntries(const QList<Entry> &entries, const QString &emptyText)
{
    m_entries = entries;
    m_list->clear();
    for (const Entry &entry : entries) {
        auto *item = new QTreeWidgetItem(m_list, {entry.title, entry.detail});
        if (!entry.icon.isNull())
            item->setIcon(0, entry.icon);
        item->setForeground(1, dimTextColour());
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    if (entries.isEmpty()) {
        auto *item = new QTreeWidgetItem(m_list, {emptyText});
        item->setFlags(Qt::NoItemFlags);
        item->setFirstColumnSpanned(true);
    }
}

void Picker::takeCurrent()
{
    const std::function<void()> act = m_entries.value(m_list->currentIndex().row()).act;
    if (!act)
        return;
    QMetaObject::invokeMethod(parent(), act, Qt::QueuedConnection);
    close();
}

void Picker::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        takeCurrent();
    else if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key()))
        static_cast<QObject *>(m_list)->event(event);
    else
        QDialog::keyPressEvent(event);
}

} // namespace kiln::ui
