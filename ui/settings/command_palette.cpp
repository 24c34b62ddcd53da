#include "ui/settings/command_palette.h"

#include "core/base/tr.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace kiln::ui {

QString fullTitleOf(const QAction &action)
{
    return bareTitle(subst(Tr::tr("%1: %2"), static_cast<QMenu *>(action.parent())->title(), action.text()));
}

CommandPalette::CommandPalette(const Actions &actions, QWidget *window)
    : QDialog(window, Qt::Popup), m_actions(actions), m_filter(new QLineEdit), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_filter->setPlaceholderText(Tr::tr("Type a command"));
    m_filter->setAccessibleName(Tr::tr("Command"));
    m_list->setAccessibleName(Tr::tr("Commands"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setColumnWidth(0, 370);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    setGeometry(QRect(window->mapToGlobal(QPoint(window->width() / 2 - 270, 60)), QSize(540, 360)));

    listMatches();
    connect(m_filter, &QLineEdit::textChanged, this, &CommandPalette::listMatches);
    connect(m_list, &QTreeWidget::clicked, this, &CommandPalette::runCurrent);
    m_filter->setFocus();
}

void CommandPalette::listMatches()
{
    m_list->clear();
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    for (QAction *action : m_actions.all()) {
        const QString title = fullTitleOf(*action);
        const auto isIn = [&](const QString &word) {
            return (title + action->objectName()).contains(word, Qt::CaseInsensitive);
        };
        if (action->isEnabled() && std::ranges::all_of(words, isIn)) {
            auto *item = new QTreeWidgetItem(m_list, {title, action->shortcut().toString(QKeySequence::NativeText)});
            item->setData(0, Qt::UserRole, action->objectName());
        }
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::runCurrent()
{
    if (!m_list->currentItem())
        return;
    QAction *action = m_actions.find(m_list->currentItem()->data(0, Qt::UserRole).toString());
    close();
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

void CommandPalette::keyPressEvent(QKeyEvent *event)
{
    const int step = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        runCurrent();
    else if (step == 0)
        QDialog::keyPressEvent(event);
    else if (QTreeWidgetItem *item = m_list->topLevelItem(m_list->currentIndex().row() + step))
        m_list->setCurrentItem(item);
}

} // namespace kiln::ui
