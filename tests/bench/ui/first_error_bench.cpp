#include "tests/bench/host_script.h"
#include "tests/bench/sample_source.h"
#include "tests/support/checks.h"
#include "ui/window/main_window.h"

namespace kiln::bench {
namespace {

/// From the key to the mark in the editor, with the live check's pause, and with the devices' builds switched on.
const Benchmark firstError("editor/first-error", [] {
    const test::Sandbox sandbox;
    ui::MainWindow window;
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 768);
    window.show();
    waitFor(window.start({sandbox.write("k.cl", sampleSource(10))}));
    const ui::Shell &shell = window.shell();
    ui::CodeEditor &editor = *shell.editors.currentEditor();
    ui::Document &document = editor.file();
    const auto settle = [&] {
        QTest::qWait(400);
        require(test::eventually([&] { return !shell.program().builds().isBuilding(); }), "a build hangs");
    };

    QByteArray broken;
    const auto kilnMs = [&] {
        settle();
        require(document.marks().isEmpty(), "the source has a problem");
        editor.goTo(int(document.plainText().indexOf("k < n")));
        QEventLoop loop;
        QObject::connect(&document, &ui::Document::marksChanged, &loop, [&] {
            if (!document.marks().isEmpty())
                loop.quit();
        });
        const double ms = elapsedMs([&] {
            QTest::keyClick(&editor, 'x');
            loop.exec();
            editor.viewport()->repaint();
        });
        broken = document.bytes();
        editor.undo();
        settle();
        return ms;
    };
    const auto [kiln, script] = alternate(7, kilnMs, [&] { return rerunScriptMs(sandbox, broken, "-w", true); });
    report({"edit to the first error shown", kiln}, {"rerunning a PyOpenCL script", script}, timesFaster(5));
});

} // namespace
} // namespace kiln::bench
