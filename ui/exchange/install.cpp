#include "core/base/tr.h"
#include "ui/exchange/exchange_commands.h"
#include "ui/exchange/pasted_log_panel.h"

#include <QMenu>

namespace kiln::ui {

void installExchange(const Shell &shell)
{
    auto *commands = new ExchangeCommands(shell);
    auto *log = new PastedLogPanel(shell);
    shell.panels.add("pastedLog", Tr::tr("Pasted Log"), log, PanelArea::BottomWhenUsed);

    shell.actions.add(Menu::File, {"file.import", Tr::tr("&Import…")}, commands,
                      [commands] { commands->askToImport(); });
    shell.actions.add(Menu::File, {"file.pasteLog", Tr::tr("Paste &Build Log")}, log, [log] { log->paste(); });
    shell.actions.add(Menu::File, {"file.export", Tr::tr("Export &Host Program…")}, commands,
                      [commands] { commands->askToExport(); });
    shell.actions.menu(Menu::File)->addSeparator();
}

} // namespace kiln::ui
