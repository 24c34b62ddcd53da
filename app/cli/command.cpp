#include "app/cli/command.h"

namespace kiln::cli {
namespace {

QList<Command (*)()> &registry()
{
    static QList<Command (*)()> describers;
    return describers;
}

} // namespace

Registration::Registration(Command (*describe)())
{
    registry() << describe;
}

QList<Command> allCommands()
{
    QList<Command> commands;
    for (const auto describe : std::as_const(registry()))
        commands << describe();
    std::ranges::sort(commands, {}, &Command::position);
    return commands;
}

} // namespace kiln::cli
