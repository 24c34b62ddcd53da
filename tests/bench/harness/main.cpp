#include "tests/bench/harness/benchmark.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return kiln::bench::runBenchmarks();
}
