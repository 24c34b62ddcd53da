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

} // namespace kiln::bench
