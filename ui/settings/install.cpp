#include "core/base/tr.h"
#include "ui/settings/command_palette.h"
#include "ui/settings/settings_dialog.h"
#include "ui/shell/shell.h"

#include <QMenu>
#include <QMessageBox>

namespace kiln::ui {

void installSettings(const Shell &shell)
{
    Actions &actions = shell.actions;
    actions.menu(Menu::File)->addSeparator();
    actions.add(Menu::File, {"file.settings", Tr::tr("Se&ttings…"), {"Ctrl+,"}}, &shell.owner,
                [&shell] { SettingsDialog(shell.preferences, shell.actions, &shell.window).exec(); });
    actions.add(Menu::File, {"file.quit", Tr::tr("&Quit"), {"Ctrl+Q"}}, &shell.owner,
                [&shell] { shell.window.close(); });
    actions.add(Menu::Help, {"help.commands", Tr::tr("&Command Palette…"), {"Ctrl+Shift+P"}}, &shell.owner,
                [&shell] { showCommandPalette(shell.actions, &shell.window); });
    actions.add(Menu::Help, {"help.about", Tr::tr("&About Kiln")}, &shell.owner, [&shell] {
        QMessageBox::about(&shell.window, Tr::tr("About Kiln"),
                           subst(Tr::tr("Kiln %1, an IDE for OpenCL kernels, under the MIT licence. It uses Qt %2."),
                                 KILN_VERSION, qVersion()));
    });
}

} // namespace kiln::ui
