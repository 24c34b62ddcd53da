#include "core/assist/assistant.h"
#include "core/assist/candidates.h"
#include "tests/bench/clangd.h"
#include "tests/bench/harness/benchmark.h"
#include "tests/bench/sample_source.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

namespace kiln::bench {
namespace {

const Benchmark liveCheck("language/check", [] {
    const test::Sandbox sandbox;
    const QByteArray text = sampleSource(1000);
    const QString source = sandbox.write("k.cl", text);
    BuildRequest request{.project = {.sources = {source}}};
    Assistant assistant;
    int edits = 0;
    const auto check = [&] {
        request.unsaved[source] = text + "// edit " + QByteArray::number(++edits);
        return elapsedMs([&] {
            const Expected<Analysis> analysis = waitFor(assistant.check(request));
            require(analysis && analysis->diagnostics.isEmpty() && analysis->symbols().size() == 100,
                    "the check failed");
        });
    };
    const auto parse = [&] {
        const test::Finished bare = test::runProgram(test::builtProgram("bare-parse"), {source}, sandbox.path());
        require(bare.exitCode == 0, bare.err);
        return bare.out.toDouble();
    };
    check();
    const auto [kiln, bare] = alternate(15, check, parse);
    report({"check of 1,000 lines after an edit", kiln}, {"bare libclang parse", bare}, atMost(1.5));
});

/// A source in a running Kiln, and edits at its end of which no two are alike.
class EditedSource {
public:
    /// With ten headers of 100 kB each, or with none.
    EditedSource(int lines, bool hasHeaders)
    {
        for (int number = 0; hasHeaders && number < 10; ++number) {
            const QString name = QString("h%1").arg(number);
            m_sandbox.write(name + ".h", sampleHeader(100'000, name + '_'));
            text += "#include \"" + name.toUtf8() + ".h\"\n";
        }
        text += sampleSource(lines);
        path = m_sandbox.write("k.cl", text);
        m_request.project.sources = {path};
        checkMs();
        checkMs();
    }

    QByteArray brokenLine() { return "int f() { return missing" + QByteArray::number(++m_edits) + "; }\n"; }
    QByteArray unfinishedLine() { return "void f" + QByteArray::number(++m_edits) + "() { smo"; }

    double checkMs()
    {
        m_request.unsaved[path] = text + brokenLine();
        return elapsedMs([this] {
            const Expected<Analysis> analysis = waitFor(m_assistant.check(m_request));
            require(analysis && analysis->diagnostics.size() == 1, "the check failed");
        });
    }

    double completeMs()
    {
        const QByteArray line = unfinishedLine();
        m_request.unsaved[path] = text + line;
        const TypedWord word = wordBefore(line);
        const Place place{path, int(text.count('\n')) + 1, int(line.size() - word.prefix.size()) + 1};
        return elapsedMs([&] {
            const QList<Symbol> shown = matching(waitFor(m_assistant.complete(m_request, place, word)), word.prefix);
            require(std::ranges::count(shown, "smooth1", &Symbol::name) == 1, "the completion failed");
        });
    }

    QString path;
    QByteArray text;

private:
    test::Sandbox m_sandbox;
    BuildRequest m_request;
    Assistant m_assistant;
    int m_edits = 0;
};

constexpr int linesBelowHeaders = 200;

const Benchmark keptPreamble("language/preamble", [] {
    EditedSource source(linesBelowHeaders, true);
    QProcess bare;
    bare.start(test::builtProgram("bare-parse"), {source.path, "-"});
    const auto reparse = [&] {
        bare.write(source.brokenLine());
        require(bare.waitForReadyRead(), "bare-parse failed");
        return bare.readLine().trimmed().toDouble();
    };
    reparse();
    const auto [kiln, libclang] = alternate(41, [&] { return source.checkMs(); }, reparse);
    report({"check after an edit, below 1 MB of headers", kiln}, {"bare libclang reparse with a preamble", libclang},
           atMost(1.5));
    bare.closeWriteChannel();
    bare.waitForFinished();
});

const Benchmark besideClangd("language/clangd", [] {
    for (const bool hasHeaders : {true, false}) {
        EditedSource source(hasHeaders ? linesBelowHeaders : 3000, hasHeaders);
        Clangd clangd(source.path, source.text);
        const QString where = hasHeaders ? "below 1 MB of headers" : "in 3,000 lines";
        const auto [check, diagnostics] = alternate(
            21, [&] { return source.checkMs(); },
            [&] {
                return elapsedMs(
                    [&] { require(clangd.diagnostics(source.text + source.brokenLine()) == 1, "clangd failed"); });
            });
        report({"edit to diagnostics, " + where, check}, {"clangd", diagnostics}, atMost(1));
        const auto [completion, completions] = alternate(
            21, [&] { return source.completeMs(); },
            [&] {
                return elapsedMs(
                    [&] { require(clangd.completions(source.text + source.unfinishedLine()) > 0, "clangd failed"); });
            });
        report({"edit to completion, " + where, completion}, {"clangd", completions}, atMost(1));
    }
});

} // namespace
} // namespace kiln::bench
