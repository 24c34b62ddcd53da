#include "core/codebase/explorer.h"
#include "tests/bench/harness/benchmark.h"
#include "tests/bench/sample_source.h"
#include "tests/support/sandbox.h"

#include <malloc.h>

namespace kiln::bench {
namespace {

Codebase codebaseOf(const test::Sandbox &sandbox, int files)
{
    Codebase codebase;
    for (int number = 0; number < files; ++number)
        codebase.files << sandbox.write(QString("%1/k%2.cl").arg(files).arg(number),
                                        sampleHeader(40'000, QString("k%1_").arg(number)));
    return codebase;
}

double allocatedMebibytes()
{
    const auto usage = mallinfo2();
    return double(usage.uordblks + usage.hblkhd) / (1 << 20);
}

const Benchmark indexScaling("tenfold/index", [] {
    const test::Sandbox sandbox;
    const Codebase small = codebaseOf(sandbox, 130);
    const Codebase large = codebaseOf(sandbox, 1300);
    const auto indexMs = [](Explorer &explorer, const Codebase &codebase) {
        return elapsedMs([&] {
            require(waitFor(explorer.index(codebase)).filesWith("weigh_k7_7").size() == 1, "the index is wrong");
        });
    };
    const auto freshMs = [&](const Codebase &codebase) {
        Explorer explorer;
        return indexMs(explorer, codebase);
    };
    const auto [largeMs, smallMs] = alternate(15, [&] { return freshMs(large); }, [&] { return freshMs(small); });
    report({"index of 1,300 files and 50 MB", largeMs}, {"a tenth of that", smallMs}, atMost(12));

    const auto mebibytesOf = [&](Explorer &explorer, const Codebase &codebase) {
        const double before = allocatedMebibytes();
        indexMs(explorer, codebase);
        return allocatedMebibytes() - before;
    };
    Explorer ofSmall;
    Explorer ofLarge;
    report({"memory that it holds", mebibytesOf(ofLarge, large), "MiB"},
           {"a tenth of that", mebibytesOf(ofSmall, small), "MiB"}, atMost(12));
    report({"bringing it up to date", median(5, [&] { return indexMs(ofLarge, large); })}, {"making it", largeMs});
});

} // namespace
} // namespace kiln::bench
