#include "core/compilers/reported_kernels.h"

#include "core/base/tr.h"
#include "core/targets/occupancy.h"

#include <QHash>
#include <QRegularExpression>

namespace kiln {
namespace {

/// No chip has as much of anything, and sums and products of such figures cannot overflow.
qint64 figureOf(const QString &digits)
{
    return qMin<qint64>(digits.toLongLong(), std::numeric_limits<quint32>::max());
}

/// What the pattern's first group captures.
std::optional<qint64> figureIn(const QString &text, const QString &pattern)
{
    const QRegularExpressionMatch match = QRegularExpression(pattern).match(text);
    return match.hasMatch() ? std::optional(figureOf(match.captured(1))) : std::nullopt;
}

/// What all of its groups capture; nothing if it does not match.
QList<qint64> figuresIn(const QString &text, const QString &pattern)
{
    QList<qint64> figures;
    for (const QString &digits : QRegularExpression(pattern).match(text).capturedTexts().mid(1))
        figures << figureOf(digits);
    return figures;
}

/// From its entry in the metadata, and from the comments that follow its code.
ReportedKernel amdKernelOf(const Chip &chip, const QString &name, const QString &metadata, const QString &comments)
{
    const auto field = [&](const QString &key) { return figureIn(metadata, "\n    \\." + key + R"(: +(\d+))"); };
    const auto comment = [&](const QString &key) { return figureIn(comments, "; " + key + R"(: (\d+))"); };
    constexpr qint64 registerBytes = 4;
    KernelResources figures{.kernel = name,
                            .workGroupSize = field("max_flat_workgroup_size").value_or(0),
                            .localMemory = field("group_segment_fixed_size").value_or(0),
                            .privateMemory = field("private_segment_fixed_size").value_or(0),
                            .registers = field("vgpr_count"),
                            .scalarRegisters = field("sgpr_count"),
                            .spilledBytes = field("vgpr_spill_count").value_or(0) * registerBytes,
                            .vectorWidth = field("wavefront_size")};
    if (const std::optional<qint64> waves = comment("Occupancy"))
        figures.occupancy = occupancyOnAmd(chip, figures, *waves);
    return {figures, metadata.count(QRegularExpression(R"(\.value_kind: ++(?!hidden_))")),
            figuresIn(metadata, R"(\.reqd_workgroup_size:\s+- (\d+)\s+- (\d+)\s+- (\d+))")};
}

/// The entries of one of the top lists in the YAML that describes a binary, by their names.
QList<std::pair<QString, QString>> entriesOf(const QString &info, const QString &list)
{
    const qsizetype begin = info.indexOf('\n' + list + ":\n");
    const qsizetype end = info.indexOf(QRegularExpression(R"(\n\S)"), begin + 1);
    QList<std::pair<QString, QString>> entries;
    for (const QString &entry : begin < 0 ? QStringList() : info.mid(begin, end - begin).split("\n  - name:").mid(1))
        entries.emplace_back(entry.section('\n', 0, 0).trimmed().remove('\''), entry);
    return entries;
}

KernelResources intelFiguresOf(const Chip &chip, const QString &name, const QString &entry, const QString &log)
{
    const auto field = [&](const QString &key) { return figureIn(entry, key + R"(: +(\d+))"); };
    const QString spill = "kernel " + QRegularExpression::escape(name) + R"( +compiled .* spilled around (\d+))";
    const qint64 registerBytes = chip.architecture == "pvc" ? 64 : 32;
    constexpr qint64 threadsOfGroup = 64;
    return {.kernel = name,
            .workGroupSize = qMin(chip.maxWorkGroupSize, threadsOfGroup * field("simd_size").value_or(0)),
            .localMemory = field("slm_size").value_or(0),
            .privateMemory = field(R"(per_thread_memory_buffers:(?s:.*?) size)").value_or(0),
            .registers = field("grf_count"),
            .spilledBytes = figureIn(log, spill).value_or(0) * registerBytes,
            .vectorWidth = field("simd_size")};
}

KernelResources nvidiaFiguresOf(const Chip &chip, const QString &name, const QString &said,
                                const QList<qint64> &required)
{
    const QString heading = "Compiling entry function '";
    const qsizetype begin = said.indexOf(heading + name + '\'');
    if (begin < 0)
        return {.kernel = name};
    const QString own = said.mid(begin, said.indexOf(heading, begin + 1) - begin);
    constexpr qint64 warp = 32;
    KernelResources figures{.kernel = name,
                            .localMemory = figureIn(own, R"((\d+) bytes smem)").value_or(0),
                            .privateMemory = figureIn(own, R"((\d+) bytes stack frame)").value_or(0),
                            .registers = figureIn(own, R"(Used (\d+) registers)"),
                            .spilledBytes = figureIn(own, R"((\d+) bytes spill stores)"),
                            .vectorWidth = warp};
    figures.workGroupSize = largestGroupOnNvidia(chip, figures.registers.value_or(0));
    figures.occupancy = occupancyOnNvidia(chip, figures, workItemsOf(required));
    return figures;
}

} // namespace

QList<ReportedKernel> kernelsInAmdAssembly(const Chip &chip, const QString &assembly)
{
    QList<ReportedKernel> kernels;
    const QStringList entries = assembly.mid(assembly.lastIndexOf("\namdhsa.kernels:")).split("\n  - .");
    for (qsizetype index = 1, from = 0; index < entries.size(); ++index) {
        const QString metadata = "\n    ." + entries[index];
        const QString name = QRegularExpression(R"(\.symbol: +["']?(\S+)\.kd)").match(metadata).captured(1);
        from = assembly.indexOf("\n; Kernel info:", assembly.indexOf(".amdhsa_kernel " + name + '\n', from));
        kernels << amdKernelOf(chip, name, metadata, assembly.mid(from, assembly.indexOf("\n\t", from) - from));
    }
    return kernels;
}

QList<ReportedKernel> kernelsInZeInfo(const Chip &chip, const QString &info, const QString &log)
{
    QHash<QString, qsizetype> argumentCounts;
    for (const auto &[name, entry] : entriesOf(info, "kernels_misc_info"))
        argumentCounts[name] = entry.count("- index:");
    QList<ReportedKernel> kernels;
    for (const auto &[name, entry] : entriesOf(info, "kernels")) {
        if (name != "Intel_Symbol_Table_Void_Program")
            kernels << ReportedKernel{intelFiguresOf(chip, name, entry, log), argumentCounts.value(name),
                                      figuresIn(entry, R"(reqd_work_group_size: \[ (\d+), (\d+), (\d+))")};
    }
    return kernels;
}

QList<ReportedKernel> kernelsInPtx(const Chip &chip, const QString &ptx, const QString &ir, const QString &log)
{
    QList<ReportedKernel> kernels;
    for (const QRegularExpressionMatch &match : entryOfPtx().globalMatch(ptx)) {
        const QString name = match.captured(1);
        const QList<qint64> required = requiredSizeIn(ir, name);
        kernels << ReportedKernel{nvidiaFiguresOf(chip, name, log, required), match.captured(2).count(".param"),
                                  required};
    }
    return kernels;
}

const QRegularExpression &entryOfPtx()
{
    static const QRegularExpression entry(R"(\.entry ([\w$]+)\(([^)]*)\))");
    return entry;
}

QList<qint64> requiredSizeIn(const QString &ir, const QString &kernel)
{
    const std::optional<qint64> node =
        figureIn(ir, "\ndefine .* @" + QRegularExpression::escape(kernel) + R"(\(.*!reqd_work_group_size !(\d+))");
    return node ? figuresIn(ir, subst(R"(\n!%1 = !\{i32 (\d+), i32 (\d+), i32 (\d+))", *node)) : QList<qint64>();
}

} // namespace kiln
