#include "tests/bench/harness/benchmark.h"

#include "tests/support/program.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QMap>
#include <QProcess>

#include <cstdio>
#include <stdexcept>

namespace kiln::bench {
namespace {

int failedFigures = 0;

QMap<QString, void (*)()> &registeredBenchmarks()
{
    static QMap<QString, void (*)()> benchmarks;
    return benchmarks;
}

} // namespace

Benchmark::Benchmark(const char *name, void (*run)())
{
    registeredBenchmarks().insert(name, run);
}

void report(const Figure &figure, const Figure &baseline, Target target)
{
    for (const Figure &row : {figure, baseline})
        std::printf("  %-64s %10.2f %s\n", qPrintable(row.what), row.value, qPrintable(row.unit));

    const bool isSpeedUp = target.kind == Target::Kind::TimesFaster;
    const double ratio = isSpeedUp ? baseline.value / figure.value : figure.value / baseline.value;
    std::printf("  %-64s %10.2f x", isSpeedUp ? "speed-up" : "ratio", ratio);
    if (target.kind != Target::Kind::None) {
        const bool met = isSpeedUp ? ratio >= target.factor : ratio <= target.factor;
        failedFigures += met ? 0 : 1;
        std::printf("   target: at %s %g x, %s", isSpeedUp ? "least" : "most", target.factor, met ? "met" : "MISSED");
    }
    std::printf("\n\n");
}

void require(bool condition, const QString &otherwise)
{
    if (!condition)
        throw std::runtime_error(otherwise.toStdString());
}

double elapsedMs(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return std::chrono::duration<double, std::milli>(timer.durationElapsed()).count();
}

double processMs(const QString &program, const QStringList &arguments, int exitCode)
{
    test::Finished finished;
    const double ms = elapsedMs([&] { finished = test::runProgram(program, arguments, {}); });
    require(finished.exitCode == exitCode, program + ": " + finished.err + finished.out.left(200));
    return ms;
}

double peakMebibytes(const QStringList &arguments)
{
    const QString measure = "import resource as r, subprocess as s, sys; "
                            "assert s.run(sys.argv[1:], stdout=s.DEVNULL).returncode == 0;"
                            "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss / 1024)";
    const test::Finished finished = test::runProgram(
        "/usr/bin/python3", QStringList{"-c", measure, test::builtProgram("kiln-cli")} + arguments, {});
    require(finished.exitCode == 0, finished.err);
    return finished.out.toDouble();
}

double median(int rounds, const Sample &sample)
{
    QList<double> values(rounds);
    std::ranges::generate(values, sample);
    std::ranges::sort(values);
    return (values[(rounds - 1) / 2] + values[rounds / 2]) / 2;
}

std::pair<double, double> alternate(int rounds, const Sample &first, const Sample &second)
{
    QList<std::pair<double, double>> pairs(rounds);
    for (auto &pair : pairs) {
        pair.first = first();
        pair.second = second();
    }
    std::ranges::sort(pairs, {}, [](const auto &pair) { return pair.first / pair.second; });
    return pairs[rounds / 2];
}

int runBenchmarks()
{
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const QStringList filters = QCoreApplication::arguments().mid(1);
    for (const auto &entry : registeredBenchmarks().asKeyValueRange()) {
        const auto matches = [&](const QString &filter) { return entry.first.contains(filter); };
        if (!filters.isEmpty() && std::ranges::none_of(filters, matches))
            continue;
        // Each in a process of its own, so that it does not inherit another's heap.
        if (filters != QStringList(entry.first)) {
            const int exitCode = QProcess::execute(QCoreApplication::applicationFilePath(), {entry.first});
            failedFigures += exitCode == 0 ? 0 : 1;
            if (exitCode < 0)
                std::printf("  FAILED: its process crashed\n\n");
            continue;
        }
        std::printf("%s\n", qPrintable(entry.first));
        try {
            entry.second();
        } catch (const std::runtime_error &error) {
            ++failedFigures;
            std::printf("  FAILED: %s\n\n", error.what());
        }
    }
    return failedFigures > 0 ? 1 : 0;
}

} // namespace kiln::bench
