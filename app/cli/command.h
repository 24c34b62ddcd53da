#pragma once

#include "core/base/expected.h"

#include <QCommandLineOption>
#include <QList>

namespace kiln::cli {

class Invocation;

/// Scripts depend on these. When several apply, the highest wins.
enum class Exit { Ok = 0, KernelFault = 1, BadInput = 2, NoDevice = 3 };

/// One command of kiln-cli. A failure that `run` returns is bad usage or bad input: exit code 2.
struct Command {
    int position; ///< In the list of commands.
    QString name;
    QString operands; ///< For the usage line, such as "INPUT...".
    QString summary;
    QList<QCommandLineOption> flags;
    Expected<Exit> (*run)(Invocation &);
};

/// Each command's file holds one of these. It takes a function, since texts can be translated only once main() runs.
struct Registration {
    explicit Registration(Command (*describe)());
};

QList<Command> allCommands();

} // namespace kiln::cli
