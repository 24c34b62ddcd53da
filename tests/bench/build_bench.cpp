#include "core/build/builder.h"
#include "core/devices/selection.h"
#include "core/worker/drivers.h"
#include "tests/bench/harness/benchmark.h"
#include "tests/bench/host_script.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

#include <QProcess>

namespace kiln::bench {
namespace {

using test::Sandbox;

constexpr auto buildOptions = "-cl-kernel-arg-info";
constexpr int kernelsInAThousandLines = 143;

/// Seven lines for each kernel. No two calls give the same code, so no cache can answer.
QByteArray newSource(int kernels)
{
    static int serial = 0;
    ++serial;
    QString text;
    for (int number = 0; number < kernels; ++number) {
        text += QString("kernel void k%1(global const float *in, global float *out, int n)\n{\n"
                        "    const int i = get_global_id(0);\n    if (i < n)\n"
                        "        out[i] = in[i] * %2.0f + sqrt(in[n - i - 1]);\n}\n\n")
                    .arg(number)
                    .arg(serial);
    }
    return text.toUtf8();
}

/// A Kiln that is running, with a warm worker.
class RunningKiln {
public:
    explicit RunningKiln(const QString &driver = "pocl")
    {
        waitFor(m_catalog.refresh());
        const auto devices = selectDevices(m_catalog.devices(), {driver});
        require(devices.has_value(), driver + " is not installed");
        m_request = {.project = {.folder = sandbox.path(), .sources = {sandbox.path("k.cl")}},
                     .options = {.options = buildOptions},
                     .device = devices->first()};
        buildMs(newSource(1));
    }

    double buildMs(const QByteArray &edited, Status expected = Status::Success)
    {
        m_request.unsaved[sandbox.path("k.cl")] = edited;
        BuildResult result;
        const double ms = elapsedMs([&] { result = waitFor(m_builder.build(m_request)); });
        require(result.status == expected, result.log());
        driverMs = result.buildMs;
        return ms;
    }

    Sandbox sandbox;
    double driverMs = 0; ///< Of the last build.

private:
    DeviceCatalog m_catalog;
    Builder m_builder{m_catalog};
    BuildRequest m_request;
};

const Benchmark warmRebuild("build/warm", [] {
    RunningKiln kiln;
    kiln.sandbox.setVariable("POCL_KERNEL_CACHE", "0"); // as in a worker; with its cache PoCL is slower on new code
    QProcess bare;
    bare.start(test::builtProgram("bare-build"), {"-", buildOptions});
    const auto bareMs = [&](const QByteArray &source) {
        bare.write(kiln.sandbox.write("bare.cl", source).toUtf8() + '\n');
        require(bare.waitForReadyRead(), "bare-build failed");
        return bare.readLine().trimmed().toDouble();
    };
    bareMs(newSource(1));
    for (const int kernels : {1, kernelsInAThousandLines}) {
        const auto [ours, theirs] =
            alternate(41, [&] { return kiln.buildMs(newSource(kernels)); }, [&] { return bareMs(newSource(kernels)); });
        report({QString("rebuild of %1 lines through a warm worker").arg(kernels * 7), ours},
               {"the bare driver call", theirs}, atMost(1.10));
        const double own = median(5, [&] {
            const double ms = kiln.buildMs(newSource(kernels));
            return ms - kiln.driverMs;
        });
        report({"of that, outside the driver call", own}, {"the bare driver call", theirs});
    }
    const auto broken = [] { return newSource(1).replace("i < n", "i < nothing"); };
    const auto [ours, theirs] =
        alternate(41, [&] { return kiln.buildMs(broken(), Status::Error); }, [&] { return bareMs(broken()); });
    report({"edit to PoCL's own error through a warm worker", ours}, {"the bare driver call", theirs}, atMost(1.10));
    bare.closeWriteChannel();
    bare.waitForFinished();
});

const Benchmark unchangedRebuild("build/unchanged", [] {
    RunningKiln kiln;
    QByteArray source;
    const auto [fresh, unchanged] =
        alternate(11, [&] { return kiln.buildMs(source = newSource(1)); }, [&] { return kiln.buildMs(source); });
    report({"unchanged rebuild in a running Kiln", unchanged}, {"fresh build on warm PoCL", fresh}, timesFaster(20));
});

const Benchmark wholeProcess("build/command-line", [] {
    const Sandbox sandbox;
    const QString path = sandbox.path("k.cl");
    const auto cliMs = [&] { return processMs(test::builtProgram("kiln-cli"), {"build", path, "--device", "pocl"}); };
    const auto bareMs = [&] { return processMs(test::builtProgram("bare-build"), {path, buildOptions}); };
    const auto newCliMs = [&] {
        sandbox.write(path, newSource(kernelsInAThousandLines));
        return cliMs();
    };
    const auto [cliNew, bareNew] = alternate(15, newCliMs, bareMs);
    report({"kiln-cli build of 1,000 new lines, whole process", cliNew}, {"a bare C program", bareNew}, atMost(1.25));
    const auto [cliSame, bareSame] = alternate(7, cliMs, bareMs);
    report({"kiln-cli build of them unchanged", cliSame}, {"that program, from PoCL's cache", bareSame}, atMost(2));
});

void reportEditToDiagnostics(const QString &driver, const QString &library)
{
    constexpr int rounds = 15;
    RunningKiln kiln(driver);
    kiln.sandbox.unregisterDriver("pocl");
    kiln.sandbox.registerDriver(driver, library); // the script's only one
    for (const QString severity : {"warning", "error"}) {
        const bool fails = severity == "error";
        const auto edited = [&] {
            return newSource(1).replace("if (i < n)", fails ? "if (i < nothing)" : "if (n = i)");
        };
        QList<double> outsideDriver;
        const auto kilnMs = [&] {
            const double ms = kiln.buildMs(edited(), fails ? Status::Error : Status::Success);
            outsideDriver << ms - kiln.driverMs;
            return ms;
        };
        const auto scriptMs = [&] { return rerunScriptMs(kiln.sandbox, edited(), buildOptions, fails); };
        const auto [ours, theirs] = alternate(rounds, kilnMs, scriptMs);
        const Figure figure{QString("edit to the %1 of %2 in a running Kiln").arg(severity, driver), ours};
        // The first error that is shown is Clang's, which editor/first-error holds to this target.
        report(figure, {"rerunning a PyOpenCL script", theirs}, fails && driver == "pocl" ? Target() : timesFaster(5));
        report({"of that, outside the driver call", median(rounds, [&] { return outsideDriver.takeLast(); })}, figure);
    }
}

const Benchmark editToDiagnostics("build/edit-to-diagnostics", [] {
    for (const Driver &driver : installedDrivers()) {
        if (driver.name == "pocl" || driver.name == "oclgrind")
            reportEditToDiagnostics(driver.name, driver.library);
    }
});

} // namespace
} // namespace kiln::bench
