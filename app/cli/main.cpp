#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/settings/language.h"

namespace kiln::cli {
namespace {

QString overview(const QList<Command> &commands)
{
    QString text = Tr::tr("Usage: kiln-cli COMMAND [options]") + "\n\n";
    for (const Command &command : commands)
        text += "  " + command.name.leftJustified(11) + command.summary + '\n';
    return text + '\n' + Tr::tr("'kiln-cli COMMAND --help' lists a command's options.") + '\n' +
           Tr::tr(
               "Exit codes: 0 all well, 1 the kernel's fault, 2 bad usage or input, 3 no device or a driver failure.") +
           '\n';
}

Expected<Exit> dispatch(QStringList arguments)
{
    const QList<Command> commands = allCommands();
    const qsizetype at = arguments.value(1) == "--json" ? 2 : 1;
    const QString name = arguments.value(at);
    if (name == "--version" || name == "--help" || name == "-h" || name == "help") {
        print(name == "--version" ? "kiln-cli " KILN_VERSION "\n" : overview(commands));
        return Exit::Ok;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        return failure(
            (name.isEmpty() ? Tr::tr("No command was given.") : subst(Tr::tr("There is no command '%1'."), name)) +
            '\n' + overview(commands).trimmed());

    QCommandLineParser parser;
    parser.addOptions(command->flags);
    parser.addOptions({{"json", Tr::tr("Print one JSON document, and nothing else on stdout.")},
                       {{"h", "help"}, Tr::tr("Show this help.")}});
    arguments.removeAt(at);
    if (!parser.parse(arguments))
        return failure(parser.errorText());
    if (parser.isSet("help")) {
        print(subst(Tr::tr("Usage: kiln-cli %1 [options] %2"), name, command->operands).trimmed() + '\n' +
              command->summary + '\n' + parser.helpText().section('\n', 1));
        return Exit::Ok;
    }
    if (command->operands.isEmpty() && !parser.positionalArguments().isEmpty())
        return failure(
            subst(Tr::tr("%1 takes no operand, and was given '%2'."), name, parser.positionalArguments().first()));

    Invocation invocation(parser);
    const Expected<Exit> exit = command->run(invocation);
    print({});
    return exit;
}

} // namespace
} // namespace kiln::cli

int main(int argc, char **argv)
{
    using namespace kiln::cli;
    const QCoreApplication application(argc, argv);
    kiln::installLanguage();
    const kiln::Expected<Exit> exit = dispatch(QCoreApplication::arguments());
    kiln::system::endIfInterrupted();
    if (exit)
        return int(*exit);
    complain(exit.error());
    // What follows "--" may be another program's.
    if (const QStringList all = QCoreApplication::arguments(); all.mid(0, all.indexOf("--")).contains("--json"))
        printJson({{"error", exit.error()}});
    return int(Exit::BadInput);
}
