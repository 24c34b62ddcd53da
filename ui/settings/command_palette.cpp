#include "ui/settings/command_palette.h"

#include "core/base/tr.h"
#include "ui/widgets/picker.h"

#include <QMenu>

namespace kiln::ui {

QString fullTitleOf(const QAction &action)
{
    return bareTitle(subst(Tr::tr("%1: %2"), static_cast<QMenu *>(action.parent())->title(), action.text()));
}

void showCommandPalette(const Actions &actions, QWidget *window)
{
    auto *picker = new Picker(window, Tr::tr("Commands"), Tr::tr("Type a command"));
    QObject::connect(picker, &Picker::typed, picker, [picker, &actions](const QString &text) {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        QList<Picker::Entry> entries;
        for (QAction *action : actions.all()) {
            const QString title = fullTitleOf(*action);
            const auto isIn = [&](const QString &word) {
                return (title + action->objectName()).contains(word, Qt::CaseInsensitive);
            };
            if (action->isEnabled() && std::ranges::all_of(words, isIn))
                entries << Picker::Entry{title, action->shortcut().toString(QKeySequence::NativeText),
                                         [action] { action->trigger(); }};
        }
        picker->setEntries(entries, Tr::tr("No command has these words."));
    });
    picker->start();
}

} // namespace kiln::ui
