#include "core/compare/comparison.h"
#include "core/devices/selection.h"
#include "tests/bench/harness/benchmark.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

#include <QProcess>

namespace kiln::bench {
namespace {

constexpr int matrixCells = 16;
constexpr auto matrixOptions = "-cl-kernel-arg-info";
constexpr auto matrixKernel = "kernel void scale(global const float *in, global float *out)\n"
                              "{\n    out[get_global_id(0)] = sqrt(in[get_global_id(0)]) * FACTOR;\n}\n";

/// One warm bare process a core. Each takes the next build as soon as it is free.
class BareBuilders {
public:
    explicit BareBuilders(const test::Sandbox &sandbox) : m_sandbox(sandbox)
    {
        for (QProcess &process : m_processes)
            process.start(test::builtProgram("bare-build"), {"-", matrixOptions});
    }

    ~BareBuilders()
    {
        for (QProcess &process : m_processes) {
            process.closeWriteChannel();
            process.waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(BareBuilders)

    double matrixMs()
    {
        QStringList files;
        for (int cell = 0; cell < matrixCells; ++cell)
            files << m_sandbox.write(QString("bare%1.cl").arg(cell),
                                     "#define FACTOR " + QByteArray::number(++m_serial) + '\n' + matrixKernel);
        QEventLoop loop;
        int done = 0;
        const auto feed = [&](QProcess &process) {
            if (!files.isEmpty())
                process.write(files.takeLast().toUtf8() + '\n');
        };
        for (QProcess &process : m_processes) {
            QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
            QObject::connect(&process, &QProcess::readyRead, &loop, [&] {
                done += int(process.readAll().count('\n'));
                feed(process);
                if (done == matrixCells)
                    loop.quit();
            });
        }
        const double ms = elapsedMs([&] {
            std::ranges::for_each(m_processes, feed);
            loop.exec();
        });
        require(done == matrixCells, "bare-build failed");
        return ms;
    }

private:
    const test::Sandbox &m_sandbox;
    std::vector<QProcess> m_processes{size_t(QThread::idealThreadCount())};
    int m_serial = 1;
};

const Benchmark buildMatrix("compare/matrix", [] {
    test::Sandbox sandbox;
    sandbox.setVariable("POCL_KERNEL_CACHE", "0"); // as in a worker
    DeviceCatalog catalog;
    Builder builder(catalog);
    waitFor(catalog.refresh());
    const auto devices = selectDevices(catalog.devices(), {"pocl"});
    require(devices.has_value(), "PoCL is not installed");
    const Project project{.folder = sandbox.path(), .sources = {sandbox.write("k.cl", matrixKernel)}};

    // No two cells ever have the same options, so no cache can answer.
    int serial = 1;
    const auto kilnMs = [&] {
        ComparisonRequest request{.build = {.project = project}, .devices = {devices->first()}};
        for (int cell = 0; cell < matrixCells; ++cell)
            request.columns << OptionSet{.options = QString("%1 -DFACTOR=%2").arg(matrixOptions).arg(++serial)};
        Comparison comparison(builder, request);
        const double ms = elapsedMs([&] { waitFor(comparison.run()); });
        require(std::ranges::none_of(comparison.matrix().cells, &Cell::isFaulty), "a cell did not build");
        return ms;
    };
    BareBuilders bare(sandbox);
    kilnMs();
    bare.matrixMs();
    const auto [ours, theirs] = alternate(7, kilnMs, [&] { return bare.matrixMs(); });
    report({"a 16-cell build matrix on warm workers", ours},
           {"the same builds in warm bare processes, one a core", theirs}, atMost(1.15));
});

} // namespace
} // namespace kiln::bench
