#pragma once

#include "tests/bench/sample_source.h"
#include "tests/support/sandbox.h"

namespace kiln::bench {

/// About 38 KB a file. A tenth of the files are headers, of which each program includes eight through a macro.
inline QString writeSampleFolder(const test::Sandbox &sandbox, int files)
{
    const QString folder = QString("folder-%1/").arg(files);
    const QByteArray text = sampleSource(1400).left(38'000);
    const QByteArray body = "#if 0\n" + text.left(text.lastIndexOf('\n')) + "\n#endif\n";
    const int headers = files / 10;
    sandbox.write(folder + "kiln-folder.json", R"({"format": 1, "optionSets": [{"options": "-I inc -D TEXT(x)=#x"}]})");
    for (int index = 0; index < headers; ++index)
        sandbox.write(folder + QString("inc/h%1.h").arg(index),
                      "#pragma once\n#include \"h0.h\"\n#define N 4\n" + body);
    for (int index = headers; index < files; ++index) {
        QString includes;
        for (int each = 0; each < 8; ++each)
            includes += QString("#include TEXT(h%1.h)\n").arg((index + each) % headers);
        sandbox.write(folder + QString("k%1.cl").arg(index), includes.toUtf8() + body + "kernel void k() {}\n");
    }
    return sandbox.path(folder.chopped(1));
}

} // namespace kiln::bench
