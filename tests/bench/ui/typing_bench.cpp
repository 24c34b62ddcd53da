#include "tests/bench/harness/benchmark.h"
#include "tests/bench/sample_folder.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"
#include "ui/editor/syntax.h"
#include "ui/window/main_window.h"

#include <QTextBlock>

namespace kiln::bench {
namespace {

/// Types like a person, and times each key from the moment that it is due until the editor has painted it. So a key
/// also pays for whatever held up the event loop just then.
class Typist : public QObject {
public:
    explicit Typist(QPlainTextEdit &editor) : m_editor(editor)
    {
        editor.viewport()->installEventFilter(this);
        editor.setTextCursor(QTextCursor(editor.document()->findBlockByNumber(5007)));
        editor.centerCursor();
    }

    void typeLine()
    {
        m_editor.activateWindow();
        m_editor.setFocus();
        require(QTest::qWaitForWindowActive(m_editor.window()), "the window is not active");
        for (const char key : QByteArray("sum.x += clamp(native_sqrt(in[i].y), 0.0f, 1.0f);\r")) {
            // Now and then a pause that is long enough for completion, or for the live check.
            const std::chrono::milliseconds pause(key == ' ' ? 400 : key == '_' ? 150 : 50);
            const auto due = std::chrono::steady_clock::now() + pause;
            QEventLoop loop;
            m_onPaint = {};
            QTimer::singleShot(pause, Qt::PreciseTimer, &loop, [&] {
                m_onPaint = [&loop] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); };
                QKeyEvent press(QEvent::KeyPress, key == '\r' ? int(Qt::Key_Return) : QChar(key).toUpper().unicode(),
                                {}, QChar(key));
                QCoreApplication::sendEvent(&m_editor, &press);
            });
            loop.exec();
            m_onPaint = {};
            m_samples << std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - due).count();
        }
    }

    double percentile(int rank)
    {
        std::ranges::sort(m_samples);
        return m_samples[(m_samples.size() - 1) * rank / 100];
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && m_onPaint)
            m_onPaint();
        return false;
    }

private:
    QPlainTextEdit &m_editor;
    std::function<void()> m_onPaint;
    QList<double> m_samples;
};

QFuture<void> buildUntilStopped(Builder &builder, BuildRequest request, std::stop_token stop)
{
    request.useCache = false;
    while (!stop.stop_requested()) {
        const BuildResult result = co_await builder.build(request, stop);
        require(result.status == Status::Success || stop.stop_requested(), "the build under the typing failed");
    }
}

const Benchmark typing("editor/typing", [] {
    const test::Sandbox sandbox;
    const QByteArray text = sampleSource(10'000);
    ui::MainWindow window;
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 768);
    window.show();
    // The first keys come while the folder is still being read.
    const QString folder = writeSampleFolder(sandbox, 1300);
    const QString source = sandbox.write(folder + "/typed.cl", text);
    waitFor(window.start({folder, source}));
    const ui::Shell &shell = window.shell();
    require(!shell.workspace.tickedDevices().isEmpty(), "there is no device");
    ui::CodeEditor &editor = *shell.editors.currentEditor();

    QPlainTextEdit bare;
    KSyntaxHighlighting::SyntaxHighlighter highlighter(bare.document());
    highlighter.setTheme(ui::syntaxTheme());
    highlighter.setDefinition(ui::openClSyntax());
    bare.setFont(editor.font());
    bare.setLineWrapMode(QPlainTextEdit::NoWrap);
    bare.setPlainText(text);
    bare.resize(editor.size());
    bare.show();

    // Both editors are timed under this load.
    std::stop_source stop;
    const BuildRequest request{.project = {.sources = {source}}, .device = shell.workspace.tickedDevices()[0]};
    const QFuture<void> building = buildUntilStopped(shell.workspace.builder(), request, stop.get_token());
    Typist kilnTypist(editor);
    Typist bareTypist(bare);
    for (int round = 0; round < 6; ++round) {
        kilnTypist.typeLine();
        require(test::eventually([&] { return !shell.program().builds().isBuilding(); }), "a build hangs");
        bareTypist.typeLine();
    }
    stop.request_stop();
    waitFor(building);
    report({"key to paint in 10,000 lines during builds, median", kilnTypist.percentile(50)},
           {"bare highlighted QPlainTextEdit", bareTypist.percentile(50)});
    report({"key to paint in 10,000 lines during builds, 99th percentile", kilnTypist.percentile(99)},
           {"bare highlighted QPlainTextEdit", bareTypist.percentile(99)}, atMost(2));
});

} // namespace
} // namespace kiln::bench
