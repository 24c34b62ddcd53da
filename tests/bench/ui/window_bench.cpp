#include "core/base/system.h"
#include "tests/bench/bare_builders.h"
#include "tests/bench/harness/benchmark.h"
#include "tests/bench/sample_folder.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"
#include "ui/editor/syntax.h"
#include "ui/window/main_window.h"

namespace kiln::bench {
namespace {

constexpr auto startedWindowVariable = "KILN_BENCH_WINDOW"; // "bare", or Kiln's arguments, a line each
constexpr auto startedSource = "resources/examples/gaussian-blur/gaussian.cl";

/// In a process of its own, which ends as soon as the editor has painted its highlighted text.
[[noreturn]] void showEditorAndExit(const QString &kind)
{
    const auto exitOncePainted = [](QPlainTextEdit &editor) {
        require(QTest::qWaitForWindowExposed(editor.window()), "the window did not appear");
        QCoreApplication::processEvents();
        editor.viewport()->repaint();
        std::_Exit(editor.document()->isEmpty() || editor.isReadOnly() ? 1 : 0);
    };
    if (kind != "bare") {
        ui::MainWindow window;
        window.show();
        window.start(kind.split('\n'));
        while (!window.shell().editors.currentEditor())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        exitOncePainted(*window.shell().editors.currentEditor());
    }
    QFile file(test::sourcePath(startedSource));
    require(file.open(QIODevice::ReadOnly), "the source cannot be read");
    QPlainTextEdit editor(QString::fromUtf8(file.readAll()));
    KSyntaxHighlighting::SyntaxHighlighter highlighter(editor.document());
    highlighter.setTheme(ui::syntaxTheme());
    highlighter.setDefinition(ui::openClSyntax());
    editor.show();
    exitOncePainted(editor);
    std::abort();
}

const Benchmark windowStart("window/start", [] {
    if (qEnvironmentVariableIsSet(startedWindowVariable))
        showEditorAndExit(qEnvironmentVariable(startedWindowVariable));
    test::Sandbox sandbox;
    const auto startOf = [&](const QString &kind) {
        sandbox.setVariable(startedWindowVariable, kind);
        return elapsedMs([&] {
            const test::Finished child =
                test::runProgram(QCoreApplication::applicationFilePath(), {"window/start"}, sandbox.path());
            require(child.exitCode == 0, child.err);
        });
    };
    const auto [kiln, bare] =
        alternate(41, [&] { return startOf(test::sourcePath(startedSource)); }, [&] { return startOf("bare"); });
    report({"start to an editable window", kiln}, {"a bare highlighted editor", bare}, atMost(3));

    const QString folder = writeSampleFolder(sandbox, 1300);
    const QString file = folder + "/k200.cl";
    const auto [inFolder, alone] =
        alternate(41, [&] { return startOf(folder + '\n' + file); }, [&] { return startOf(file); });
    report({"start in a folder of 1,300 files and 50 MB", inFolder}, {"on one of its files", alone}, atMost(1.5));
});

const Benchmark folderBuild("folder/build", [] {
    constexpr int programs = 40;
    constexpr auto source = "kernel void k(global float *o) { o[get_global_id(0)] = sqrt(o[0]) * FACTOR; }\n";
    test::Sandbox sandbox;
    sandbox.setVariable("POCL_KERNEL_CACHE", "0"); // as in a worker
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
    Preferences().set(preference::liveCheck, false);
    int serial = 0;
    const auto writePrograms = [&] {
        for (int index = 0; index < programs; ++index)
            sandbox.write(QString("k/%1.cl").arg(index),
                          "#define FACTOR " + QByteArray::number(++serial) + '\n' + source);
    };
    writePrograms();
    ui::MainWindow window;
    window.show();
    waitFor(window.start({sandbox.path("k")}));
    ui::OpenFolder &folder = window.shell().workspace.folder();

    const auto buildMs = [&] {
        const double ms = elapsedMs([&] { waitFor(folder.builds().build()); });
        const auto isSound = [&](const FolderProgram &each) {
            return folder.builds().stateOf(each) == ui::FolderBuilds::State::Sound;
        };
        require(std::ranges::count_if(folder.contents().programs, isSound) == programs, "a program did not build");
        return ms;
    };
    const auto changedMs = [&] {
        writePrograms();
        return buildMs();
    };
    BareBuilders bare(sandbox, defaultOptionSet().options);
    const auto bareMs = [&] { return bare.buildMs(source, programs); };
    changedMs();
    bareMs();
    const auto [ours, theirs] = alternate(9, changedMs, bareMs);
    const Figure baseline{"the same builds in warm bare processes, one a core", theirs};
    report({"Build All of 40 programs on PoCL", ours}, baseline, atMost(1.15));
    report({"unchanged", median(11, buildMs)}, baseline, timesFaster(50));
});

const Benchmark windowMemory("window/memory", [] {
    const test::Sandbox sandbox;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
    ui::MainWindow window;
    const ui::Shell &shell = window.shell();
    window.show();
    waitFor(window.start({sandbox.write("k.cl", "")}));
    for (const Device &device : shell.workspace.catalog().devices())
        shell.workspace.setTicked(device, device.traits().isSimulator); // the quickest compiler

    int edits = 0;
    const auto mebibytesAfter = [&](int rebuilds) {
        while (edits < rebuilds) {
            shell.editors.currentDocument()->replaceText(
                QString("#warning edit %1\nkernel void k(global int *o) { *o = %1; }").arg(++edits));
            waitFor(shell.program().builds().build());
            require(shell.program().builds().results().value(0).status == Status::Success, "a build failed");
        }
        return double(system::residentBytes()) / limits::mebibyte;
    };
    const double early = mebibytesAfter(100);
    report({"the window after 1,100 rebuilds", mebibytesAfter(1100), "MiB"}, {"after 100", early, "MiB"}, atMost(1.05));
});

} // namespace
} // namespace kiln::bench
