#include "core/assist/snippets.h"

#include "core/base/tr.h"

namespace kiln {

QList<Snippet> snippets()
{
    return {
        {"kernel_function", Tr::tr("Kernel"),
         "kernel void $name$(global const float *in, global float *out, uint n)\n"
         "{\n"
         "\tconst size_t i = get_global_id(0);\n"
         "\tif (i < n)\n"
         "\t\tout[i] = in[i];\n"
         "}\n"},
        {"reduction", Tr::tr("Reduction"),
         "// One sum for each work-group. `scratch` holds one float for each of its work-items.\n"
         "kernel void $reduce$(global const float *in, global float *sums, local float *scratch, uint n)\n"
         "{\n"
         "\tconst size_t lane = get_local_id(0);\n"
         "\tfloat sum = 0.0f;\n"
         "\tfor (size_t i = get_global_id(0); i < n; i += get_global_size(0))\n"
         "\t\tsum += in[i];\n"
         "\tscratch[lane] = sum;\n"
         "\n"
         "\tfor (size_t active = get_local_size(0); active > 1; active = (active + 1) / 2) {\n"
         "\t\tbarrier(CLK_LOCAL_MEM_FENCE);\n"
         "\t\tif (lane < active / 2)\n"
         "\t\t\tscratch[lane] += scratch[lane + (active + 1) / 2];\n"
         "\t}\n"
         "\tif (lane == 0)\n"
         "\t\tsums[get_group_id(0)] = scratch[0];\n"
         "}\n"},
        {"tiled_loop", Tr::tr("Tiled Loop"),
         "#ifndef TILE\n"
         "#define TILE 16\n"
         "#endif\n"
         "\n"
         "// c = a * b for matrices of n by n, in work-groups of TILE by TILE.\n"
         "kernel void $multiply$(global const float *a, global const float *b, global float *c, uint n)\n"
         "{\n"
         "\tlocal float tileA[TILE][TILE], tileB[TILE][TILE];\n"
         "\tconst size_t x = get_local_id(0), y = get_local_id(1);\n"
         "\tconst size_t column = get_global_id(0), row = get_global_id(1);\n"
         "\n"
         "\tfloat sum = 0.0f;\n"
         "\tfor (size_t start = 0; start < n; start += TILE) {\n"
         "\t\ttileA[y][x] = row < n && start + x < n ? a[row * n + start + x] : 0.0f;\n"
         "\t\ttileB[y][x] = column < n && start + y < n ? b[(start + y) * n + column] : 0.0f;\n"
         "\t\tbarrier(CLK_LOCAL_MEM_FENCE);\n"
         "\t\tfor (int k = 0; k < TILE; ++k)\n"
         "\t\t\tsum += tileA[y][k] * tileB[k][x];\n"
         "\t\tbarrier(CLK_LOCAL_MEM_FENCE);\n"
         "\t}\n"
         "\tif (row < n && column < n)\n"
         "\t\tc[row * n + column] = sum;\n"
         "}\n"},
    };
}

ExpandedSnippet expand(const Snippet &snippet, const QString &margin, const QString &step)
{
    QString text = QString(snippet.body).replace('\t', step).replace('\n', '\n' + margin);
    text.replace('\n' + margin + '\n', "\n\n");
    const qsizetype start = text.indexOf('$');
    const qsizetype end = text.lastIndexOf('$') - 1;
    return {text.remove('$'), start, end};
}

} // namespace kiln
