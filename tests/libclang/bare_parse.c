// bare-parse FILE: prints the milliseconds that libclang takes to parse the file in a warm process.
#include <clang-c/Index.h>

#include <stdio.h>
#include <time.h>

static double nowMs(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    const char *arguments[] = {"-x", "cl", "-cl-std=CL1.2", "-target", "spir64", "-isystem", CLANG_HEADERS};
    CXIndex index = clang_createIndex(0, 1);
    double ms = 0;
    for (int round = 0; round < 3; ++round) {
        const double start = nowMs();
        CXTranslationUnit unit =
            clang_parseTranslationUnit(index, argv[1], arguments, sizeof arguments / sizeof *arguments, NULL, 0, 0);
        if (!unit || clang_getNumDiagnostics(unit) > 0)
            return 1;
        clang_disposeTranslationUnit(unit);
        ms = nowMs() - start;
    }
    clang_disposeIndex(index);
    printf("%f\n", ms);
    return 0;
}
