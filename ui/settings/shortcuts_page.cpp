#include "ui/settings/shortcuts_page.h"

#include "core/base/tr.h"
#include "ui/settings/command_palette.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace kiln::ui {

ShortcutsPage::ShortcutsPage(Actions &actions)
    : m_actions(actions), m_filter(new QLineEdit), m_list(new QTreeWidget), m_editing(new QWidget),
      m_keys(new QKeySequenceEdit), m_clash(plainLabel())
{
    m_filter->setAccessibleName(Tr::tr("Filter by command or shortcut"));
    m_filter->setPlaceholderText(m_filter->accessibleName());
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
    m_keys->setFinishingKeyCombinations(
        {Qt::Key_Tab, Qt::Key_Backtab, Qt::SHIFT | Qt::Key_Backtab, Qt::Key_Escape, Qt::Key_Return});
    auto *none = new QPushButton(Tr::tr("None"));
    auto *reset = new QPushButton(Tr::tr("Default"));
    for (QPushButton *button : {none, reset})
        button->setAutoDefault(false); // or Enter anywhere in the dialog would take a shortcut away
    m_editing->setLayout(row({new QLabel(Tr::tr("Shortcut")), m_keys, none, reset}));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    layout->addWidget(m_editing);
    layout->addWidget(m_clash);

    connect(m_filter, &QLineEdit::textChanged, this, &ShortcutsPage::filter);
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this] { m_keys->setKeySequence(currentAction()->shortcut()); });
    connect(m_keys, &QKeySequenceEdit::editingFinished, this, [this] {
        const QKeySequence keys = m_keys->keySequence();
        if (m_keys->hasFocus())
            m_list->setFocus(); // or the next key would be taken too
        assign(keys);
    });
    connect(none, &QPushButton::clicked, this, [this] { assign({}); });
    connect(reset, &QPushButton::clicked, this, [this] { assign(m_actions.defaultShortcut(currentAction())); });
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

/// Enter leads on, from the filter to the list, and from there to the keys.
void ShortcutsPage::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (m_filter->hasFocus() && (isEnter || event->key() == Qt::Key_Down))
        m_list->setFocus();
    else if (m_list->hasFocus() && isEnter)
        m_keys->setFocus();
    else
        QWidget::keyPressEvent(event);
}

void ShortcutsPage::filter(const QString &text)
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem *first = nullptr;
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem *item = m_list->topLevelItem(index);
        const QString line = item->text(0) + ' ' + item->text(1);
        const auto isIn = [&](const QString &word) { return line.contains(word, Qt::CaseInsensitive); };
        item->setHidden(!std::ranges::all_of(words, isIn));
        if (!first && !item->isHidden())
            first = item;
    }
    if (first)
        m_list->setCurrentItem(first);
    m_editing->setEnabled(first != nullptr);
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
