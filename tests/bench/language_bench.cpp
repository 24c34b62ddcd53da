#include "core/assist/assistant.h"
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
            require(analysis && analysis->diagnostics.isEmpty() && analysis->symbols.size() == 100, "the check failed");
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

} // namespace
} // namespace kiln::bench
