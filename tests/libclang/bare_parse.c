// bare-parse FILE: prints the milliseconds that libclang takes to parse the file in a warm process.
// bare-parse FILE -: keeps a preamble, and for each line on stdin, prints those of a reparse with that line appended.
#include <clang-c/Index.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

static double nowMs(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static int reparseForEachLine(CXTranslationUnit unit, const char *path)
{
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    if (!unit || !file)
        return 1;
    const size_t size = fread(text, 1, sizeof text / 2, file);
    fclose(file);
    while (fgets(text + size, sizeof text / 2, stdin)) {
        struct CXUnsavedFile edited = {path, text, strlen(text)};
        const double start = nowMs();
        if (clang_reparseTranslationUnit(unit, 1, &edited, CXReparse_None) != 0 || clang_getNumDiagnostics(unit) != 1)
            return 1;
        printf("%f\n", nowMs() - start);
        fflush(stdout);
    }
    return 0;
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return 2;
    const char *arguments[] = {"-x", "cl", "-cl-std=CL1.2", "-target", "spir64", "-isystem", CLANG_HEADERS};
    const int count = sizeof arguments / sizeof *arguments;
    CXIndex index = clang_createIndex(0, 0);
    if (argc > 2) {
        const unsigned options = CXTranslationUnit_PrecompiledPreamble;
        return reparseForEachLine(clang_parseTranslationUnit(index, argv[1], arguments, count, NULL, 0, options),
                                  argv[1]);
    }
    double ms = 0;
    for (int round = 0; round < 3; ++round) {
        const double start = nowMs();
        CXTranslationUnit unit = clang_parseTranslationUnit(index, argv[1], arguments, count, NULL, 0, 0);
        if (!unit || clang_getNumDiagnostics(unit) > 0)
            return 1;
        clang_disposeTranslationUnit(unit);
        ms = nowMs() - start;
    }
    clang_disposeIndex(index);
    printf("%f\n", ms);
    return 0;
}
