// A time means little by itself, so a benchmark reports each figure beside a baseline from the same run:
//
//     const Benchmark rebuild("build/warm", [] {
//         const auto [kiln, bare] = alternate(21, [&] { return elapsedMs(...); }, [&] { return ...; });
//         report({"rebuild through a warm worker", kiln}, {"bare clBuildProgram", bare}, atMost(1.10));
//     });
//
// tests/support is linked too, for Sandbox and runProgram(). builtProgram("bare-NAME") is bare/NAME.c.
#pragma once

#include <QStringList>

#include <functional>

namespace kiln::bench {

/// Registers itself. The program's arguments choose benchmarks by a part of their name.
struct Benchmark {
    Benchmark(const char *name, void (*run)());
};

struct Figure {
    QString what;
    double value = 0;
    QString unit = "ms";
};

/// A bound on the ratio of a figure to its baseline.
struct Target {
    enum class Kind { None, AtMost, TimesFaster };

    Kind kind = Kind::None;
    double factor = 0;
};

constexpr Target atMost(double factor)
{
    return {Target::Kind::AtMost, factor};
}

constexpr Target timesFaster(double factor)
{
    return {Target::Kind::TimesFaster, factor};
}

/// A missed target makes the program's exit code 1.
void report(const Figure &figure, const Figure &baseline, Target target = {});

/// Ends the benchmark if the work that it times has failed, since that time would mean nothing.
void require(bool condition, const QString &otherwise);

/// One measurement, most often through elapsedMs().
using Sample = std::function<double()>;

double elapsedMs(const std::function<void()> &work);
/// Of a whole process, which must end with `exitCode`.
double processMs(const QString &program, const QStringList &arguments, int exitCode = 0);
/// The most memory that any one process holds during a command of kiln-cli, which must succeed.
double peakMebibytes(const QStringList &arguments);
double median(int rounds, const Sample &sample);

/// Two measurements take turns, and this is the round whose ratio is the median. Where a machine swings between two
/// speeds, their separate medians could each come from another one.
std::pair<double, double> alternate(int rounds, const Sample &first, const Sample &second);

int runBenchmarks();

} // namespace kiln::bench
