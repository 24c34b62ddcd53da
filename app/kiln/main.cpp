#include "core/base/tr.h"
#include "core/settings/language.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char **argv)
{
    using kiln::Tr;
    // --version and --help must work with no display.
    if (argc == 2 && QByteArrayList{"--version", "-v", "--help", "-h"}.contains(argv[1]))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    kiln::installLanguage();
    QApplication::setApplicationName("kiln");
    QApplication::setApplicationVersion(KILN_VERSION);
    QApplication::setDesktopFileName("dev.kiln.Kiln");

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Write, build, run and compare OpenCL kernels."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A folder, a project, or sources."), "[FILE...]");
    parser.process(application);

    kiln::ui::MainWindow window;
    window.show();
    window.start(parser.positionalArguments());
    return QApplication::exec();
}
