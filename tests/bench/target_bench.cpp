#include "core/base/tr.h"
#include "core/build/builder.h"
#include "core/targets/targets.h"
#include "core/targets/toolchain.h"
#include "tests/bench/harness/benchmark.h"
#include "tests/support/sandbox.h"

namespace kiln::bench {
namespace {

/// A Kiln that is running, and a source that is new for each build.
class TargetBuilds {
public:
    QString newSourceFile()
    {
        QString text;
        for (int number = 0; number < 20; ++number) {
            text += subst("kernel void k%1(global const float *in, global float *out, int n)\n{\n    float sum = %2;\n"
                          "    for (int i = 0; i < n; ++i)\n        sum += sqrt(in[i]) * exp(in[n - i] + %1);\n"
                          "    out[get_global_id(0)] = sum;\n}\n",
                          number, ++m_serial);
        }
        return m_sandbox.write("k.cl", text.toUtf8());
    }

    double kilnMs(const QStringList &selectors)
    {
        BuildRequest request{.project = {.folder = m_sandbox.path(), .sources = {newSourceFile()}}};
        const QList<kiln::Target> targets = *selectTargets(m_targets, selectors);
        return elapsedMs([&] {
            QList<QFuture<BuildResult>> builds;
            for (const kiln::Target &target : targets) {
                request.device = target.device;
                builds << m_builder.build(request);
            }
            for (const QFuture<BuildResult> &pending : std::as_const(builds)) {
                const BuildResult result = waitFor(pending);
                require(result.status == Status::Success, result.diagnostics.value(0).message);
            }
        });
    }

    double bareMs(const QString &commands)
    {
        newSourceFile();
        return processMs("sh", {"-ec", subst("cd '%1'; %2", m_sandbox.path(), commands)});
    }

private:
    test::Sandbox m_sandbox;
    QList<kiln::Target> m_targets = allTargets();
    DeviceCatalog m_catalog;
    Builder m_builder{m_catalog};
    int m_serial = 0;
};

QList<std::pair<QString, QString>> bareCommandsOfTargets()
{
    const Toolchain amd = findToolchain(Vendor::Amd);
    const Toolchain nvidia = findToolchain(Vendor::Nvidia);
    return {{"amd:gfx1030", subst("%1 -target amdgcn-amd-amdhsa -mcpu=gfx1030 --rocm-device-lib-path=%2 -O3 -S k.cl;"
                                  "%1 -target amdgcn-amd-amdhsa -mcpu=gfx1030 -c k.s; %3 -shared k.o -o k.so",
                                  amd.compiler, amd.library, amd.finisher)},
            {"intel:tgllp", findToolchain(Vendor::Intel).compiler + " compile -file k.cl -device tgllp --format zebin"},
            {"nvidia:sm_90", subst("%1 -target nvptx64-unknown-nvidiacl -march=sm_80 -Xclang -mlink-builtin-bitcode "
                                   "-Xclang %2 -O3 -S k.cl -o k.ptx; %3 -v -arch sm_90 k.ptx",
                                   nvidia.compiler, nvidia.library, nvidia.finisher)}};
}

const Benchmark oneTarget("targets/one", [] {
    TargetBuilds builds;
    for (const std::pair<QString, QString> &each : bareCommandsOfTargets()) {
        builds.kilnMs({each.first});
        const auto [ours, bare] =
            alternate(15, [&] { return builds.kilnMs({each.first}); }, [&] { return builds.bareMs(each.second); });
        report({"20 new kernels for " + each.first, ours}, {"its bare commands", bare}, atMost(1.15));
    }
});

const Benchmark severalTargets("targets/several", [] {
    TargetBuilds builds;
    const QStringList chips{"gfx1030", "gfx1031", "gfx1032", "gfx1033", "gfx1034", "gfx1035"};
    builds.kilnMs(chips);
    const int cores = qMin(QThread::idealThreadCount(), int(chips.size()));
    const QString commands =
        QString(bareCommandsOfTargets().first().second).replace("gfx1030", "$0").replace("k.cl", "../k.cl");
    const QString sideBySide =
        subst("printf '%s\\n' %1 | xargs -n 1 -P %2 sh -ec 'mkdir -p $0; cd $0; %3'", chips.join(' '), cores, commands);
    const auto [ours, bare] =
        alternate(11, [&] { return builds.kilnMs(chips); }, [&] { return builds.bareMs(sideBySide); });
    report({"six chips of AMD's at once", ours}, {subst("their bare commands on %1 cores", cores), bare}, atMost(1.15));
});

} // namespace
} // namespace kiln::bench
