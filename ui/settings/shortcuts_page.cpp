#include "ui/settings/shortcuts_page.h"

#include "core/base/tr.h"
#include "ui/settings/command_palette.h"
#include "ui/widgets/controls.h"

#include <QKeySequenceEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace kiln::ui {

ShortcutsPage::ShortcutsPage(Actions &actions)
    : m_actions(actions), m_list(new QTreeWidget), m_keys(new QKeySequenceEdit), m_clash(plainLabel())
{
    m_list->setAccessibleName(Tr::tr("Commands"));
    m_list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Shortcut")});
    m_list->setRootIsDecorated(false);
    m_list->setColumnWidth(0, 320);
    for (const QAction *action : actions.all()) {
        auto *item =
            new QTreeWidgetItem(m_list, {fullTitleOf(*action), action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, action->objectName());
    }
    m_list->setSortingEnabled(true);
    m_list->sortByColumn(0, Qt::AscendingOrder);
    m_keys->setAccessibleName(Tr::tr("Shortcut"));
    m_keys->setMaximumSequenceLength(1);
    auto *none = new QPushButton(Tr::tr("None"));
    auto *reset = new QPushButton(Tr::tr("Default"));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addLayout(row({new QLabel(Tr::tr("Shortcut")), m_keys, none, reset}));
    layout->addWidget(m_clash);

    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this] { m_keys->setKeySequence(currentAction()->shortcut()); });
    connect(m_keys, &QKeySequenceEdit::editingFinished, this, [this] { assign(m_keys->keySequence()); });
    connect(none, &QPushButton::clicked, this, [this] { assign({}); });
    connect(reset, &QPushButton::clicked, this, [this] { assign(m_actions.defaultShortcut(currentAction())); });
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

QAction *ShortcutsPage::currentAction() const
{
    return m_actions.find(m_list->currentItem()->data(0, Qt::UserRole).toString());
}

void ShortcutsPage::assign(const QKeySequence &shortcut)
{
    QAction *action = currentAction();
    const auto holder = std::ranges::find(m_actions.all(), shortcut, &QAction::shortcut);
    const bool clashes = !shortcut.isEmpty() && holder != m_actions.all().end() && *holder != action;
    m_clash->setText(clashes ? subst(Tr::tr("%1 belongs to \"%2\". Take it from that command first."),
                                     shortcut.toString(QKeySequence::NativeText), fullTitleOf(**holder))
                             : QString());
    if (!clashes)
        m_actions.setShortcut(action, shortcut);
    m_keys->setKeySequence(action->shortcut());
    m_list->currentItem()->setText(1, action->shortcut().toString(QKeySequence::NativeText));
}

} // namespace kiln::ui
