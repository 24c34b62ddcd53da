#include "ui/window/tab_list.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>

namespace kiln::ui {

TabList::TabList(EditorTabs &editors)
    : QFrame(&editors, Qt::Popup), m_editors(editors), m_matches(new QSortFilterProxyModel(this)),
      m_filter(new QLineEdit), m_view(new ItemView(Tr::tr("List of Tabs"), Tr::tr("No tab matches.")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(Box);
    auto *rows = new QStandardItemModel(this);
    for (QWidget *tab : editors.recentTabs()) {
        const Document *document = EditorTabs::documentOf(tab);
        auto *folder = new QStandardItem(document ? folderOf(document->path()) : QString());
        folder->setForeground(dimTextColour());
        rows->appendRow({new QStandardItem(tab->windowTitle()), folder});
        m_tabs << tab;
    }
    m_matches->setSourceModel(rows);
    m_matches->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter->setPlaceholderText(Tr::tr("Filter the tabs"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->installEventFilter(this);
    m_view->setModel(m_matches);
    m_view->setHeaderHidden(true);
    m_view->setRootIsDecorated(false);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setFocusProxy(m_filter);
    m_view->setColumnWidth(0, 260);
    m_view->setCurrentIndex(m_matches->index(0, 0));
    QVBoxLayout *layout = column(this);
    layout->addLayout(row({m_filter}));
    layout->addWidget(m_view);

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_matches->setFilterFixedString(text);
        m_view->setCurrentIndex(m_matches->index(0, 0));
    });
    connect(m_filter, &QLineEdit::returnPressed, this, &TabList::choose);
    connect(m_view, &QAbstractItemView::clicked, this, &TabList::choose);

    resize(520, m_filter->sizeHint().height() + 12 + m_view->sizeHintForRow(0) * std::clamp(rows->rowCount(), 3, 14));
    move(editors.mapToGlobal(QPoint((editors.width() - width()) / 2, 30)));
    show();
    m_filter->setFocus();
}

void TabList::cycle(int rows)
{
    m_isCycling = true;
    step(rows);
}

void TabList::step(int rows)
{
    if (const int count = m_matches->rowCount(); count > 0)
        m_view->setCurrentIndex(m_matches->index((m_view->currentIndex().row() + rows + count) % count, 0));
}

void TabList::choose()
{
    QWidget *tab = m_tabs.value(m_matches->mapToSource(m_view->currentIndex()).row());
    close();
    if (m_editors.recentTabs().contains(tab))
        m_editors.enter(tab);
}

bool TabList::eventFilter(QObject *watched, QEvent *event)
{
    const auto *stroke = dynamic_cast<QKeyEvent *>(event);
    const int key = stroke ? stroke->key() : 0;
    const bool isPress = event->type() == QEvent::KeyPress;
    if (event->type() == QEvent::KeyRelease && key == Qt::Key_Control && m_isCycling)
        choose();
    else if (isPress && (key == Qt::Key_Tab || key == Qt::Key_Down))
        step(1);
    else if (isPress && (key == Qt::Key_Backtab || key == Qt::Key_Up))
        step(-1);
    else if (isPress && (key == Qt::Key_PageDown || key == Qt::Key_PageUp))
        QCoreApplication::sendEvent(m_view, event);
    else
        return QFrame::eventFilter(watched, event);
    return true;
}

} // namespace kiln::ui
