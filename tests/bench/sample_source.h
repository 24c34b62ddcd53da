#pragma once

#include <QString>

namespace kiln::bench {

/// Kernels of ten lines each.
inline QByteArray sampleSource(int lines)
{
    QString text;
    for (int number = 0; number < lines / 10; ++number) {
        text += QString("// Smooths the values, and keeps them in range.\n"
                        "kernel void smooth%1(global const float4 *in, global float4 *out, uint n)\n"
                        "{\n"
                        "    const size_t i = get_global_id(0);\n"
                        "    float4 sum = 0.0f;\n"
                        "    for (uint k = 0; k < n; ++k)\n"
                        "        sum = mad(in[i + k], exp(-0.5f * k), sum);\n"
                        "    out[i] = clamp(sum / (%1 + length(sum)), 0.0f, 1.0f);\n"
                        "}\n\n")
                    .arg(number);
    }
    return text.toUtf8();
}

/// Types, macros, functions and inactive code, whose names end in `tag` and a number.
inline QByteArray sampleHeader(qsizetype bytes, const QString &tag)
{
    QByteArray text = "#pragma once\n";
    for (int number = 0; text.size() < bytes; ++number) {
        text += QString("#define GAIN_%1 (%2 + 0.5f)\n"
                        "typedef struct { float4 sum; uint count; } Total_%1;\n"
                        "// Adds the weighted values.\n"
                        "static inline float4 weigh_%1(global const float4 *in, uint n)\n"
                        "{\n"
                        "    Total_%1 total = {0.0f, 0};\n"
                        "#ifdef BACKWARDS\n"
                        "    in += n;\n"
                        "#endif\n"
                        "    for (; total.count < n; ++total.count)\n"
                        "        total.sum += in[total.count] * GAIN_%1 + in[n - total.count].wzyx;\n"
                        "    return total.sum / (float)(n + 1);\n"
                        "}\n\n")
                    .arg(tag + QString::number(number))
                    .arg(number)
                    .toUtf8();
    }
    return text;
}

} // namespace kiln::bench
